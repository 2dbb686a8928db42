"""A heuristic value of a position, for when the solver has no answer or sees a tie."""

from math import inf
from statistics import fmean

from voicegame.games.mermaid.board import WITCH, Board
from voicegame.games.mermaid.rules import START, State, winner

# In steps of the witch. A held wand is worth more than one, because it can wait for a rescue.
_HELD_WAND_STEPS = 1.5


class Estimate:
    """Scores a position by the spins that the team has to spare."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._witch_chance = board.spins.get(WITCH, 0.0)
        self._spins_a_step = (1 - self._witch_chance) / self._witch_chance if board.has_witch else 0.0
        numbers = [spin for spin in board.spinner if isinstance(spin, int)]
        # The swims that a mermaid still needs from each space.
        self._needs = needs = [0.0] * (board.island + 1)
        for space in reversed(range(board.island)):
            landings = (min(space + number, board.island) for number in numbers)
            needs[space] = 1 + fmean(needs[board.bridges.get(landing, landing)] for landing in landings)

    def __call__(self, state: State) -> float:
        island, needs = self._board.island, self._needs
        if won := winner(self._board, state):
            return inf if won == "mermaids" else -inf
        score = self._spins_a_step * (island - state.witch + _HELD_WAND_STEPS * state.wands)
        for space in state.mermaids:
            score -= needs[space]
            if state.witch < space < island:
                caught = self._witch_chance ** (space - state.witch) / (1 + state.wands)
                score -= caught * (needs[START] - needs[space])
        return score
