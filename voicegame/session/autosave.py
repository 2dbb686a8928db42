"""Writes down moves and settings as they go by. A disk that refuses never stops play."""

from collections.abc import Callable

from voicegame.dialogue.cues import Adjusted, Cue, Save
from voicegame.engine.settings import Settings
from voicegame.runtime.trouble import Trouble
from voicegame.storage.saves import Saves
from voicegame.storage.settings import SettingsFile


class Autosave:
    def __init__(
        self, saves: Saves, preferences: SettingsFile, settings: Settings, report: Callable[[Trouble], None]
    ) -> None:
        self._saves, self._preferences, self._report = saves, preferences, report
        self.settings = settings
        self._warned = False

    def show(self, cue: Cue) -> None:
        try:
            if isinstance(cue, Save):
                self._saves.keep(cue.record)
            elif isinstance(cue, Adjusted):
                before, self.settings = self.settings, cue.settings
                self._preferences.keep(before, cue.settings)
        except OSError as error:
            if not self._warned:
                self._warned = True
                fix = "Free some space, or set VOICEGAME_HOME to a folder that can be written."
                self._report(Trouble("cannot-save", f"Nothing can be saved: {error.strerror}. {fix}"))
