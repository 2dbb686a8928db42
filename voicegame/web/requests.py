"""What the screens beside play can ask of the game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from msgspec import field

from voicegame.web.fields import Design, Frame, Named, Text, Texts


class Start(Frame, frozen=True, tag="start"):
    """A new game. `replaces` is the key of the saved game that the grown-up has agreed to give up."""

    game: Text
    players: Texts
    options: Named
    table: bool
    narrator: Text
    minutes: Text
    replaces: Text
    # The speakers whom the grown-up reads, as for `--parts`.
    parts: Text = ""


class Resume(Frame, frozen=True, tag="resume"):
    """With `minutes` empty, the children's own time limit holds."""

    save: Text
    narrator: Text
    minutes: Text
    parts: Text = ""


class Drop(Frame, frozen=True, tag="drop"):
    save: Text


class SetLimit(Frame, frozen=True, tag="set limit"):
    """This sitting's time limit. With `minutes` empty, the children's own hold."""

    minutes: Text


class Leave(Frame, frozen=True, tag="leave"):
    """Saves the game and goes home."""


class Close(Frame, frozen=True, tag="close"):
    """Saves the game and ends the program."""


class ShowChild(Frame, frozen=True, tag="show child"):
    name: Text


class AddChild(Frame, frozen=True, tag="add child"):
    name: Text


class RenameChild(Frame, frozen=True, tag="rename child"):
    name: Text
    to: Text


class RemoveChild(Frame, frozen=True, tag="remove child"):
    name: Text


class SetChild(Frame, frozen=True, tag="set child"):
    name: Text
    setting: Text
    value: Text


class Pronounce(Frame, frozen=True, tag="pronounce"):
    name: Text
    text: Text


class AddWord(Frame, frozen=True, tag="add word"):
    name: Text
    word: Text
    hers: Text


class RemoveWord(Frame, frozen=True, tag="remove word"):
    name: Text
    word: Text
    hers: Text


class HearName(Frame, frozen=True, tag="hear name"):
    """Said as `text` is spelled, which need not have been kept yet."""

    name: Text
    text: Text


class Teach(Frame, frozen=True, tag="teach"):
    name: Text
    words: Texts


class ListDevices(Frame, frozen=True, tag="list devices"):
    rescan: bool


class ChooseDevice(Frame, frozen=True, tag="choose device"):
    """An empty name follows the system's default."""

    kind: Literal["mic", "speaker"]
    name: Text


class CheckSound(Frame, frozen=True, tag="check sound"):
    part: Literal["speaker", "meter", "words"]


class StopActivity(Frame, frozen=True, tag="stop activity"):
    """Ends a name, a lesson or a sound check."""


class OpenBoard(Frame, frozen=True, tag="open board"):
    game: Text
    key: Text


class ReviewBoard(Frame, frozen=True, tag="review board"):
    game: Text
    design: Design
    # Removed children's names, which are taken out of it as they are out of the saved boards.
    without: Texts = ()


class RateBoard(Frame, frozen=True, tag="rate board"):
    game: Text
    design: Design
    exact: bool


class SaveBoard(Frame, frozen=True, tag="save board"):
    game: Text
    design: Design
    replaces: Text
    # The design of the board that it replaces, as it was opened. If that has changed, nothing is saved.
    was: Design = field(default_factory=dict)


class RemoveBoard(Frame, frozen=True, tag="remove board"):
    game: Text
    key: Text


class OpenPhone(Frame, frozen=True, tag="open phone"):
    """Opens the page to phones on the home network."""


class ClosePhone(Frame, frozen=True, tag="close phone"):
    """Cuts off the phones, and voids their code."""


class KeepPhone(Frame, frozen=True, tag="keep phone"):
    """Whether the page is open to phones after a restart too."""

    keep: bool


@dataclass(frozen=True)
class Fetch:
    """One of `DOCUMENTS`, with its address's query. It comes by HTTP, and changes nothing."""

    name: str
    query: Named


HomeOperation = Start | Resume | Drop | SetLimit | Leave | Close
ChildOperation = (
    ShowChild | AddChild | RenameChild | RemoveChild | SetChild | Pronounce | AddWord | RemoveWord
)
SoundOperation = HearName | Teach | ListDevices | ChooseDevice | CheckSound | StopActivity
BoardOperation = OpenBoard | ReviewBoard | RateBoard | SaveBoard | RemoveBoard
Operation = HomeOperation | ChildOperation | SoundOperation | BoardOperation
# The server handles these by itself.
PhoneOperation = OpenPhone | ClosePhone | KeepPhone

# Each one's content type.
DOCUMENTS = {
    "record.csv": "text/csv",
    "report.csv": "text/csv",
    "report.html": "text/html",
    "report-part.html": "text/html",
    "picture.svg": "image/svg+xml",
    "print": "text/html",
    "print.pdf": "application/pdf",
}


@dataclass(frozen=True, eq=False)
class Sender:
    """One open page."""

    is_open: Callable[[], bool]


@dataclass(frozen=True)
class Request:
    """`reply` takes a result as JSON, and a reason if it is refused. It may be called from any thread."""

    operation: Operation | Fetch
    reply: Callable[[Any, str], None]
    sender: Sender
