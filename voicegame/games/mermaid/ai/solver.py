"""The exact chance to win from every position of a board, by value iteration.

Wands only leave the board, and while none is found or used the witch only goes forward. So the positions
fall into layers, by the wand state and the witch's space, and each layer depends only on solved ones.
Within a layer the mermaids go forward, so one pass back from the island would solve it. But a mermaid who
swims onto the witch starts again, so the passes repeat until nothing changes.
"""

from collections.abc import Iterator
from itertools import combinations, combinations_with_replacement, groupby, pairwise
from math import comb
from typing import Any

import numpy as np
from numpy.typing import NDArray

from voicegame.games.mermaid.board import WITCH, Board
from voicegame.games.mermaid.rules import MERMAIDS, START, State, winner

# Probabilities are stored as 16-bit integers, in which this is 1.
CERTAIN = 2**16 - 1
MAX_POSITIONS = 20_000_000
# In table look-ups. It stops the boards on which mermaids go round and round while the witch hardly moves.
MAX_WORK = 3_200_000_000

_LOOKUPS_A_CALL = 5_000  # The overhead of a few numpy calls, counted as look-ups.
_BATCH = 100_000  # Positions times spins worked on at once, which bounds the memory.

Table = NDArray[np.uint16]
Indexes = NDArray[np.intp]
# The spaces on which wands still lie, and the number of wands that the team holds.
WandState = tuple[tuple[int, ...], int]


class TooLarge(Exception):
    """This board cannot be solved within the limits."""


def count_positions(board: Board) -> int:
    wands = len(board.wands)
    wand_states = sum(comb(wands, lying) * (wands - lying + 1) for lying in range(wands + 1))
    return board.island * comb(board.island + MERMAIDS, MERMAIDS) * wand_states


class Positions:
    """Indexes every position of a board by the witch's space, the placement and the wand state.

    A placement is the mermaids' spaces, sorted, because it does not matter which mermaid is which.
    """

    def __init__(self, board: Board) -> None:
        if count_positions(board) > MAX_POSITIONS:
            raise TooLarge
        self.board = board
        spaces = range(board.island + 1)
        placements = sorted(combinations_with_replacement(spaces, MERMAIDS), key=sum, reverse=True)
        self.placements = np.array(placements)
        self._placement_indexes = np.zeros((len(spaces),) * MERMAIDS, np.intp)
        self._placement_indexes[tuple(self.placements.T)] = range(len(placements))
        wand_states = [
            (lying, held)
            for count in range(len(board.wands) + 1)
            for lying in combinations(board.wands, count)
            for held in range(len(board.wands) - count + 1)
        ]
        self.wand_states = {
            wand_state: index for index, wand_state in enumerate(sorted(wand_states, key=_rank))
        }
        # The witch on space w has row w - 1. The last row, with her on the island, stays zero.
        self.shape = (board.island, len(placements), len(wand_states))

    def placement_index(self, mermaids: Indexes) -> Indexes:
        found: Indexes = self._placement_indexes[tuple(np.sort(mermaids).T)]
        return found

    def chance(self, table: Table, state: State) -> float:
        """The chance to win from a position before its spin."""
        if won := winner(self.board, state):
            return float(won == "mermaids")
        placement = self._placement_indexes[tuple(sorted(state.mermaids))]
        return (
            int(table[state.witch - 1, placement, self.wand_states[state.wands_on_board, state.wands]])
            / CERTAIN
        )


def solve(positions: Positions) -> Table:
    """With best play, where wands are used at most once a spin, after it. Raises `TooLarge`."""
    return _Solver(positions).run()


def _rank(wand_state: WandState) -> int:
    """Orders wand states: it falls whenever a wand is found, stolen or used."""
    return 2 * len(wand_state[0]) + wand_state[1]


