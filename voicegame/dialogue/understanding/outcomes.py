"""What an input comes to."""

from dataclasses import dataclass
from enum import Enum, auto

from voicegame.dialogue.types.question import Option


class Signal(Enum):
    """An input that picks no option."""

    MISS = auto()  # meant as an answer, but not understood
    MUMBLE = auto()  # perhaps meant as one
    CHATTER = auto()
    SILENCE = auto()
    PRESS = auto()
    ASK_ANEW = auto()
    REPEAT = auto()  # all that was last told
    REPEAT_QUESTION = auto()


@dataclass(frozen=True)
class Doubt:
    """An option that may have been meant, and the phrase that seemed to be said."""

    option: Option
    phrase: str
    # Another player said it on this one's turn.
    ask_player: str | None = None
    # It was found by meaning, and is no phrase of the option.
    guessed: bool = False


@dataclass(frozen=True)
class Between:
    """What she said fits both of these."""

    options: tuple[Option, ...]


Outcome = Option | Doubt | Between | Signal
