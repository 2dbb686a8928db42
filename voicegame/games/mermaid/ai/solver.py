"""The exact chance to win from every position of a board, by value iteration.

Wands only leave the board, and while none is found or used the witch only goes forward. So the
positions fall into layers, by the wands and the witch, and each layer needs only finished ones.
Within a layer the mermaids go forward, and working back from the island settles it in one pass,
but for those who swim onto the witch and start again: the passes repeat until nothing changes.
"""

from collections.abc import Iterator
from itertools import combinations, combinations_with_replacement, groupby, pairwise
from math import comb
from typing import Any

import numpy as np
from numpy.typing import NDArray

from voicegame.games.mermaid.board import WITCH, Board
from voicegame.games.mermaid.rules import MERMAIDS, START, State, winner

# Chances are kept as whole numbers up to this one, in two bytes each.
CERTAIN = 2**16 - 1
MAX_POSITIONS = 20_000_000
# In look-ups. It stops the boards on which mermaids go round and round while the witch hardly moves.
MAX_WORK = 3_200_000_000

_LOOKUPS_A_CALL = 5_000  # What starting a few numpy calls costs.
_BATCH = 100_000  # Positions times spins worked on at once, which bounds the memory.

Table = NDArray[np.uint16]
Indexes = NDArray[np.intp]
Hoard = tuple[tuple[int, ...], int]


class TooLarge(Exception):
    """This board cannot be solved within the limits."""


def count_positions(board: Board) -> int:
    wands = len(board.wands)
    hoards = sum(comb(wands, lying) * (wands - lying + 1) for lying in range(wands + 1))
    return board.island * comb(board.island + MERMAIDS, MERMAIDS) * hoards


class Positions:
    """Numbers every position of a board, by the witch, the *shoal* and the *hoard*.

    A shoal is where the mermaids are, whichever is which. A hoard is the wands that still lie on
    the board, with the number that the team holds.
    """

    def __init__(self, board: Board) -> None:
        if count_positions(board) > MAX_POSITIONS:
            raise TooLarge
        self.board = board
        spaces = range(board.island + 1)
        shoals = sorted(combinations_with_replacement(spaces, MERMAIDS), key=sum, reverse=True)
        self.shoals = np.array(shoals)
        self._shoal = np.zeros((len(spaces),) * MERMAIDS, np.intp)
        self._shoal[tuple(self.shoals.T)] = range(len(shoals))
        hoards = [
            (lying, held)
            for count in range(len(board.wands) + 1)
            for lying in combinations(board.wands, count)
            for held in range(len(board.wands) - count + 1)
        ]
        self.hoards = {hoard: index for index, hoard in enumerate(sorted(hoards, key=_age))}
        # The witch on space w has row w - 1. The last row, with her on the island, stays zero.
        self.shape = (board.island, len(shoals), len(hoards))

    def shoal(self, mermaids: Indexes) -> Indexes:
        found: Indexes = self._shoal[tuple(np.sort(mermaids).T)]
        return found

    def chance(self, table: Table, state: State) -> float:
        """Before the spin."""
        if won := winner(self.board, state):
            return float(won == "mermaids")
        shoal = self._shoal[tuple(sorted(state.mermaids))]
        return int(table[state.witch - 1, shoal, self.hoards[state.wands_on_board, state.wands]]) / CERTAIN


def solve(positions: Positions) -> Table:
    """With best play, where wands are used at most once a spin, after it. Raises `TooLarge`."""
    return _Solver(positions).run()


def _age(hoard: Hoard) -> int:
    """Falls whenever anyone finds or uses a wand."""
    return 2 * len(hoard[0]) + hoard[1]


