"""What the parent's page can ask of the game, and reading it from the wire."""

import json
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, get_args

from voicegame.web import requests
from voicegame.web.requests import Design, Named, Operation, Texts

# These three direct a grown-up's reading, and never reach the dialogue.
IMPROVISE, LISTEN, READ = "improvise", "listen", "line read"
COMMANDS = ("go back", "pause", "lets play", "again", "hint", IMPROVISE, LISTEN, READ)
MAX_BYTES = 8192
MAX_TEXT = 200
# The largest board has a field for each of its wands.
MAX_VALUES = 80


class BadMessage(ValueError):
    """Not something that the page sends. The reason never quotes the message."""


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


@dataclass(frozen=True)
class Touch:
    """An option of the child's view. It is her own answer, where every other message is a grown-up's."""

    question: int
    key: str


@dataclass(frozen=True)
class TypedAnswer:
    """Text from the page's box."""

    question: int
    text: str


@dataclass(frozen=True)
class Command:
    """One of `COMMANDS`, which need no question."""

    name: str


@dataclass(frozen=True)
class Change:
    """A new value for a setting."""

    setting: str
    value: str


@dataclass(frozen=True)
class Correct:
    """The position on the real table."""

    question: int
    values: Mapping[str, str]


Message = Tap | Touch | TypedAnswer | Command | Change | Correct

_TYPES: dict[str, type[Message]] = {
    "tap": Tap,
    "touch": Touch,
    "typed": TypedAnswer,
    "command": Command,
    "change": Change,
    "correct": Correct,
}


@dataclass(frozen=True)
class Watch:
    """Asks for the parts, besides the view."""


@dataclass(frozen=True)
class Numbered:
    """An operation, and the id that its reply will have."""

    id: int
    operation: Operation


OPERATIONS: dict[str, type[Operation]] = {
    "start": requests.Start,
    "resume": requests.Resume,
    "drop": requests.Drop,
    "leave": requests.Leave,
    "close": requests.Close,
    "show child": requests.ShowChild,
    "add child": requests.AddChild,
    "rename child": requests.RenameChild,
    "remove child": requests.RemoveChild,
    "set child": requests.SetChild,
    "pronounce": requests.Pronounce,
    "add word": requests.AddWord,
    "remove word": requests.RemoveWord,
    "hear name": requests.HearName,
    "teach": requests.Teach,
    "list devices": requests.ListDevices,
    "choose device": requests.ChooseDevice,
    "check sound": requests.CheckSound,
    "stop activity": requests.StopActivity,
    "open board": requests.OpenBoard,
    "review board": requests.ReviewBoard,
    "rate board": requests.RateBoard,
    "save board": requests.SaveBoard,
    "remove board": requests.RemoveBoard,
}


def parse(text: str) -> Message | Watch | Numbered:
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        raise BadMessage("a message is JSON") from None
    name = fields.pop("type", None) if isinstance(fields, dict) else None
    if not isinstance(name, str) or name not in (*_TYPES, *OPERATIONS, "watch"):
        raise BadMessage("there is no message of this type")
    kind: Any = _TYPES.get(name) or OPERATIONS.get(name, Watch)
    declared = kind.__dataclass_fields__
    names = [*["id"] * (name in OPERATIONS), *declared]
    if fields.keys() != set(names):
        raise BadMessage(f"{name} has the fields {', '.join(names)}" if names else f"{name} has no fields")
    message = kind(**{key: _checked(fields[key], of.type) for key, of in declared.items()})
    if isinstance(message, Command) and message.name not in COMMANDS:
        raise BadMessage(f"the commands are {', '.join(COMMANDS)}")
    return Numbered(_checked(fields["id"], int), message) if name in OPERATIONS else message


def check_named(values: object) -> Named:
    if not isinstance(values, Mapping) or len(values) > MAX_VALUES:
        raise BadMessage(f"expected at most {MAX_VALUES} named values")
    _check_texts(*values, *values.values())
    return values


def _checked(value: Any, kind: Any) -> Any:
    """A field of a message, by its annotation."""
    if kind is str:
        _check_texts(value)
    elif kind is int:
        if type(value) is not int or not 0 <= value < 2**53:
            raise BadMessage("an id is a whole number")
    elif kind is bool:
        if type(value) is not bool:
            raise BadMessage("expected true or false")
    elif kind == Texts:
        if not isinstance(value, list) or len(value) > MAX_VALUES:
            raise BadMessage(f"expected a list of at most {MAX_VALUES} texts")
        _check_texts(*value)
        return tuple(value)
    elif kind == Named:
        check_named(value)
    elif kind == Design:
        _check_design(value)
    elif value not in get_args(kind):
        raise BadMessage(f"expected one of {', '.join(get_args(kind))}")
    return value


def _check_design(design: object) -> None:
    """Its values are texts and whole numbers, alone or in one list or object."""
    if not isinstance(design, dict):
        raise BadMessage("a board is an object")
    _check_texts(*design)
    for part in design.values():
        items = (
            [*part, *part.values()] if isinstance(part, dict) else part if isinstance(part, list) else [part]
        )
        _check_texts(*(item for item in items if type(item) is not int or abs(item) >= 2**31))
