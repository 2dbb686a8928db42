"""A whole sitting, from the greeting to the goodbye. One input goes in, and one reply comes out."""

import itertools
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from voicegame.dialogue.flow.bedtime import Bedtime, TimeIsUp
from voicegame.dialogue.flow.opening import Chosen, Opening
from voicegame.dialogue.flow.playing import play_match
from voicegame.dialogue.flow.saved_games import SaveSource
from voicegame.dialogue.flow.scope import Scopes
from voicegame.dialogue.turns.driver import Driver
from voicegame.dialogue.turns.play_time import PlayTime, is_answer
from voicegame.dialogue.turns.prefetch import next_lines
from voicegame.dialogue.turns.recorder import Recorder
from voicegame.dialogue.turns.snapshot import Snapshot, take_snapshot
from voicegame.dialogue.types.cues import Say
from voicegame.dialogue.types.inputs import AskAgain, Correction, Heard, Input
from voicegame.dialogue.types.interruptions import Detour, OtherGame, OtherPlayers, Rest, Stopped
from voicegame.dialogue.types.play_options import PlayOptions
from voicegame.dialogue.types.question import Listing, Question, Talk, Waiting, line
from voicegame.dialogue.types.reply import Reply
from voicegame.dialogue.types.roster import Roster
from voicegame.dialogue.types.writes import StorePlay
from voicegame.dialogue.wording.fixed_lines import fixed_lines
from voicegame.dialogue.wording.teller import Teller
from voicegame.dialogue.wording.variety import LoadHeard, Variety
from voicegame.engine.match import SavedGame, Setup
from voicegame.engine.players import people
from voicegame.engine.profile import Profile
from voicegame.engine.registry import Games
from voicegame.engine.settings import NARRATOR
from voicegame.language.lexicon import Lexicon
from voicegame.language.meaning import MeaningModel
from voicegame.language.mentions import Mentions


class _NoSaves:
    def waiting(self, game: str | None, group: frozenset[str] | None) -> tuple[()]:
        return ()

    def claim(self, id_: str) -> None:
        return None


def _names(children: Sequence[str], value: object) -> bool:
    return any(Mentions(child).is_in(str(value)) for child in children)


