"""One game from its start. The log of moves is the truth: saving, resuming and undo all come from it."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from voicegame.engine.actions import Action
from voicegame.engine.counts import Counts
from voicegame.engine.rules import Rules, State, draw

# What was settled before the first move, as JSON. It always holds `players` and `table`.
Setup = Mapping[str, Any]


@dataclass(frozen=True)
class Move:
    """One entry of the log."""

    action: Action
    # A player's answer made it, so "go back" stops here.
    chosen: bool


@dataclass(frozen=True)
class SavedGame:
    """All that is needed to take a match up again."""

    game: str
    seed: int
    setup: Setup
    moves: tuple[Move, ...] = ()
    # What a turn's luck was where no seed decides it, by turn. It outlives "go back".
    kept: Mapping[str, Any] = field(default_factory=dict)
    # Which save it is. Two records with one slot are the same game, or the later has replaced the earlier.
    slot: str = ""
    # The reason to set out, as NAME in the lexicon's lines `quest.NAME`.
    quest: str = ""
    # The turn at which somebody last came or went. Who played the earlier ones is not known.
    seated_at: int = 0
    # For each child's record, by her name.
    counts: Mapping[str, Counts] = field(default_factory=dict)

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(self.setup["players"])


class Match(Generic[State]):
    """A record, replayed through the rules."""

    def __init__(self, rules: Rules[State], record: SavedGame) -> None:
        self.rules = rules
        self.game, self.seed, self.setup, self.slot = record.game, record.seed, record.setup, record.slot
        self.kept, self.quest, self.seated_at = dict(record.kept), record.quest, record.seated_at
        self.counts = dict(record.counts)
        self.moves: list[Move] = []
        self._states = [rules.start]
        for move in record.moves:
            self.play(move)

    @property
    def state(self) -> State:
        return self._states[-1]

    @property
    def winner(self) -> str | None:
        return self.rules.winner(self.state)

    def history(self) -> Iterator[tuple[State, Move]]:
        """Each move, with the position before it."""
        return zip(self._states, self.moves, strict=False)

    def shown(self) -> Mapping[str, Any]:
        return self.rules.show(self.state)

    def play(self, move: Move) -> Sequence[object]:
        state, happenings = self.rules.apply(self.state, move.action)
        self.moves.append(move)
        self._states.append(state)
        return happenings

    def take_back(self) -> bool:
        """Return to just before the last choice, if there is one."""
        for last in reversed(range(len(self.moves))):
            if self.moves[last].chosen:
                del self.moves[last:], self._states[last + 1 :]
                return True
        return False

    def luck(self, purpose: str) -> random.Random:
        """Tied to the turn, so going back never buys a fresh draw."""
        return random.Random(f"{self.seed}:{purpose}:{self.rules.turns(self.state)}")

    def draw(self, purpose: str, *aim: object) -> Action:
        """What luck does in this position."""
        return draw(self.rules.chances(self.state, *aim), self.luck(purpose))

    def record(self) -> SavedGame:
        moves, kept = tuple(self.moves), dict(self.kept)
        story = self.quest, self.seated_at
        return SavedGame(self.game, self.seed, self.setup, moves, kept, self.slot, *story, dict(self.counts))

    def reseat(self, setup: Setup) -> None:
        """The same game goes on with other players."""
        self.setup, self.seated_at = setup, self.rules.turns(self.state)
        self.counts = {name: counts for name, counts in self.counts.items() if name in setup["players"]}
