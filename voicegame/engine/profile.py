"""What is known about one child."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from voicegame.engine.progress import Progress
from voicegame.engine.settings import Value

MOST_CHILDREN = 40


@dataclass(frozen=True)
class Profile:
    """Her record of games is kept apart, so that a start never reads it."""

    name: str
    # How the voice should say her name, where the spelling misleads it.
    pronounce: str = ""
    # Only the settings that are her own. The rest follow `settings.json`.
    settings: Mapping[str, Value] = field(default_factory=dict)
    # The lessons that she has been given.
    taught: frozenset[str] = frozenset()
    # A phrase of the lexicon, and her own ways to say it.
    words: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # The sounds in her treasure chest, the newest last.
    treasures: tuple[str, ...] = ()
    # The names that she has given to characters, by their keys.
    names: Mapping[str, str] = field(default_factory=dict)
    # By the game's name.
    progress: Mapping[str, Progress] = field(default_factory=dict)

    @property
    def key(self) -> str:
        return self.name.casefold()

    def with_treasure(self, won: str, lost: str = "") -> "Profile":
        """Either may be empty."""
        kept = (name for name in self.treasures if name != lost or name == won)
        return replace(self, treasures=tuple(dict.fromkeys(filter(None, (*kept, won)))))
