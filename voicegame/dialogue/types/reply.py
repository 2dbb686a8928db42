"""What one input has brought."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from voicegame.dialogue.types.cues import Cue
from voicegame.dialogue.types.events import Event, PositionEvent
from voicegame.dialogue.types.question import Waiting
from voicegame.dialogue.types.writes import Write


@dataclass(frozen=True)
class Reply:
    """The writes are done first, then the cues are played, and then comes the wait."""

    writes: Sequence[Write]
    cues: Sequence[Cue]
    # None once the sitting is over.
    waiting: Waiting | None
    # The kinds of event among the cues.
    events: frozenset[type[Event]] = frozenset()
    # Why a field of the page was not taken, by the field's name.
    problems: Mapping[str, str] = field(default_factory=dict)

    @property
    def is_news(self) -> bool:
        return has_position(self.events)


def has_position(events: Iterable[type[Event]]) -> bool:
    return any(issubclass(kind, PositionEvent) for kind in events)
