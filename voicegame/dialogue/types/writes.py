"""What the dialogue asks to have stored. Each says only what changed, so that others' changes survive."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from voicegame.engine.counts import GameResult
from voicegame.engine.heard import HeardLines
from voicegame.engine.match import SavedGame
from voicegame.engine.play_entry import PlayEntry
from voicegame.engine.profile import Profile
from voicegame.engine.progress import Progress
from voicegame.engine.settings import Value


@dataclass(frozen=True)
class StoreGame:
    """A game as it stands, with all that follows from it."""

    saved: SavedGame
    is_over: bool = False
    # By name. None takes a result back, with its treasure.
    results: Mapping[str, GameResult | None] = field(default_factory=dict)
    # The id of a saved game whose place it takes.
    replaces: str = ""


@dataclass(frozen=True)
class LeaveGame:
    """Another process may now take this game up."""

    id: str


@dataclass(frozen=True)
class StoreNewChild:
    """The only write that makes a profile, so that no other brings a forgotten child back."""

    profile: Profile


@dataclass(frozen=True)
class StoreChild:
    """With no change at all, it notes that she is playing."""

    name: str
    # None removes her own value.
    settings: Mapping[str, Value | None] = field(default_factory=dict)
    taught: frozenset[str] = frozenset()
    forgets_lessons: bool = False
    # New names for characters, by their keys.
    names: Mapping[str, str] = field(default_factory=dict)
    # By the game's name.
    progress: Mapping[str, Progress] = field(default_factory=dict)

    def applied(self, profile: Profile) -> Profile:
        settings = {
            n: value for n, value in {**profile.settings, **self.settings}.items() if value is not None
        }
        taught = self.taught if self.forgets_lessons else profile.taught | self.taught
        names, progress = {**profile.names, **self.names}, {**profile.progress, **self.progress}
        return replace(profile, settings=settings, taught=taught, names=names, progress=progress)


@dataclass(frozen=True)
class StoreHeard:
    """The wordings that one child has heard by now."""

    name: str
    heard: HeardLines


@dataclass(frozen=True)
class StoreSettings:
    """The machine's own, for `settings.json`."""

    values: Mapping[str, Value]


@dataclass(frozen=True)
class StoreTry:
    """She has tried a word that she is practising. "Go back" does not take that back."""

    name: str
    word: str


@dataclass(frozen=True)
class StorePlay:
    """What an answer, hers or another player's, adds to her log of play."""

    name: str
    entry: PlayEntry


Write = StoreGame | LeaveGame | StoreNewChild | StoreChild | StoreHeard | StoreSettings | StoreTry | StorePlay
