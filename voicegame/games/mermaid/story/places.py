"""The sea as a chain of named places, each a few spaces long."""

import itertools
import math
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass

from voicegame.game_api import Lexicon, plain
from voicegame.games.mermaid.board import Board, spread

# Each has the line `place.KIND`, the effect `place-KIND` and the bed `bed-KIND`. Start is in the first.
KINDS = (
    *("beach", "kelp", "coral", "wreck", "rain", "ice"),
    *("cave", "whale", "seals", "springs", "dolphins", "lighthouse"),
)
ISLAND = "island"
_USUAL_SPACES = 4
# Boards of different lengths go on from different kinds, so that each sea has places of its own.
_STARTING_KINDS = 7


@dataclass(frozen=True)
class SeaPlace:
    """A stretch of spaces with one name and one sound."""

    name: str
    kind: str
    spaces: range
    # The board gave the name, so the lexicon's lines about this kind may not fit it.
    is_own: bool = False


class Sea:
    """A board's places, from Start to the island, which is the last."""

    def __init__(self, board: Board, lexicon: Lexicon) -> None:
        names = {kind: lexicon.wordings(f"place.{kind}")[0] for kind in (*KINDS, ISLAND)}
        if board.places:
            firsts, called = list(board.places), list(board.places.values())
            kinds = list(_fitting_kinds(called, lexicon))
        else:
            kinds = _usual_kinds(board.island)
            firsts, called = spread(len(kinds), board.island), [names[kind] for kind in kinds]
        self._firsts = [*firsts, board.island]
        stretches = itertools.starmap(range, itertools.pairwise([*self._firsts, board.island + 1]))
        self.places = [
            SeaPlace(name, kind, spaces, plain(name) != plain(names[kind]))
            for name, kind, spaces in zip([*called, names[ISLAND]], [*kinds, ISLAND], stretches, strict=True)
        ]

    def at(self, space: int) -> SeaPlace:
        return self.places[bisect_right(self._firsts, space) - 1]


def _usual_kinds(island: int) -> list[str]:
    count = min(max(math.ceil(island / _USUAL_SPACES), 2), len(KINDS))
    first, *others = KINDS
    skipped = island % _STARTING_KINDS
    return [first, *others[skipped:], *others[:skipped]][:count]


def _fitting_kinds(names: list[str], lexicon: Lexicon) -> Iterator[str]:
    """A name with a word such as "cave" gets that sound. The others get those that are left."""
    fitting: list[str | None] = []
    for words in (set(plain(name).split()) for name in names):
        kinds = (k for k in KINDS if words & set(lexicon.keywords[f"place.{k}"]))
        fitting.append(next((kind for kind in kinds if kind not in fitting), None))
    left = itertools.cycle([kind for kind in KINDS if kind not in fitting] or KINDS)
    return (kind or next(left) for kind in fitting)
