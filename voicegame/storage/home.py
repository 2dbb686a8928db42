"""The home folder as a whole, opened and brought up to today's format."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from voicegame.dialogue.flow.saved_games import can_resume
from voicegame.engine.profile import Profile
from voicegame.engine.registry import Games, all_settings
from voicegame.language.lexicon import Lexicon
from voicegame.runtime.trouble import Trouble
from voicegame.storage.migrations import migrate
from voicegame.storage.profiles import Profiles
from voicegame.storage.renaming import Renaming
from voicegame.storage.saves import Saves
from voicegame.storage.settings import SettingsFile


class Home:
    """The settings, the profiles and the saves."""

    def __init__(
        self, folder: Path, games: Games, lexicons: Mapping[str, Lexicon], report: Callable[[Trouble], None]
    ) -> None:
        self.folder, declared = folder, all_settings(games)
        self.settings = SettingsFile(folder, declared, report)
        self.profiles = Profiles(folder, declared, report)
        self.saves = Saves(folder, partial(can_resume, games, lexicons), report)
        self._unwritten = migrate(self.settings, self.profiles, self.saves)
        self.renaming = Renaming(folder, self.profiles, self.saves, report)
        self.renaming.recover()

    def children(self) -> list[Profile]:
        """The child who played last comes first."""
        stored = self.profiles.load()
        keys = {profile.key for profile in stored}
        return stored + [profile for profile in self._unwritten if profile.key not in keys]

    def close(self) -> None:
        self.saves.close()
