"""Hints for Mermaid Island: a good move, and a reason that is true of it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from voicegame.game_api import Action
from voicegame.games.mermaid import rules
from voicegame.games.mermaid.ai.estimate import Estimate
from voicegame.games.mermaid.ai.solutions import BackgroundSolver
from voicegame.games.mermaid.ai.solver import CERTAIN
from voicegame.games.mermaid.board import WITCH, Board
from voicegame.games.mermaid.rules import State

# Only the first hint waits for the solver.
_FIRST_HINT_WAIT_SECONDS = 3.0
# A mermaid at most this many spaces ahead of the witch is in danger.
_DANGER_SPACES = 2

# Chances that differ by less than the table's rounding are equal.
_TIE = 1.5 / CERTAIN

Chance = Callable[[State], float]


@dataclass(frozen=True)
class Advice:
    """A hint: the action to take, and the lexicon's key for why."""

    # None before the spin, because a wand is never worse for waiting until after it.
    action: Action | None
    reason: str


class Adviser:
    """Gives hints for one board: from its exact solution once that is ready, and else by the heuristic."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._estimate = Estimate(board)
        self._background: BackgroundSolver | None = None
        self._wait_seconds = _FIRST_HINT_WAIT_SECONDS

    def start(self) -> None:
        """Begin solving in the background."""
        if self._board.has_witch:
            self._background = self._background or BackgroundSolver(self._board)

    def wait(self, seconds: float | None = None) -> bool:
        """Whether the board is solved, once the solver has finished or the time is up."""
        self.start()
        if not self._background:
            return False
        self._background.finished.wait(seconds)
        return self._background.solution is not None

    def chance(self, state: State) -> float | None:
        """The chance to win with best play, or None while the board is not solved."""
        exact = self._exact()
        if exact is None:
            return None
        if state.spun is None or rules.winner(self._board, state):
            return exact(state)
        return max(exact(after) for _, after in _turns(self._board, state))

    def advise(self, state: State) -> Advice:
        if state.spun is None:
            return Advice(None, "spin")
        self.wait(self._wait_seconds)
        self._wait_seconds = 0
        actions = best_turn(self._board, state, self._estimate, self._exact())
        return Advice(actions[0], _reason(self._board, state, actions))

    def close(self) -> None:
        if self._background:
            self._background.close()

    def _exact(self) -> Chance | None:
        if not self._background or not self._background.solution:
            return None
        positions, table = self._background.solution
        return lambda state: positions.chance(table, state)


def best_turn(board: Board, state: State, estimate: Estimate, exact: Chance | None) -> list[Action]:
    """The actions that finish the turn after a spin: perhaps wands, then the move."""
    turns = list(_turns(board, state))
    if exact:
        chances = [exact(after) for _, after in turns]
        good_enough = max(chances) - _TIE
        turns = [turn for turn, chance in zip(turns, chances, strict=True) if chance >= good_enough]
    return max(turns, key=lambda turn: estimate(turn[1]))[0]


def _moves(board: Board, state: State) -> list[Action]:
    """Mermaids on one space are one choice."""
    if state.spun == WITCH:
        return [{"witch": True}]
    return [{"swim": state.mermaids.index(at)} for at in sorted(set(state.mermaids)) if at < board.island]


def _turns(board: Board, state: State) -> Iterator[tuple[list[Action], State]]:
    for count in range(rules.usable_wands(state) + 1):
        wands = [{"wands": count}] if count else []
        ready = rules.apply(board, state, wands[0])[0] if wands else state
        for move in _moves(board, ready):
            yield [*wands, move], rules.apply(board, ready, move)[0]


def _happens(board: Board, state: State, *actions: Action) -> set[type]:
    kinds: set[type] = set()
    for action in actions:
        state, happenings = rules.apply(board, state, action)
        kinds.update(map(type, happenings))
    return kinds


def _reason(board: Board, state: State, actions: list[Action]) -> str:
    if "wands" in actions[0]:
        return _wand_reason(board, state, actions)
    return "keep" if state.spun == WITCH else _swim_reason(board, state, actions[0])


def _wand_reason(board: Board, state: State, actions: list[Action]) -> str:
    if state.spun == WITCH and state.witch + 1 == board.island:
        return "island"
    with_wands, without = _happens(board, state, *actions), _happens(board, state, actions[-1])
    if rules.SentBack in with_wands:
        return "push"
    if all(rules.SentBack in _happens(board, state, move) for move in _moves(board, state)):
        return "rescue"
    return "clear" if (without - with_wands) & {rules.SentBack, rules.BridgeBlocked} else "push"


def _swim_reason(board: Board, state: State, swim: Action) -> str:
    happens = _happens(board, state, swim)
    plain = {
        rules.SentBack: "sacrifice",
        rules.Home: "home",
        rules.Crossed: "bridge",
        rules.FoundWand: "wand",
    }
    for kind, reason in plain.items():
        if kind in happens:
            return reason
    others = [move for move in _moves(board, state) if move != swim]
    if others and all(rules.SentBack in _happens(board, state, move) for move in others):
        return "only-safe"
    space = state.mermaids[swim["swim"]]
    if board.has_witch and 0 < space - state.witch <= _DANGER_SPACES:
        return "escape"
    return "behind" if space == min(state.mermaids) < max(state.mermaids) else "onward"
