"""Autosave: stores moves, settings and profiles as their cues are played."""

from collections.abc import Callable

from voicegame.dialogue.types.cues import Cue, Save, StoreHeard, StoreProfile, StoreResult, StoreSettings
from voicegame.runtime.trouble import Trouble
from voicegame.storage.home import Home


class Autosave:
    """A failed write is reported once, and never stops play."""

    def __init__(self, home: Home, report: Callable[[Trouble], None]) -> None:
        self._home, self._report = home, report
        self._warned = False
        # Whether the last attempt to save the game failed.
        self.failing = False

    def show(self, cue: Cue) -> None:
        home = self._home
        try:
            match cue:
                case Save(slot, record):
                    self.failing = True
                    home.saves.keep(slot, record)
                    self.failing = False
                case StoreSettings(values):
                    home.settings.keep(values)
                case StoreProfile(before, profile):
                    home.profiles.keep(before, profile)
                case StoreHeard(name, heard):
                    home.profiles.keep_heard(name, heard)
                case StoreResult(name, game, won, counts):
                    home.profiles.add_result(name, game, won, counts)
        except OSError as error:
            if not self._warned:
                self._warned = True
                fix = "Free some space, or set VOICEGAME_HOME to a folder that can be written."
                self._report(Trouble("cannot-save", f"Nothing can be saved: {error.strerror}. {fix}"))
