"""Talk outside a game, such as a lesson or a sound check. The command line and the page both run it."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

from voicegame.asr.result import Utterance
from voicegame.dialogue.types.question import Line


@dataclass(frozen=True)
class Play:
    """An effect, by name."""

    sound: str


@dataclass(frozen=True)
class Listen:
    """Waits for an utterance that is `wanted`, given the time at which the wait began."""

    seconds: float
    wanted: Callable[[Utterance, float], bool] = lambda utterance, since: False
    # An effect to start the wait with.
    cue: str = ""


Result = TypeVar("Result")
# A line is said, and the next step comes when it is over. Only `Listen` is sent anything back.
Step: TypeAlias = Line | Play | Listen
Script: TypeAlias = Generator[Step, Utterance | None, Result]
