"""What the dialogue gives out, to be played in order. Each cue holds all that its readers need."""

from dataclasses import dataclass

from voicegame.dialogue.types.events import Event
from voicegame.dialogue.types.writes import Write
from voicegame.engine.settings import Settings
from voicegame.language.lexicon import NARRATOR_KEY, Role


@dataclass(frozen=True)
class Say:
    """A worded line."""

    key: str
    text: str
    # The text with the family's pronunciations.
    spoken: str
    roles: frozenset[Role] = frozenset([Role.STORY])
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
        return Role.CHAT in self.roles

    @property
    def asks(self) -> bool:
        return Role.QUESTION in self.roles

    @property
    def is_scan(self) -> bool:
        return Role.OPTION in self.roles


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
class Adjusted:
    """The settings in force from here on."""

    settings: Settings


@dataclass(frozen=True)
class Told:
    """She has heard what came before this cue, so that can now be stored."""

    write: Write


@dataclass(frozen=True)
class AwaitRelease:
    """Waits until a press would count again, so that no option goes by while her presses are ignored."""


Cue = Say | Sound | Music | Event | Adjusted | Told | AwaitRelease
