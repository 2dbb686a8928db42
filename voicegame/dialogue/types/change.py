"""One way to make play harder or easier for a child."""

from collections.abc import Callable
from dataclasses import dataclass

from voicegame.dialogue.types.question import Line
from voicegame.engine.match import Setup


@dataclass(frozen=True)
class Change:
    # Says what it would be like.
    offer: Line
    make: Callable[[], None] = lambda: None
    # The new game that it takes, if this one cannot go on.
    setup: Setup | None = None
    # Another game has what she needs.
    leaves_game: bool = False
    # It is so easily taken back that asking for it is enough.
    is_slight: bool = False