class _Solver:
    def __init__(self, positions: Positions) -> None:
        self.positions = positions
        self.board = board = positions.board
        self.table: Table = np.zeros(positions.shape, np.uint16)
        self.table[:-1, 0] = CERTAIN  # The first shoal is all three on the island.
        self.numbers = [spin for spin in board.spins if isinstance(spin, int)]
        self.weights = np.array([board.spins[n] for n in self.numbers], np.float32)[:, None, None]
        self.work = 0

        shoals, hoards = positions.shoals, positions.hoards
        # Shoals that are equally far along cannot lead to each other, so they are settled together.
        edges = [*(np.flatnonzero(np.diff(shoals.sum(axis=1))) + 1), len(shoals)]
        self.fronts = [slice(*pair) for pair in pairwise(edges)]

        spaces = range(board.island + 1)
        self.held = np.array([held for _, held in hoards])
        # Indexed by a space or a count, then by the hoard before.
        self.after_finding = np.array([[self._take(hoard, at, 1) for hoard in hoards] for at in spaces])
        self.after_theft = np.array([[self._take(hoard, at, 0) for hoard in hoards] for at in spaces])
        counts = range(len(board.wands) + 1)
        self.after_using = np.array([[hoards[on, max(held - n, 0)] for on, held in hoards] for n in counts])
        # Indexed by the witch, then by the shoal before.
        self.after_catch = [
            positions.shoal(np.where(shoals == witch, START, shoals)).astype(np.uint16) for witch in spaces
        ]

        # Shoals are sorted, so the first mermaid can stand in for one who is home.
        self.swimmers = np.where(shoals < board.island, np.arange(MERMAIDS), 0).T
        # Indexed by mermaid, number and shoal: where a swim lands, and where a bridge then leads.
        starts = shoals[np.arange(len(shoals)), self.swimmers]
        self.landings = np.minimum(starts[:, None] + np.array(self.numbers)[:, None], board.island)
        self.ends = np.array([board.bridges.get(space, space) for space in spaces])[self.landings]
        self.if_caught = self._swum(np.full_like(self.landings, START))
        self.if_blocked, self.if_free = self._swum(self.landings), self._swum(self.ends)

    def run(self) -> Table:
        for hoards in self._batches():
            for witch in range(self.board.island - 1, START, -1):
                self._settle(witch, hoards)
        return self.table

    def _batches(self) -> Iterator[slice]:
        """Hoards of one age, which cannot lead to each other."""
        size = max(1, _BATCH // (len(self.positions.shoals) * len(self.numbers)))
        for _, group in groupby(self.positions.hoards.items(), key=lambda item: _age(item[0])):
            indexes = [index for _, index in group]
            for first in indexes[::size]:
                yield slice(first, min(first + size, indexes[-1] + 1))

    def _take(self, hoard: Hoard, space: int, gained: int) -> int:
        lying, held = hoard
        if space in lying:
            hoard = tuple(wand for wand in lying if wand != space), held + gained
        return self.positions.hoards[hoard]

    def _swum(self, spaces: Indexes) -> Indexes:
        """The shoal once a swimmer is on these spaces, by mermaid, number and shoal."""
        after = np.zeros_like(spaces)
        for mermaid, spin in np.ndindex(spaces.shape[:2]):
            moved = self.positions.shoals.copy()
            moved[np.arange(len(moved)), self.swimmers[mermaid]] = spaces[mermaid, spin]
            after[mermaid, spin] = self.positions.shoal(moved)
        return after

    def _swim_targets(self, witch: int, hoards: Indexes) -> Indexes:
        """Where in the witch's row each swim leads, by mermaid, number, shoal and hoard."""
        caught, blocked = self.landings == witch, self.ends == witch
        spaces = np.select([caught, blocked], [START, self.landings], self.ends)
        shoals = np.select([caught, blocked], [self.if_caught, self.if_blocked], self.if_free)
        targets: Indexes = self.after_finding[:, hoards].take(spaces, axis=0)
        targets += shoals[..., None] * len(self.held)
        self.work += 3 * targets.size
        return targets

    def _after_step(self, witch: int, shoals: NDArray[np.integer[Any]], hoards: Indexes) -> Table:
        shoals, hoards = self.after_catch[witch + 1][shoals], self.after_theft[witch + 1, hoards]
        chances: Table = self.table[witch].take(hoards, axis=1).take(shoals, axis=0)
        return chances

    def _settle(self, witch: int, batch: slice) -> None:
        hoards = np.arange(batch.start, batch.stop)
        shoals = np.arange(len(self.positions.shoals))
        # The best that wands can do after each spin. They lead to finished layers only.
        on_witch = self._after_step(witch, shoals, hoards)
        on_number = np.zeros((len(self.numbers), *on_witch.shape), np.uint16)
        for count in range(1, min(self.held[batch].max(), witch - 1) + 1):
            able, back = self.held[batch] >= count, witch - count
            left = self.after_theft[back, self.after_using[count, hoards[able]]]
            stepped = self._after_step(back, self.after_catch[back], left)
            on_witch[:, able] = np.maximum(on_witch[:, able], stepped)
            swum = self.table[back - 1].take(self._swim_targets(back, left)).max(axis=0)
            on_number[..., able] = np.maximum(on_number[..., able], swum.take(self.after_catch[back], axis=1))

        row, targets = self.table[witch - 1], self._swim_targets(witch, hoards)
        by_witch = on_witch * np.float32(self.board.spins[WITCH]) + np.float32(0.5)  # The half rounds.
        fronts = [
            (row[front, batch], targets[:, :, front].copy(), on_number[:, front], by_witch[front])
            for front in self.fronts
        ]
        # From zero, chances only rise, so the passes come to an end.
        before = -1
        while (total := int(row[:, batch].sum(dtype=np.int64))) != before:
            before = total
            for chances, swims, by_wands, rest in fronts:
                best = np.maximum(row.take(swims).max(axis=0), by_wands)
                chances[:] = (best * self.weights).sum(axis=0) + rest
            self.work += targets.size + _LOOKUPS_A_CALL * len(fronts)
            if self.work > MAX_WORK:
                raise TooLarge
