"""What the screens beside play can ask of the game. Each request gets one reply."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

# A board of the editor, as JSON.
Design = Mapping[str, Any]
Texts = tuple[str, ...]
Named = Mapping[str, str]


@dataclass(frozen=True)
class Start:
    """A new game. `replaces` is the key of the saved game that the grown-up has agreed to give up."""

    game: str
    players: Texts
    options: Named
    table: bool
    narrator: str
    minutes: str
    replaces: str


@dataclass(frozen=True)
class Resume:
    """With `minutes` empty, the children's own time limit holds."""

    save: str
    narrator: str
    minutes: str


@dataclass(frozen=True)
class Drop:
    save: str


@dataclass(frozen=True)
class Leave:
    """Saves the game and goes home."""


@dataclass(frozen=True)
class Close:
    """Saves the game and ends the program."""


@dataclass(frozen=True)
class ShowChild:
    name: str


@dataclass(frozen=True)
class AddChild:
    name: str


@dataclass(frozen=True)
class RenameChild:
    name: str
    to: str


@dataclass(frozen=True)
class RemoveChild:
    name: str


@dataclass(frozen=True)
class SetChild:
    name: str
    setting: str
    value: str


@dataclass(frozen=True)
class Pronounce:
    name: str
    text: str


@dataclass(frozen=True)
class AddWord:
    name: str
    word: str
    hers: str


@dataclass(frozen=True)
class RemoveWord:
    name: str
    word: str
    hers: str


@dataclass(frozen=True)
class HearName:
    """Said as `text` is spelled, which need not have been kept yet."""

    name: str
    text: str


@dataclass(frozen=True)
class Teach:
    name: str
    words: Texts


@dataclass(frozen=True)
class ListDevices:
    rescan: bool


@dataclass(frozen=True)
class ChooseDevice:
    """An empty name follows the system's default."""

    kind: Literal["mic", "speaker"]
    name: str


@dataclass(frozen=True)
class CheckSound:
    part: Literal["speaker", "meter", "words"]


@dataclass(frozen=True)
class StopActivity:
    """Ends a name, a lesson or a sound check."""


@dataclass(frozen=True)
class OpenBoard:
    game: str
    key: str


@dataclass(frozen=True)
class ReviewBoard:
    game: str
    design: Design


@dataclass(frozen=True)
class RateBoard:
    game: str
    design: Design
    exact: bool


@dataclass(frozen=True)
class SaveBoard:
    game: str
    design: Design
    replaces: str


@dataclass(frozen=True)
class RemoveBoard:
    game: str
    key: str


@dataclass(frozen=True)
class Fetch:
    """One of `DOCUMENTS`, with its address's query. It comes by HTTP, and changes nothing."""

    name: str
    query: Named


HomeOperation = Start | Resume | Drop | Leave | Close
ChildOperation = (
    ShowChild | AddChild | RenameChild | RemoveChild | SetChild | Pronounce | AddWord | RemoveWord
)
SoundOperation = HearName | Teach | ListDevices | ChooseDevice | CheckSound | StopActivity
BoardOperation = OpenBoard | ReviewBoard | RateBoard | SaveBoard | RemoveBoard
Operation = HomeOperation | ChildOperation | SoundOperation | BoardOperation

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
