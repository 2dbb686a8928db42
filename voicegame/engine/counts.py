"""What is counted in one game for one child's record, and what the game's end adds to it."""

from collections.abc import Mapping
from dataclasses import astuple, dataclass, fields
from typing import Any


@dataclass(frozen=True)
class Counts:
    """Each but `answer_ms` is a number of answers."""

    # Moves that picked among several options, and those of them that are `with_stakes` or `alone`.
    # Where the four kinds of help are all zero, `unaided` is from before prompts were counted as help.
    choices: int = 0
    unaided: int = 0
    # Moves that she said or tried to say, and those of them that were taken with no miss and no check.
    spoken: int = 0
    first_time: int = 0
    # Her answers at each kind of counting, and those of them that were right.
    strokes: int = 0
    strokes_right: int = 0
    counted_on: int = 0
    counted_on_right: int = 0
    compared: int = 0
    compared_right: int = 0
    # The choices by their help: a hint, advice, "you choose" or a grown-up's tap; the best move was named;
    # only the stakes were told; nothing was told.
    helped: int = 0
    with_best: int = 0
    with_stakes: int = 0
    alone: int = 0
    # Choices that she made herself and that mattered, and those of them that were as good as the best.
    judged: int = 0
    good: int = 0
    # Her moves whose time to answer was measured, and those times added up, in milliseconds.
    timed: int = 0
    answer_ms: int = 0

    def __add__(self, other: "Counts") -> "Counts":
        return Counts(*map(sum, zip(astuple(self), astuple(other), strict=True)))

    def to_json(self) -> dict[str, int]:
        return {name: count for name, count in vars(self).items() if count}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Counts":
        """Counts are optional, so one that is missing or is no count is zero."""
        values = (data.get(field.name) for field in fields(cls))
        return cls(*(value if type(value) is int and value > 0 else 0 for value in values))


@dataclass(frozen=True)
class GameResult:
    """One child's. `won` is None where the game names no winning players."""

    won: bool | None
    counts: Counts = Counts()
    # The sound that it has added to her chest, if she lacked one.
    treasure: str = ""
