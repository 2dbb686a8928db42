"""What the page can say to a game in play, and reading any message from the wire."""

from typing import Literal, get_args

import msgspec

from voicegame.web.fields import Frame, Id, Named, Text
from voicegame.web.requests import Operation, PhoneOperation

# These three direct a grown-up's reading, and never reach the dialogue.
IMPROVISE, LISTEN, READ = "improvise", "listen", "line read"
_CommandName = Literal["go back", "pause", "lets play", "again", "hint", "improvise", "listen", "line read"]
COMMANDS = get_args(_CommandName)
MAX_BYTES = 8192


class BadMessage(ValueError):
    """Not something that the page sends. The reason never quotes the message."""


class Tap(Frame, frozen=True, tag="tap"):
    """A button of the view."""

    question: Id
    key: Text


class Touch(Frame, frozen=True, tag="touch"):
    """An option of the child's view. It is her own answer, where every other message is a grown-up's."""

    question: Id
    key: Text


class TypedAnswer(Frame, frozen=True, tag="typed"):
    """Text from the page's box."""

    question: Id
    text: Text


class Command(Frame, frozen=True, tag="command"):
    """One of `COMMANDS`, which need no question."""

    name: _CommandName


class Change(Frame, frozen=True, tag="change"):
    """A new value for a setting."""

    setting: Text
    value: Text


class Correct(Frame, frozen=True, tag="correct"):
    """The position on the real table."""

    question: Id
    values: Named


Message = Tap | Touch | TypedAnswer | Command | Change | Correct

_DECODER = msgspec.json.Decoder(Message | Operation | PhoneOperation)


def parse(text: str) -> Message | Operation | PhoneOperation:
    try:
        message: Message | Operation | PhoneOperation = _DECODER.decode(text)
    except (ValueError, RecursionError):  # msgspec's own errors quote the input.
        raise BadMessage("not a valid message") from None
    return message