class Dialogue:
    """The session loop gives it inputs, stores its writes and plays its cues.

    `sitting` begins the id of each new match, so no other sitting in this home may have the same.
    """

    def __init__(
        self,
        games: Games,
        lexicons: Mapping[str, Lexicon],
        roster: Roster,
        seed: int,
        saves: SaveSource | None = None,
        model: MeaningModel | None = None,
        heard: LoadHeard | None = None,
        sitting: str = "",
    ) -> None:
        self.roster, self._saves, self._sitting = roster, saves or _NoSaves(), sitting
        self._variety = Variety(roster, seed, heard)
        self._scopes = Scopes(games, lexicons, roster, self._variety, model)
        self._bedtime, self._seeds = Bedtime(roster), itertools.count(seed)
        self._waiting: Waiting | None = None
        self._play_time = PlayTime(sitting)
        self._recorder: Recorder | None = None
        # What she gets on waking it: the flags, and not what the page chose for one game.
        self._usual, self._forever = PlayOptions(), False
        # While it rests after one: "goodbye", "lesson over" or "goodnight".
        self.farewell = ""

    @property
    def driver(self) -> Driver | None:
        """That of the match under way."""
        return self._scopes.current.driver

    @property
    def suggested(self) -> str | None:
        """The key of the option that a hint has just spoken for."""
        return self._teller.memory.suggested

    def begin(self, wanted: PlayOptions, *, faults: Sequence[str] = (), forever: bool = False) -> Reply:
        """With `forever`, a goodbye is only a rest."""
        self._set_usual(wanted)
        self._forever |= forever
        return self._take_up(self._sit(wanted, faults))

    def answer(
        self,
        given: Input,
        seconds: float | None = 0.0,
        *,
        by_parent: bool = False,
        waited: float | None = None,
    ) -> Reply:
        """`seconds` have passed since the greeting. With `by_parent`, the input came from the page.

        `waited` is the seconds from the end of the latest question to the start of the input.
        """
        if seconds is not None:
            self.pass_time(seconds)
        asked, self._waiting = self._waiting, None
        self._teller.memory.given(given, by_parent=by_parent)
        if self.driver and asked:
            self.driver.live.tally.answering(given, asked, by_parent=by_parent, waited=waited)
        if (asked and asked.resting) or given == AskAgain(in_full=True):
            self._play_time.skip()
        recorder, played = self._recorder, []
        blanks = recorder.blank_entries() if recorder else {}
        with suppress(StopIteration):
            self._waiting = self._send(given)
        if recorder and (is_answer(given) or recorder.has_news):
            seconds_played = self._play_time.answered()
            played = recorder.record(blanks, self._play_time.sitting, seconds_played)
        return self._reply(played)

    def stay_open(self) -> None:
        """As with `forever`, from now on."""
        self._forever = True

    def catch_up(self, stored: Sequence[Profile]) -> Reply | None:
        """Takes the children as they are stored now. If the talk was with one who is gone, it starts over."""
        seated, gone = self.roster.names, self.roster.catch_up(stored)
        for name in gone:
            self._variety.drop(name)
        if set(gone) & set(self._usual.players):
            self._usual = replace(self._usual, players=())
        # A board that is named after her must not come back with a flag, or with "play again".
        kept = {flag: value for flag, value in self._usual.options.items() if not _names(gone, value)}
        self._usual = replace(self._usual, options=kept)
        match = self.driver and self.driver.match
        goes_on = match and seated == self.roster.names and not (match.winner and _names(gone, match.setup))
        if not gone or self.farewell or goes_on:
            return None
        return self._take_up(self._sit(self._usual))

    def pass_time(self, seconds: float) -> None:
        self._play_time.advance(seconds)
        self._bedtime.advance(seconds, resting=bool(self._waiting and self._waiting.resting))

    def pass_sleep(self, seconds: float, slept: float) -> None:
        """Like `pass_time`, where the computer has slept for the last part."""
        self.pass_time(seconds - slept)
        self._bedtime.leave_out(slept)

    def snapshot(self) -> Snapshot:
        return take_snapshot(
            self._teller, self.driver, self._waiting.question.buttons if self._waiting else ()
        )

    def fault_line(self, key: str) -> Say:
        """For a fault that is announced in the middle of a reply."""
        return self._teller.wording.worded(line(f"trouble.{key}"))[0]

    def is_distress(self, text: str) -> bool:
        return bool(text and self._waiting and self._scopes.current.listener.is_distress(text, self._waiting))

    def next_lines(self, question: Question) -> list[Say]:
        return next_lines(self.driver, question) if self.driver else []

    def fixed_lines(self) -> list[Say]:
        return fixed_lines(self._teller.wording)

    def think_ahead(self) -> None:
        if self.driver:
            self.driver.guide.think_ahead()

    @property
    def _teller(self) -> Teller:
        return self._scopes.current.teller

    def _send(self, given: Input) -> Waiting:
        memory = self._teller.memory
        take_back_press, memory.take_back_press = memory.take_back_press, None
        if take_back_press and isinstance(given, Heard) and given.was_press:
            return self._talk.throw(Detour(partial(take_back_press, given)))
        # A correction that is refused leaves the question, or the pause, as it is.
        if isinstance(given, Correction) and self.driver and self.driver.refuse(given.values):
            given = AskAgain()
        return self._talk.send(given)

    def _set_usual(self, wanted: PlayOptions) -> None:
        self._usual = replace(wanted, players=tuple(self.roster.spelled(wanted.players)), new=False)

    def _take_up(self, talk: Talk[None]) -> Reply:
        self._talk, self._waiting = talk, next(talk, None)
        return self._reply()

    def _reply(self, played: Sequence[StorePlay] = ()) -> Reply:
        if self.driver:
            self.driver.live.store()
        if self.driver is not (self._recorder and self._recorder.driver):
            self._recorder = Recorder(self.driver) if self.driver else None
            self._play_time.skip()
        reply = self._teller.finish(self._waiting)
        # The log comes first. A save could be ended or replaced before a kill's gap in the log was filled.
        return replace(reply, writes=[*played, *reply.writes])

    def _begin_afresh(self) -> None:
        """A new sitting, with the whole of its time."""
        self._bedtime.restart()
        self._play_time.new_sitting()
        self.roster.end_sitting()
        self._take_over_the_story()

    def _take_over_the_story(self) -> None:
        """Whatever the flag says: the grown-up may be gone when the child wakes the game."""
        self.roster.change(NARRATOR, NARRATOR.default)

    def _sit(
        self, wanted: PlayOptions, faults: Sequence[str] = (), saved: SavedGame | None = None
    ) -> Talk[None]:
        """A `saved` game is taken up without a question."""
        teller, roster = self._scopes.common.teller, self.roster
        while True:
            self.farewell = ""
            self._scopes.enter_common()
            roster.seat(people(wanted.players))
            teller.sound("hello")
            teller.tell(
                [line("greeting.named", players=Listing(roster.names)) if roster.names else line("greeting")]
            )
            teller.tell(line(f"trouble.{key}") for key in faults)
            farewell = "goodbye"
            try:
                yield from self._games_in_a_row(wanted, saved)
            except TimeIsUp:
                farewell = self._bedtime.farewell
            except Stopped:
                pass
            self._say_farewell(farewell)
            if not self._forever:
                return
            # After "Goodnight" the limit is what keeps the game asleep.
            roster.drop_sittings_values(keeps_limit=farewell == "goodnight")
            yield from self._rest_after(farewell)
            faults, wanted, saved = (), self._usual, None

    def _say_farewell(self, farewell: str) -> None:
        self.roster.turn_to(None)
        self._teller.say(f"{farewell}.saved" if self.driver and not self.driver.match.winner else farewell)

    def _rest_after(self, farewell: str) -> Talk[None]:
        self.farewell, listener = farewell, self._scopes.common.listener
        self._scopes.enter_common()
        self._take_over_the_story()
        for_the_night = Rest("bedtime", "rest.goodbye", "rest.tomorrow")
        yield from listener.rest(Rest("other", "rest.goodbye") if farewell != "goodnight" else for_the_night)
        while self._bedtime.is_near and farewell == "goodnight":
            yield from listener.rest(Rest("bedtime", wake="rest.tomorrow"))
        self._begin_afresh()

    def _games_in_a_row(self, wanted: PlayOptions, saved: SavedGame | None) -> Talk[None]:
        scopes = self._scopes
        opening, offer_first = Opening(scopes, self._saves, self._new_game), True
        while True:
            try:
                chosen = (
                    Chosen(saved, True)
                    if saved
                    else (yield from opening.run(wanted, offer_first=offer_first))
                )
                wanted, saved = replace(wanted, new=False), None
                while True:
                    driver = scopes.enter_match(chosen.saved, chosen.replaces)
                    driver.start(resumed=chosen.resumed)
                    setup = yield from play_match(driver, self._bedtime, scopes.titles)
                    left = "" if driver.match.winner else driver.match.id
                    chosen = Chosen(self._new_game(chosen.saved.game, setup), replaces=left)
            except OtherGame as other:
                if self.driver and self._bedtime.is_up:
                    raise TimeIsUp from None
                # `--new` was about the game that the flags named.
                wanted = replace(
                    wanted, game=other.game, new=wanted.new and wanted.game in (None, other.game)
                )
                if other.abandon and self.driver:
                    opening.decline(self.driver.match.id)
            except OtherPlayers as others:
                # `--new` was about the players who have just left.
                game = None if self.driver else wanted.game
                wanted = replace(
                    wanted, game=game, players=others.names, new=wanted.new and not self.roster.names
                )
                self.roster.seat(others.names)
                opening, offer_first = Opening(scopes, self._saves, self._new_game), False

    def _new_game(self, game: str, setup: Setup) -> SavedGame:
        seed = next(self._seeds)
        return SavedGame(game, seed, setup, id=f"{self._sitting}-{seed}")
