"""What the dialogue gives out, to be played in order. Each cue holds all that its readers need."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from voicegame.engine.counts import Counts
from voicegame.engine.heard import HeardLines
from voicegame.engine.match import SavedGame
from voicegame.engine.profile import Profile
from voicegame.engine.settings import Settings, Value
from voicegame.language.lexicon import NARRATOR_KEY


@dataclass(frozen=True)
class Say:
    """A worded line."""

    key: str
    text: str
    # The text with the family's pronunciations.
    spoken: str
    # Set where a grown-up reads the line aloud and the game does not: the words that tell her so.
    read_prompt: str = ""
    # Said in its place once a save has failed, where this line promises to keep the game.
    if_unsaved: "Say | None" = None
    # The narrator or a character, by key. Only a character has a name, for captions.
    speaker: str = NARRATOR_KEY
    speaker_name: str = ""
    # For a grown-up who reads it: how to say it.
    acting: str = ""

    @property
    def caption(self) -> str:
        who = f"{self.speaker_name} ({self.acting})" if self.acting else self.speaker_name
        return f"{who}: {self.text}" if self.speaker_name else self.text

    @property
    def by_parent(self) -> bool:
        return bool(self.read_prompt)

    @property
    def is_chat(self) -> bool:
        """Whether it is a question for a grown-up to ask, which the game itself never does."""
        return self.key == "chat"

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
    # The next cue starts together with it.
    overlaps: bool = False


@dataclass(frozen=True)
class Music:
    """What plays in the background from here on, by the names of a game's sounds. It takes no time."""

    # Both of these loop.
    theme: str = ""
    bed: str = ""
    # From 0, at ease, to 1.
    tension: float = 0.0
    # Plays once.
    song: str = ""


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
    """The game in this slot, as it is to be stored. None once it is over."""

    slot: str
    record: SavedGame | None


@dataclass(frozen=True)
class Adjusted:
    """The settings in force from here on."""

    settings: Settings


@dataclass(frozen=True)
class StoreProfile:
    """A child is playing, or has changed. `before` is None for a new one."""

    before: Profile | None
    profile: Profile


@dataclass(frozen=True)
class StoreHeard:
    """The wordings that one child has heard by now."""

    name: str
    heard: HeardLines


@dataclass(frozen=True)
class StoreSettings:
    """Values for `settings.json`: the machine's own, and every child's defaults."""

    values: Mapping[str, Value]


@dataclass(frozen=True)
class StoreResult:
    """A finished game, for one child's record. `won` is None where the game names no winning players."""

    name: str
    game: str
    won: bool | None
    counts: Counts = field(default_factory=Counts)


Cue = Say | Sound | Music | Event | Save | Adjusted | StoreProfile | StoreHeard | StoreSettings | StoreResult
