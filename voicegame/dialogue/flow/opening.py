"""From the greeting to a game: a saved one or a new one, who plays it, and a beginner's first steps."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import islice

from voicegame.dialogue.flow import saved_games
from voicegame.dialogue.flow.arrivals import Arrivals, next_birthday
from voicegame.dialogue.flow.saved_games import SaveSource
from voicegame.dialogue.flow.scope import Scopes
from voicegame.dialogue.types.keys import HELP, MAIN, MISSED, NO, YES
from voicegame.dialogue.types.play_options import PlayOptions
from voicegame.dialogue.types.question import Listing, Question, Talk
from voicegame.engine.match import SavedGame, Setup
from voicegame.engine.players import group_key, is_computer, people
from voicegame.engine.settings import STEP


@dataclass(frozen=True)
class Chosen:
    """The game to play. A new one may take the place of the saved game with the id `replaces`."""

    saved: SavedGame
    resumed: bool = False
    replaces: str = ""


class Opening:
    """The set-up for one group of children. Naming a game may leave any question, and `run` then goes on."""

    def __init__(
        self, scopes: Scopes, saves: SaveSource, new_game: Callable[[str, Setup], SavedGame]
    ) -> None:
        self._scopes, self._saves, self._new_game = scopes, saves, new_game
        self._asker, self._teller = scopes.common.asker, scopes.common.teller
        self._games, self._lexicons, self._roster = scopes.games, scopes.lexicons, self._teller.roster
        self._arrivals = Arrivals(self._asker)
        # The ids of the games whose own players have said that they would rather start afresh.
        self._declined: set[str] = set()
        # Those that have been offered before anybody was seated. Anybody may have answered.
        self._offered: set[str] = set()
        self._is_seated = self._is_ordered = bool(self._roster.names)
        self._has_practised, self._named = False, ""
        # Once she has put the real board away, the flag must not send her next game back to it.
        self._has_left_board = False

    def decline(self, id_: str) -> None:
        self._declined.add(id_)

    def run(self, wanted: PlayOptions, *, offer_first: bool) -> Talk[Chosen]:
        if (driver := self._scopes.current.driver) and (driver.has_left_board or driver.match.table):
            self._has_left_board = driver.has_left_board
        wanted = replace(wanted, table=wanted.table and not self._has_left_board)
        self._scopes.enter_common()
        saved = (yield from self._offer_newest(wanted)) if offer_first and not self._roster.names else None
        if not saved:
            yield from self._seat(wanted)
            saved = yield from self._offer_theirs(wanted.game, wanted)
        game = wanted.game
        if not saved:
            yield from self._order(wanted)
        if not saved and not game:
            game = yield from self._ask_game()
            saved = yield from self._offer_theirs(game, wanted)
        chosen = Chosen(saved, resumed=True) if saved else (yield from self._set_up(str(game), wanted))
        self._is_seated = self._is_ordered = True
        self._declined.clear()
        return chosen

    def _offer_newest(self, wanted: PlayOptions) -> Talk[SavedGame | None]:
        saved = None if wanted.new else next(iter(self._saves.waiting(wanted.game, None)), None)
        if not saved or saved.id in self._offered:
            return None
        known = self._arrivals.known_options()
        answer = yield from saved_games.offer(self._scopes, "resume.whose", saved, wanted, known)
        self._offered.add(saved.id)
        if answer == YES and (saved := (yield from self._take_up(saved, wanted))):
            self._teller.say("hello.known", players=Listing(people(saved.players) or saved.players))
            return saved
        if answer not in (YES, NO):
            self._arrivals.mention(answer)
        return None

    def _offer_theirs(self, game: str | None, wanted: PlayOptions) -> Talk[SavedGame | None]:
        """Each of their saves of this game, so that none hides another. With no game, their newest."""
        theirs = () if wanted.new else self._theirs(game)
        for number, saved in enumerate(islice(theirs, None if game else 1)):
            if saved.id not in self._declined:
                key = "resume.another" if number else "resume"
                if (yield from saved_games.offer(self._scopes, key, saved, wanted)) == NO:
                    self.decline(saved.id)
                elif claimed := (yield from self._take_up(saved, wanted)):
                    return claimed
        return None

    def _theirs(self, game: str | None) -> Iterator[SavedGame]:
        return iter(self._saves.waiting(game, group_key(self._roster.names)))

    def _take_up(self, saved: SavedGame, wanted: PlayOptions) -> Talk[SavedGame | None]:
        return saved_games.take_up(self._scopes, self._saves, saved, wanted)

    def _seat(self, wanted: PlayOptions) -> Talk[None]:
        if not self._is_seated:
            if not self._roster.known:
                yield from self._practise()
            self._name_game(wanted)
            yield from self._arrivals.everybody()
            self._is_seated = True
        grown_ups = self._teller.lexicon.said_as("grown-ups")
        if not wanted.ready and any(
            "listen" not in p.taught and p.name not in grown_ups for p in self._roster.present
        ):
            yield from self._practise()
            self._teller.mark_taught("listen", self._teller.roster.answering_alike)

    def _practise(self) -> Talk[None]:
        if self._has_practised:
            return
        self._has_practised, teller = True, self._teller
        question = Question("practice", [teller.option("hello")], most_misses=2)
        teller.say("practice.missed" if (yield from self._asker.ask(question)) == MISSED else "practice.done")

    def _name_game(self, wanted: PlayOptions) -> None:
        """She should hear that her wish was taken, although other questions come first."""
        if wanted.game and wanted.game != self._named:
            self._named = wanted.game
            self._teller.say("game.named", game=self._lexicons[wanted.game].said_as("title")[0])

    def _order(self, wanted: PlayOptions) -> Talk[None]:
        if not self._is_ordered:
            names = self._roster.names
            if len(names) > 1:
                self._name_game(wanted)
            first = yield from next_birthday(self._asker, names)
            self._roster.seat(names[first:] + names[:first])
            self._is_ordered = True

    def _ask_game(self) -> Talk[str]:
        teller = self._teller
        said_as, step = teller.lexicon.said_as, teller.settings[STEP]
        suitable = [name for name, game in self._games.items() if step in game.host.steps]
        # Where only one game has their step, there is nothing to ask.
        if len(suitable) == 1 < len(self._games) and len(set(self._roster.steps)) == 1:
            return suitable[0]
        if any(self._roster.wants_lesson(f"intro.{name}") for name in self._games):
            self._introduce()
        titles = [teller.option(name, phrases=self._lexicons[name].said_as("title")) for name in self._games]
        explain = teller.option(
            HELP, phrases=(*said_as(HELP), *said_as("hint")), then=self._introduce, menu=MAIN
        )
        return (yield from self._asker.ask(Question("game", titles, extras=[explain])))

    def _introduce(self) -> None:
        for name, game in self._games.items():
            teller = self._teller.with_lexicon(self._lexicons[name])
            for sound in game.intro_sounds:
                teller.sound(sound)
            if "intro" in teller.lexicon.lines:
                teller.say("intro")
            teller.mark_taught(f"intro.{name}")

    def _set_up(self, name: str, wanted: PlayOptions) -> Talk[Chosen]:
        game, players = self._games[name], list(self._roster.names)
        if len(players) > game.most_players:
            self._teller.say("too many for game", count=game.most_players)
            self._roster.seat(players := players[: game.most_players])
        if game.computer and people(wanted.players) and len(people(wanted.players)) == len(players):
            for place, flagged in enumerate(wanted.players):
                if is_computer(flagged):
                    players.insert(place, flagged)
        asker, options = self._scopes.enter_set_up(name), wanted.options_of(game)
        if not wanted.ready:
            options = yield from game.host.ask_options(asker, options)
        # With `--new` their newest goes. Otherwise it is the oldest of those that they have declined.
        theirs = [saved.id for saved in self._theirs(name)]
        old = theirs[:1] if wanted.new else [id_ for id_ in theirs if id_ in self._declined][-1:]
        if not wanted.table:
            options = {**game.host.options_for(self._roster.steps), **options}
        setup = {**game.setup(options, players), "table": wanted.table}
        return Chosen(self._new_game(name, setup), replaces="".join(old))
