"""What the dialogue gives out, to be performed in order."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from voicegame.engine.match import Record
from voicegame.engine.settings import Settings


@dataclass(frozen=True)
class Say:
    key: str
    text: str
    # The text with the family's pronunciations.
    spoken: str

    @property
    def is_scan(self) -> bool:
        return self.key == "scan.item"

    def for_parent(self, settings: Settings) -> bool:
        """A scan keeps time and a fault cannot wait, so the game always says those itself."""
        return settings.narrator == "parent" and not self.is_scan and not self.key.startswith("trouble.")


@dataclass(frozen=True)
class Sound:
    name: str
    caption: str = ""
    pan: float = 0.0
    pitch: float = 1.0
    # Seconds until the next cue, for sounds that keep time.
    beat: float | None = None


@dataclass(frozen=True)
class Event:
    """One line of the public event stream."""

    name: str
    fields: Mapping[str, Any]


@dataclass(frozen=True)
class Save:
    """Comes just before the event that announces a position. None once the game is over."""

    record: Record | None


@dataclass(frozen=True)
class Adjusted:
    settings: Settings


Cue = Say | Sound | Event | Save | Adjusted
