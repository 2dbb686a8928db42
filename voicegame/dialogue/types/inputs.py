"""What the dialogue takes in."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from voicegame.engine.settings import Setting
from voicegame.language.choices import Judgement


@dataclass(frozen=True)
class Heard:
    """Speech that the turn policy has let through."""

    judgement: Judgement
    # Short enough to have been meant as an answer, even if it was rejected.
    short: bool = False
    # The words, only where the question takes free text.
    transcript: str = ""
    # The player whose voice it was, where that is known.
    said_by: str | None = None
    # Another player said it on this one's turn, so she is asked.
    ask_player: str | None = None
    # It cut in before the question had been asked.
    is_early: bool = False
    # The recogniser was more than just sure enough.
    is_certain: bool = True
    # Where any try answers: whatever its words, it was a short reply from the child who was asked.
    is_try: bool = False
    # Its first sound was taken for the press in timed input, just before.
    was_press: bool = False


@dataclass(frozen=True)
class Typed:
    """A line from the keyboard, a pipe or the page."""

    text: str
    # In a pause, an answer from the page is played, as the page says. Otherwise a line only wakes the game.
    from_page: bool = field(default=False, compare=False)


@dataclass(frozen=True)
class Picked:
    """A button, which needs no judging."""

    key: str


@dataclass(frozen=True)
class Press:
    """A key, a switch or any sound."""

    # In timed input, seconds since its first beat reached her ears. In a scan it is below zero for a sound
    # that was made before this option was read, and took a moment to be noticed.
    after: float = 0.0
    # With two switches, it is the one that steps.
    steps: bool = False


@dataclass(frozen=True)
class Silence:
    """The wait's time is up."""


@dataclass(frozen=True)
class Adjust:
    """A setting, changed from the page."""

    # None for a name that no setting has.
    setting: Setting | None
    value: str


@dataclass(frozen=True)
class Correction:
    """The position on the real table, by the names of the host's `corrections`."""

    values: Mapping[str, str]


@dataclass(frozen=True)
class Fault:
    """A fault to be announced with the line `trouble.<key>`."""

    key: str


@dataclass(frozen=True)
class NoMicrophone:
    """The way of answering needs a microphone, and none can be opened."""


@dataclass(frozen=True)
class AskAgain:
    """The page has come between the question and its answer. `in_full` repeats what led up to it too."""

    in_full: bool = False


@dataclass(frozen=True)
class Suspended:
    """The computer has slept, or the program was stopped, during play."""

    # The question, and some of what led up to it, had not been heard.
    cut_off: bool = False


Input = (
    AskAgain
    | NoMicrophone
    | Heard
    | Typed
    | Picked
    | Press
    | Silence
    | Adjust
    | Correction
    | Fault
    | Suspended
)
