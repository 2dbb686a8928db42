"""A whole session, from the greeting to the goodbye. An input goes in; cues and the next wait come out."""

import itertools
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from voicegame.dialogue.asking.asker import Asker
from voicegame.dialogue.flow.bedtime import Bedtime, TimeIsUp
from voicegame.dialogue.flow.commands import Commands
from voicegame.dialogue.flow.opening import Opening
from voicegame.dialogue.flow.saved_games import SavedGames, SaveSource
from voicegame.dialogue.flow.sequel import ask_sequel
from voicegame.dialogue.story import treasure
from voicegame.dialogue.turns.host import Host, PlayOptions
from voicegame.dialogue.turns.prefetch import next_lines
from voicegame.dialogue.turns.snapshot import Snapshot, take_snapshot
from voicegame.dialogue.turns.tally import Tally
from voicegame.dialogue.types.cues import Cue, Music, Say, StoreResult
from voicegame.dialogue.types.inputs import Input
from voicegame.dialogue.types.question import (
    Corrected,
    Detour,
    Listing,
    OtherGame,
    OtherPlayers,
    Question,
    Stopped,
    Talk,
    Waiting,
    follow,
    line,
)
from voicegame.dialogue.types.roster import Roster
from voicegame.dialogue.understanding.free_text import Classify
from voicegame.dialogue.wording.renderer import Renderer
from voicegame.dialogue.wording.wordings import LoadHeard
from voicegame.engine.match import SavedGame, Setup
from voicegame.engine.players import people
from voicegame.engine.registry import Games
from voicegame.engine.settings import NARRATOR
from voicegame.language.lexicon import COMMON, Lexicon


@dataclass(frozen=True)
class Reply:
    """The cues that an input has brought, and what is waited for after them."""

    cues: Sequence[Cue]
    # None once the session is over.
    waiting: Waiting | None


