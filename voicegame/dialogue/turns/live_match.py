"""A match that is being played: each change to it is counted, stored and announced."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from typing import Generic

from voicegame.dialogue.turns.tally import Tally
from voicegame.dialogue.types.events import Event, Moved, TakenBack
from voicegame.dialogue.types.question import Slot, line
from voicegame.dialogue.types.writes import StoreGame
from voicegame.dialogue.wording.teller import Teller
from voicegame.engine.actions import Action
from voicegame.engine.counts import GameResult
from voicegame.engine.game import Game
from voicegame.engine.match import Match, Move, SavedGame
from voicegame.engine.players import is_computer
from voicegame.engine.progress import Progress
from voicegame.engine.rules import State
from voicegame.engine.seating import Seating


class LiveMatch(Generic[State]):
    """Raises ValueError, LookupError or TypeError for a save that is not a game of this kind.

    `replaces` is the id of the saved game whose place it takes.
    """

    def __init__(self, game: Game, teller: Teller, saved: SavedGame, replaces: str = "") -> None:
        self.game, self._teller, self._replaces = game, teller, replaces
        self.match: Match[State] = game.replay(saved)
        self.seating: Seating[State] = game.seating(self.match)
        self.tally = Tally(self.seating, teller.memory)
        # Those of its latest end, by name. An end that has been taken back leaves None for each.
        self._results: Mapping[str, GameResult | None] = {}
        # That of its first end. Going back buys no other.
        self.treasure = ""
        # Each child's, from before its latest end.
        self._progress: dict[str, Progress] = {}
        # Goes up with each change of position.
        self.changes = 0
        self._stored: StoreGame | None = None

    def called(self, index: int) -> Slot:
        name = self.match.players[index]
        return line("the computer") if is_computer(name) else name

    @property
    def player(self) -> Slot:
        """Whose turn it is."""
        return self.called(self.seating.turn)

    def play(self, action: Action, *, chosen: bool = False, corrects: bool = False) -> Sequence[object]:
        """`chosen`: an answer made it. `corrects`: the answer was a grown-up's correction."""
        move = self.tally.counted(action) if chosen and not corrects else Move(action, chosen)
        happenings = self.match.play(move)
        if chosen:
            self._teller.memory.caused(None)
        self._announce(Moved(self.match.shown(), action))
        return happenings

    def take_back(self) -> None:
        if move := self.match.take_back():
            self._announce(TakenBack(self.match.shown()))
            self.tally.taken_back(move)

    def way_back(self) -> Callable[[], None]:
        """Call what it gives to take back the next choice as if it had never been made, luck and all."""
        memory = self._teller.memory
        tally, remembered = copy(self.tally), copy(memory)

        def go_back() -> None:
            self.take_back()
            self.match.drop_luck()
            self.tally = tally
            memory.recall_choice(remembered)

        return go_back

    def progress_of(self, name: str) -> Progress:
        return self._teller.roster.progress_of(name, self.game.name)

    def keep_progress(self, name: str, progress: Progress) -> None:
        """At the end. Taking the end back takes this back too."""
        self._progress.setdefault(name, self.progress_of(name))
        self._teller.roster.keep_progress(name, self.game.name, progress)

    def end(self, treasure: str) -> None:
        """Gives each child her result, and `treasure` if she lacks it."""
        roster, results, self.treasure = self._teller.roster, dict(self._results), treasure
        for child in roster.present:
            earned = "" if treasure in child.treasures else treasure
            roster.follow_result(child.name, won=earned)
            won, counts = self.seating.has_won(child.name), self.match.counts_of(child.name)
            results[child.name] = GameResult(won, counts, earned)
        self._results = results

    def store(self) -> None:
        """At the end of each reply, so that all of the reply's changes reach the disk together."""
        results = {name: of for name, of in self._results.items() if not self._teller.roster.is_guest(name)}
        write = StoreGame(self.match.saved(), bool(self.match.winner), results, self._replaces)
        if write != self._stored:
            self._stored = write
            self._teller.write(write)

    def _announce(self, event: Event) -> None:
        # One who has left since the end played his game to it, and keeps his result.
        seated = {name: result for name, result in self._results.items() if name in self.match.players}
        for name, result in seated.items():
            self._teller.roster.follow_result(name, lost=result.treasure if result else "")
        self._results = dict.fromkeys(seated)
        for name in self._progress.keys() & set(self.match.players):
            self._teller.roster.keep_progress(name, self.game.name, self._progress[name])
        self._progress = {}
        self.changes += 1
        self.tally.position_changed()
        self._teller.memory.position_changed()
        self._teller.add(event)
