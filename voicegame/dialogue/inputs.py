"""What the dialogue takes in."""

from collections.abc import Mapping
from dataclasses import dataclass

from voicegame.language.choices import Judgement


@dataclass(frozen=True)
class Heard:
    judgement: Judgement
    # Short enough to have been meant as an answer, even if it was rejected.
    short: bool = False


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Picked:
    """A button, which needs no judging."""

    key: str


@dataclass(frozen=True)
class Press:
    """A key, a switch or any sound."""

    # In a sweep, seconds since its first beat reached her ears. In a scan it is below zero for a sound
    # that was made before this option was read, and took a moment to be noticed.
    after: float = 0.0


@dataclass(frozen=True)
class Silence:
    pass


@dataclass(frozen=True)
class Adjust:
    setting: str
    value: str


@dataclass(frozen=True)
class Correction:
    """The position on the real table, by the names of the host's `corrections`."""

    values: Mapping[str, str]


@dataclass(frozen=True)
class Fault:
    key: str


Input = Heard | Typed | Picked | Press | Silence | Adjust | Correction | Fault
