"""The public event stream's events. `name` and the fields' names are what programs see."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal

from voicegame.engine.actions import Action
from voicegame.language.choices import Verdict

Kind = Literal["setup", "move", "check", "care", "vote", "chat", "other"]
Reason = Literal["silence", "stuck", "pause", "need", "distress", "bedtime", "other"]


@dataclass(frozen=True)
class Event:
    name: ClassVar[str]
    # For the captions alone.
    caption: str = field(default="", kw_only=True)
    # The fields that one game adds.
    more: Mapping[str, Any] = field(default_factory=dict, kw_only=True)

    @property
    def fields(self) -> dict[str, Any]:
        return {k: value for k, value in vars(self).items() if k not in ("caption", "more")} | dict(self.more)


@dataclass(frozen=True)
class PositionEvent(Event):
    """Announces a position."""

    state: Mapping[str, Any]


@dataclass(frozen=True)
class Started(PositionEvent):
    name = "start"
    game: str
    players: Sequence[str]


@dataclass(frozen=True)
class Moved(PositionEvent):
    name = "move"
    action: Action


@dataclass(frozen=True)
class TakenBack(PositionEvent):
    name = "undo"


@dataclass(frozen=True)
class Reseated(Event):
    name = "players"
    players: Sequence[str]


@dataclass(frozen=True)
class Renamed(Event):
    """The pieces' spoken names may have changed. Its field is the game's own."""

    name = "names"


@dataclass(frozen=True)
class Asked(Event):
    name = "ask"
    # Each has `say` and, for a move, `action`.
    options: Sequence[Mapping[str, Any]]
    kind: Kind
    # None for anybody.
    player: str | None


@dataclass(frozen=True)
class Judged(Event):
    name = "heard"
    text: str
    verdict: Verdict
    # The player whose voice it was.
    speaker: str | None


@dataclass(frozen=True)
class Rested(Event):
    name = "rest"
    reason: Reason


@dataclass(frozen=True)
class Hinted(Event):
    name = "hint"
    action: Action | None
    reason: str


@dataclass(frozen=True)
class Refused(Event):
    """A correction of the position was against the rules."""

    name = "refused"
    field: str | None
    reason: str


@dataclass(frozen=True)
class Ended(Event):
    name = "end"
    winner: str


@dataclass(frozen=True)
class PageServed(Event):
    name = "page"
    url: str
