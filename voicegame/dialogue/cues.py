"""What the dialogue gives out, to be played in order. Each cue holds all that its readers need."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from voicegame.engine.match import Record
from voicegame.engine.settings import Settings


@dataclass(frozen=True)
class Say:
    """A worded line."""

    key: str
    text: str
    # The text with the family's pronunciations.
    spoken: str
    # Set where a grown-up reads the line aloud and the game does not: the words that tell her so.
    read_prompt: str = ""

    @property
    def by_parent(self) -> bool:
        return bool(self.read_prompt)

    @property
    def is_scan(self) -> bool:
        return self.key == "scan.item"


@dataclass(frozen=True)
class Sound:
    """An effect. `pan` goes from -1 on the left to 1, and `pitch` is a factor."""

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
    caption: str = ""

    @property
    def announces_position(self) -> bool:
        return "state" in self.fields

    @property
    def is_ask(self) -> bool:
        return self.name == "ask"


@dataclass(frozen=True)
class Save:
    """The game as it is to be stored. None once it is over."""

    record: Record | None


@dataclass(frozen=True)
class Adjusted:
    """A change of settings."""

    before: Settings
    settings: Settings


Cue = Say | Sound | Event | Save | Adjusted