class Dialogue:
    """The dialogue manager. It is pure: the session loop gives it inputs and plays its cues."""

    def __init__(
        self,
        games: Games,
        lexicons: Mapping[str, Lexicon],
        roster: Roster,
        seed: int,
        saves: SaveSource | None = None,
        classify: Classify = lambda text, lexicon: (),
        heard: LoadHeard | None = None,
    ) -> None:
        self._games, self._lexicons, self._roster = games, lexicons, roster
        self.renderer = Renderer(lexicons[COMMON], roster, seed, heard)
        self._asker, self._bedtime = Asker(self.renderer, classify), Bedtime(self.renderer)
        self._saved = SavedGames(saves)
        self._seeds = itertools.count(seed)
        self._titles = {name: lexicons[name].said_as("title") for name in games}
        self._waiting: Waiting | None = None
        self._tally = Tally()
        # What she gets on waking it: the flags, and not what the page chose for one game.
        self._usual = PlayOptions()
        # While it rests after one: "goodbye" or "goodnight".
        self.farewell = ""
        self.host: Host[Any] | None = None

    def begin(self, wishes: PlayOptions, *, faults: Sequence[str] = (), forever: bool = False) -> Reply:
        """With `forever`, a goodbye is only a rest."""
        self._usual = replace(wishes, new=False)
        return self._take_up(self._session(wishes, faults, forever))

    def answer(self, given: Input, seconds: float | None = 0.0, *, by_parent: bool = False) -> Reply:
        """`seconds` have passed since the greeting. With `by_parent`, the input came from the page."""
        if seconds is not None:
            self.pass_time(seconds)
        asked, self._waiting = self._waiting, None
        with suppress(StopIteration):
            self._waiting = self._talk.send(given)
        cues = self.renderer.take()
        return self._reply(self._tally.answered(given, asked, cues, by_parent=by_parent) if asked else cues)

    def pass_time(self, seconds: float) -> None:
        self._bedtime.advance(seconds, resting=bool(self._waiting and self._waiting.resting))

    def snapshot(self) -> Snapshot:
        return take_snapshot(self.renderer, self.host)

    def fault_line(self, key: str) -> Say:
        """For a fault that is announced in the middle of a reply."""
        return self.renderer.worded(line(f"trouble.{key}"))[0]

    def is_distress(self, text: str) -> bool:
        return self._asker.understanding.is_distress(text)

    def next_lines(self, question: Question) -> list[Say]:
        return next_lines(self.host, question) if self.host else []

    def think_ahead(self) -> None:
        if self.host:
            self.host.think_ahead()

    def _take_up(self, talk: Talk[None]) -> Reply:
        self._talk, self._waiting = talk, next(talk, None)
        return self._reply(self.renderer.take())

    def _reply(self, cues: Sequence[Cue]) -> Reply:
        self._tally.asked(self.host, self._waiting)
        return Reply(cues, self._waiting)

    def _session(
        self, wishes: PlayOptions, faults: Sequence[str], forever: bool, saved: SavedGame | None = None
    ) -> Talk[None]:
        """A `saved` game is taken up without a question."""
        renderer, roster = self.renderer, self._roster
        while True:
            self.farewell = ""
            self._enter(COMMON)
            roster.seat(people(wishes.players))
            renderer.sound("hello")
            renderer.tell(
                [line("greeting.named", players=Listing(roster.names)) if roster.names else line("greeting")]
            )
            renderer.tell(line(f"trouble.{key}") for key in faults)
            farewell = "goodbye"
            try:
                yield from self._games_in_a_row(wishes, saved)
            except TimeIsUp:
                farewell = "goodnight"
            except Stopped:
                pass
            self._say_farewell(farewell)
            if not forever:
                return
            faults, wishes, saved = (), self._usual, None
            yield from self._rest_after(farewell)

    def _say_farewell(self, farewell: str) -> None:
        self._roster.turn_to(None)
        self.renderer.say(f"{farewell}.saved" if self.host and not self.host.match.winner else farewell)

    def _rest_after(self, farewell: str) -> Talk[None]:
        self.farewell = farewell
        self._enter(COMMON)
        # The grown-up may be gone when the child wakes the game, and a silent one would strand her.
        self._roster.change(NARRATOR, NARRATOR.default)
        yield from self._asker.rest(
            "rest.goodbye", wake_line="rest.wake" if farewell == "goodbye" else "rest.tomorrow"
        )
        while self._bedtime.is_near and farewell == "goodnight":
            yield from self._asker.rest("rest.bedtime", wake_line="rest.tomorrow")
        self._bedtime.restart()

    def _games_in_a_row(self, wishes: PlayOptions, saved: SavedGame | None) -> Talk[None]:
        opening, offer_first = self._opening(), True
        while True:
            try:
                record, resumed = (
                    (saved, True) if saved else (yield from opening.run(wishes, offer_first=offer_first))
                )
                wishes, saved = replace(wishes, new=False), None
                opening.given_up.clear()
                while True:
                    setup = yield from self._play(record, resumed)
                    record, resumed = (
                        SavedGame(record.game, next(self._seeds), setup, slot=record.slot),
                        False,
                    )
            except OtherGame as other:
                wishes = replace(wishes, game=other.game)
                if other.abandon and self.host:
                    opening.given_up.add(self.host.match.slot)
            except OtherPlayers:
                self._roster.seat(())
                wishes = replace(wishes, game=None if self.host else wishes.game, players=())
                opening, offer_first = self._opening(), False

    def _opening(self) -> Opening:
        return Opening(
            self._asker, self._games, self._lexicons, self._saved, self._enter, self._seeds.__next__
        )

    def _note_game(self) -> None:
        if self.host:
            match = self.host.match
            self._saved.note(match.slot, None if match.winner else match.record())

    def _enter(self, name: str, record: SavedGame | None = None) -> None:
        self._note_game()
        self._roster.turn_to(None)
        # Another lexicon cannot explain this one's sounds.
        self.renderer.lexicon = self._lexicons[name]
        if not record:
            self.renderer.music(Music())
        self.renderer.last_sound = self.renderer.last_cause = self.renderer.suggested = None
        game = self._games.get(name)
        self.host = game.host(game, self._asker, record) if game and record else None
        self.renderer.table = bool(self.host and self.host.table)
        self._asker.standing = Commands(self._asker, self.host, game, self._titles)

    def _play(self, record: SavedGame, resumed: bool) -> Talk[Setup]:
        """One game, and then the set-up of the one that she wants next."""
        self._roster.seat(people(record.players))
        self._enter(record.game, record)
        host, renderer = self.host, self.renderer
        assert host is not None
        host.announce("start", game=host.game.name, players=list(host.players), **host.start_fields())
        renderer.music(host.music())
        if resumed:
            renderer.tell([line("resumed"), *(host.describe() if host.table else host.where())])
            host.teach_newcomer()
        else:
            host.welcome()
        detour = None
        ended = recorded = False
        turns = host.turns
        while True:
            try:
                if detour:
                    then, detour = detour.then, None
                    yield from follow(then)
                if not host.match.winner:
                    if host.turns > turns:
                        self._bedtime.between_turns(round_is_over=host.turns % host.round_length == 0)
                    ended, turns = False, host.turns
                    yield from host.take_step()
                    continue
                if not ended:
                    self._finish(host, record=not recorded)
                    ended = recorded = True
                if self._bedtime.is_near:
                    raise TimeIsUp
                return (yield from ask_sequel(host, self._titles))
            except Detour as taken:
                detour = taken
            except Corrected as corrected:
                host.correct(corrected.values)

    def _finish(self, host: Host[Any], *, record: bool) -> None:
        self._roster.turn_to(None)
        if record:
            names = (name for name in people(host.players) if not self._roster.is_guest(name))
            self.renderer.cues += [StoreResult(name, host.game.name, host.has_won(name)) for name in names]
        self.renderer.music(host.music())
        host.finish()
        if record:
            treasure.award(self.renderer)
        self.renderer.event("end", winner=host.match.winner)