class _Solver:
    def __init__(self, positions: Positions) -> None:
        self.positions = positions
        self.board = board = positions.board
        self.table: Table = np.zeros(positions.shape, np.uint16)
        self.table[:-1, 0] = CERTAIN  # The first placement is all three on the island.
        self.numbers = [spin for spin in board.spins if isinstance(spin, int)]
        self.weights = np.array([board.spins[n] for n in self.numbers], np.float32)[:, None, None]
        self.work = 0

        placements, wand_states = positions.placements, positions.wand_states
        # Placements with equal sums cannot lead to each other, so each such group is solved at once.
        edges = [*(np.flatnonzero(np.diff(placements.sum(axis=1))) + 1), len(placements)]
        self.groups = [slice(*pair) for pair in pairwise(edges)]

        spaces = range(board.island + 1)
        self.held = np.array([held for _, held in wand_states])
        # Indexed by a space or a count, then by the wand state before.
        self.after_finding = np.array(
            [[self._remove_wand(wand_state, at, 1) for wand_state in wand_states] for at in spaces]
        )
        self.after_theft = np.array(
            [[self._remove_wand(wand_state, at, 0) for wand_state in wand_states] for at in spaces]
        )
        counts = range(len(board.wands) + 1)
        self.after_using = np.array(
            [[wand_states[on, max(held - n, 0)] for on, held in wand_states] for n in counts]
        )
        # Indexed by the witch, then by the placement before.
        self.after_catch = [
            positions.placement_index(np.where(placements == witch, START, placements)).astype(np.uint16)
            for witch in spaces
        ]

        # Placements are sorted, so the first mermaid can stand in for one who is home.
        self.swimmers = np.where(placements < board.island, np.arange(MERMAIDS), 0).T
        # Indexed by mermaid, number and placement: where a swim lands, and where a bridge then leads.
        starts = placements[np.arange(len(placements)), self.swimmers]
        self.landings = np.minimum(starts[:, None] + np.array(self.numbers)[:, None], board.island)
        self.ends = np.array([board.bridges.get(space, space) for space in spaces])[self.landings]
        self.if_caught = self._after_swim(np.full_like(self.landings, START))
        self.if_blocked, self.if_free = self._after_swim(self.landings), self._after_swim(self.ends)

    def run(self) -> Table:
        for wand_states in self._batches():
            for witch in range(self.board.island - 1, START, -1):
                self._solve_layer(witch, wand_states)
        return self.table

    def _batches(self) -> Iterator[slice]:
        """Wand states of one rank, which cannot lead to each other."""
        size = max(1, _BATCH // (len(self.positions.placements) * len(self.numbers)))
        for _, group in groupby(self.positions.wand_states.items(), key=lambda item: _rank(item[0])):
            indexes = [index for _, index in group]
            for first in indexes[::size]:
                yield slice(first, min(first + size, indexes[-1] + 1))

    def _remove_wand(self, wand_state: WandState, space: int, gained: int) -> int:
        lying, held = wand_state
        if space in lying:
            wand_state = tuple(wand for wand in lying if wand != space), held + gained
        return self.positions.wand_states[wand_state]

    def _after_swim(self, spaces: Indexes) -> Indexes:
        """The placement once a swimmer is on these spaces, by mermaid, number and placement."""
        after = np.zeros_like(spaces)
        for mermaid, spin in np.ndindex(spaces.shape[:2]):
            moved = self.positions.placements.copy()
            moved[np.arange(len(moved)), self.swimmers[mermaid]] = spaces[mermaid, spin]
            after[mermaid, spin] = self.positions.placement_index(moved)
        return after

    def _swim_targets(self, witch: int, wand_states: Indexes) -> Indexes:
        """Where in the witch's row each swim leads, by mermaid, number, placement and wand state."""
        caught, blocked = self.landings == witch, self.ends == witch
        spaces = np.select([caught, blocked], [START, self.landings], self.ends)
        placements = np.select([caught, blocked], [self.if_caught, self.if_blocked], self.if_free)
        targets: Indexes = self.after_finding[:, wand_states].take(spaces, axis=0)
        targets += placements[..., None] * len(self.held)
        self.work += 3 * targets.size
        return targets

    def _after_step(self, witch: int, placements: NDArray[np.integer[Any]], wand_states: Indexes) -> Table:
        placements, wand_states = (
            self.after_catch[witch + 1][placements],
            self.after_theft[witch + 1, wand_states],
        )
        chances: Table = self.table[witch].take(wand_states, axis=1).take(placements, axis=0)
        return chances

    def _solve_layer(self, witch: int, batch: slice) -> None:
        wand_states = np.arange(batch.start, batch.stop)
        placements = np.arange(len(self.positions.placements))
        # The best that wands can do after each spin. They lead to solved layers only.
        on_witch = self._after_step(witch, placements, wand_states)
        on_number = np.zeros((len(self.numbers), *on_witch.shape), np.uint16)
        for count in range(1, min(self.held[batch].max(), witch - 1) + 1):
            able, back = self.held[batch] >= count, witch - count
            left = self.after_theft[back, self.after_using[count, wand_states[able]]]
            stepped = self._after_step(back, self.after_catch[back], left)
            on_witch[:, able] = np.maximum(on_witch[:, able], stepped)
            swum = self.table[back - 1].take(self._swim_targets(back, left)).max(axis=0)
            on_number[..., able] = np.maximum(on_number[..., able], swum.take(self.after_catch[back], axis=1))

        row, targets = self.table[witch - 1], self._swim_targets(witch, wand_states)
        # The 0.5 makes the conversion to integers round to nearest.
        by_witch = on_witch * np.float32(self.board.spins[WITCH]) + np.float32(0.5)
        groups = [
            (row[group, batch], targets[:, :, group].copy(), on_number[:, group], by_witch[group])
            for group in self.groups
        ]
        # From zero, chances only rise, so the passes come to an end.
        before = -1
        while (total := int(row[:, batch].sum(dtype=np.int64))) != before:
            before = total
            for chances, swims, by_wands, rest in groups:
                best = np.maximum(row.take(swims).max(axis=0), by_wands)
                chances[:] = (best * self.weights).sum(axis=0) + rest
            self.work += targets.size + _LOOKUPS_A_CALL * len(groups)
            if self.work > MAX_WORK:
                raise TooLarge
