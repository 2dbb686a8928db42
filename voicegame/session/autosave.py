"""Autosave: stores moves and settings as their cues are played."""

from collections.abc import Callable

from voicegame.dialogue.cues import Adjusted, Cue, Save
from voicegame.runtime.trouble import Trouble
from voicegame.storage.saves import Saves
from voicegame.storage.settings import SettingsFile


class Autosave:
    """A failed write is reported once, and never stops play."""

    def __init__(self, saves: Saves, settings_file: SettingsFile, report: Callable[[Trouble], None]) -> None:
        self._saves, self._settings_file, self._report = saves, settings_file, report
        self._warned = False

    def show(self, cue: Cue) -> None:
        try:
            if isinstance(cue, Save):
                self._saves.keep(cue.record)
            elif isinstance(cue, Adjusted):
                self._settings_file.keep(cue.before, cue.settings)
        except OSError as error:
            if not self._warned:
                self._warned = True
                fix = "Free some space, or set VOICEGAME_HOME to a folder that can be written."
                self._report(Trouble("cannot-save", f"Nothing can be saved: {error.strerror}. {fix}"))
