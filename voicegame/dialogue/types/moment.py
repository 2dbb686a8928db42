"""One good thing that happened in a game."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from voicegame.dialogue.types.question import Slot


@dataclass(frozen=True)
class Moment:
    """Something that a choice did. It is told with the line `recap.KIND`, in which {player} did it."""

    kind: str
    # Larger is better.
    worth: float
    # Empty where it is not known whose choice it was.
    player: str = ""
    slots: Mapping[str, Slot] = field(default_factory=dict)
