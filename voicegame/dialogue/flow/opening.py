"""From the greeting to a game: a saved one or a new one, who plays it, and a beginner's first steps."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from voicegame.dialogue.asking.asker import Asker
from voicegame.dialogue.asking.scan import MAIN
from voicegame.dialogue.flow import saved_games
from voicegame.dialogue.flow.arrivals import Arrivals, next_birthday
from voicegame.dialogue.turns.host import PlayOptions
from voicegame.dialogue.types.question import HELP, MISSED, NO, YES, Listing, Question, Talk
from voicegame.engine.match import SavedGame
from voicegame.engine.players import is_computer, people
from voicegame.engine.registry import Games
from voicegame.language.lexicon import COMMON, Lexicon


class Opening:
    """The set-up for one group of children. Naming a game may leave any question, and `run` then goes on."""

    def __init__(
        self,
        asker: Asker,
        games: Games,
        lexicons: Mapping[str, Lexicon],
        saved: saved_games.SavedGames,
        enter: Callable[[str], None],
        next_seed: Callable[[], int],
    ) -> None:
        """`enter` switches to a game's lexicon and commands, or to the common ones."""
        self._asker, self._renderer, self._roster = asker, asker.renderer, asker.renderer.roster
        self._games, self._lexicons, self._saved = games, lexicons, saved
        self._enter, self._next_seed = enter, next_seed
        self._arrivals = Arrivals(asker)
        # The slots whose own players have said that they would rather start afresh.
        self.given_up: set[str] = set()
        # The slots that have been offered before anybody was seated. Anybody may have answered.
        self._offered: set[str] = set()
        self._is_seated = self._is_ordered = bool(self._roster.names)
        self._has_practised, self._named = False, ""

    def run(self, wishes: PlayOptions, *, offer_first: bool) -> Talk[tuple[SavedGame, bool]]:
        """The game to play, and whether it is a saved one."""
        self._enter(COMMON)
        record = (yield from self._offer_newest(wishes)) if offer_first and not self._roster.names else None
        if not record:
            yield from self._seat(wishes)
            record = yield from self._offer_theirs(wishes.game, wishes)
        if not record:
            yield from self._order(wishes)
            game = wishes.game or (yield from self._ask_game())
            record = yield from self._offer_theirs(game, wishes)
            if not record:
                return (yield from self._set_up(game, wishes)), False
        self._is_seated = self._is_ordered = True
        return record, True

    def _offer_newest(self, wishes: PlayOptions) -> Talk[SavedGame | None]:
        record = None if wishes.new else self._saved.newest(wishes.game, None)
        if not record or record.slot in self._offered:
            return None
        host = saved_games.silent_host(self._games, self._lexicons, record)
        answer = yield from saved_games.offer(self._asker, host, wishes, self._arrivals.known_options())
        self._offered.add(record.slot)
        if answer == YES:
            self._renderer.say("hello.known", players=Listing(people(record.players) or record.players))
            return record
        if answer != NO:
            self._arrivals.mention(answer)
        return None

    def _offer_theirs(self, game: str | None, wishes: PlayOptions) -> Talk[SavedGame | None]:
        record = None if wishes.new else self._saved.newest(game, self._roster.names)
        if not record or record.slot in self.given_up:
            return None
        host = saved_games.silent_host(self._games, self._lexicons, record)
        if (yield from saved_games.offer(self._asker, host, wishes)) == YES:
            return record
        self.given_up.add(record.slot)
        return None

    def _seat(self, wishes: PlayOptions) -> Talk[None]:
        if not self._is_seated:
            if not self._roster.known:
                yield from self._practise()
            self._name_game(wishes)
            yield from self._arrivals.everybody()
            self._is_seated = True
        grown_ups = self._renderer.lexicon.said_as("grown-ups")
        if not wishes.ready and any(
            "listen" not in p.taught and p.name not in grown_ups for p in self._roster.present
        ):
            yield from self._practise()
            self._roster.mark_taught("listen", by_method=True)

    def _practise(self) -> Talk[None]:
        if self._has_practised:
            return
        self._has_practised, renderer = True, self._renderer
        question = Question("practice", [renderer.option("hello")], most_misses=2)
        renderer.say(
            "practice.missed" if (yield from self._asker.ask(question)) == MISSED else "practice.done"
        )

    def _name_game(self, wishes: PlayOptions) -> None:
        """She should hear that her wish was taken, although other questions come first."""
        if wishes.game and wishes.game != self._named:
            self._named = wishes.game
            self._renderer.say("game.named", game=self._lexicons[wishes.game].said_as("title")[0])

    def _order(self, wishes: PlayOptions) -> Talk[None]:
        if not self._is_ordered:
            names = self._roster.names
            if len(names) > 1:
                self._name_game(wishes)
            first = yield from next_birthday(self._asker, names)
            self._roster.seat(names[first:] + names[:first])
            self._is_ordered = True

    def _ask_game(self) -> Talk[str]:
        renderer = self._renderer
        said_as = renderer.lexicon.said_as
        if any(self._roster.wants_lesson(f"intro.{name}") for name in self._games):
            self._introduce()
        titles = [
            renderer.option(name, phrases=self._lexicons[name].said_as("title")) for name in self._games
        ]
        explain = renderer.option(
            HELP, phrases=(*said_as(HELP), *said_as("hint")), then=self._introduce, menu=MAIN
        )
        return (yield from self._asker.ask(Question("game", titles, extras=[explain])))

    def _introduce(self) -> None:
        renderer, common = self._renderer, self._renderer.lexicon
        for name, game in self._games.items():
            renderer.lexicon = self._lexicons[name]
            for sound in game.intro_sounds:
                renderer.sound(sound)
            if "intro" in renderer.lexicon.lines:
                renderer.say("intro")
            self._roster.mark_taught(f"intro.{name}")
        renderer.lexicon, renderer.last_sound = common, None

    def _set_up(self, name: str, wishes: PlayOptions) -> Talk[SavedGame]:
        game, players = self._games[name], list(self._roster.names)
        if len(players) > game.most_players:
            self._renderer.say("too many for game", count=game.most_players)
            self._roster.seat(players := players[: game.most_players])
        if game.computer and people(wishes.players) and len(people(wishes.players)) == len(players):
            for place, flagged in enumerate(wishes.players):
                if is_computer(flagged):
                    players.insert(place, flagged)
        self._enter(name)
        setup = yield from game.host.set_up(
            self._asker, replace(wishes, options=wishes.options_of(game)), players
        )
        # Their own game has been offered by now, unless they gave `--new`.
        old = self._saved.newest(name, self._roster.names)
        slot = old.slot if old and (wishes.new or old.slot in self.given_up) else self._saved.free_slot()
        return SavedGame(name, self._next_seed(), {**setup, "table": wishes.table}, slot=slot)
