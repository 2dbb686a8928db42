"""What is counted in one game for one child's record, and what the game's end adds to it."""

from collections.abc import Mapping
from dataclasses import astuple, dataclass, fields
from typing import Any


@dataclass(frozen=True)
class Counts:
    """Each is a number of answers."""

    # Moves that picked among several options, and those of them with no hint, "you choose" or parent's tap.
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
