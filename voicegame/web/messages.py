"""What the parent's page can ask of the game, and reading it from the wire."""

import json
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass

COMMANDS = ("go back", "pause", "lets play", "again", "hint")
MAX_BYTES = 8192
MAX_TEXT = 200
# The largest board has a field for each of its wands.
MAX_VALUES = 80


class BadMessage(ValueError):
    """Not something that the page sends. The reason never quotes the message."""


def _check_question(question: object) -> None:
    if type(question) is not int or not 0 <= question < 2**53:
        raise BadMessage("a question's id is a whole number")


def _check_texts(*texts: object) -> None:
    for text in texts:
        if not isinstance(text, str) or len(text) > MAX_TEXT:
            raise BadMessage(f"expected text of at most {MAX_TEXT} characters")
        # Control codes could steer the terminal that shows the text, and half a character cannot be printed.
        if any(unicodedata.category(character) in ("Cc", "Cs") for character in text):
            raise BadMessage("text holds no control codes")


@dataclass(frozen=True)
class Tap:
    """A button of the view."""

    question: int
    key: str

    def __post_init__(self) -> None:
        _check_question(self.question)
        _check_texts(self.key)


@dataclass(frozen=True)
class TypedAnswer:
    """Text from the page's box."""

    question: int
    text: str

    def __post_init__(self) -> None:
        _check_question(self.question)
        _check_texts(self.text)


@dataclass(frozen=True)
class Command:
    """One of `COMMANDS`, which need no question."""

    name: str

    def __post_init__(self) -> None:
        if self.name not in COMMANDS:
            raise BadMessage(f"the commands are {', '.join(COMMANDS)}")


@dataclass(frozen=True)
class Change:
    """A new value for a setting."""

    setting: str
    value: str

    def __post_init__(self) -> None:
        _check_texts(self.setting, self.value)


@dataclass(frozen=True)
class Correct:
    """The position on the real table."""

    question: int
    values: Mapping[str, str]

    def __post_init__(self) -> None:
        _check_question(self.question)
        if not isinstance(self.values, Mapping) or len(self.values) > MAX_VALUES:
            raise BadMessage(f"a correction has at most {MAX_VALUES} named values")
        _check_texts(*self.values, *self.values.values())


Message = Tap | TypedAnswer | Command | Change | Correct

_TYPES: dict[str, type[Message]] = {
    "tap": Tap,
    "typed": TypedAnswer,
    "command": Command,
    "change": Change,
    "correct": Correct,
}


def parse(text: str) -> Message:
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        raise BadMessage("a message is JSON") from None
    name = fields.pop("type", None) if isinstance(fields, dict) else None
    if not isinstance(name, str) or name not in _TYPES:
        raise BadMessage(f"the types are {', '.join(_TYPES)}")
    kind = _TYPES[name]
    if fields.keys() != kind.__dataclass_fields__.keys():
        raise BadMessage(f"{name} has the fields {', '.join(kind.__dataclass_fields__)}")
    return kind(**fields)
