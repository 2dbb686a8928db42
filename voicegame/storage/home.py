"""The home folder as a whole, opened and brought up to today's format."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from voicegame.engine.registry import Games, all_settings
from voicegame.runtime import folders
from voicegame.runtime.private import make_private_folder
from voicegame.runtime.trouble import Trouble
from voicegame.storage.children import Children
from voicegame.storage.migrations import migrate
from voicegame.storage.renaming import Renaming
from voicegame.storage.saves import Saves
from voicegame.storage.settings import SettingsFile
from voicegame.storage.writer import Writer


class Home:
    """The settings, the children and the saves. `defaults` are the values of `settings.json` at the start."""

    def __init__(self, folder: Path, games: Games, report: Callable[[Trouble], None]) -> None:
        folders.close_home_to_others(folder)
        for own in ("players", "saves"):
            make_private_folder(folder / own)
        # A file that stays unreadable is met again and again.
        self.folder, self.games, declared, once = folder, games, all_settings(games), cache(report)
        self.settings = SettingsFile(folder, declared, once)
        self.defaults = self.settings.load()
        self.children = Children(folder, declared, self.defaults, once)
        self.saves = Saves(folder, games, self.children, once)
        self.writer = Writer(self.settings, self.children, self.saves)
        migrate(self.settings, self.saves, self.writer)
        self.renaming = Renaming(self.children, self.saves, once)
        self.renaming.recover()
        self.saves.recover()

    def close(self) -> None:
        self.writer.write(())
        self.saves.close()
