"""The settings file."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from voicegame.engine.players import check_players
from voicegame.engine.settings import NARRATOR, Setting, Settings, show_value
from voicegame.runtime.trouble import Trouble
from voicegame.storage.versioned import VersionedFile

VERSION = 1


class SettingsFile:
    """Holds every setting but the narrator: a silent game would strand a child who is alone next time."""

    def __init__(self, path: Path, known: Mapping[str, Setting], report: Callable[[Trouble], None]) -> None:
        self._stored = [setting for setting in known.values() if setting is not NARRATOR]
        self._file = VersionedFile(path, "settings", VERSION, self._parse, report)

    def load(self) -> Settings:
        return self._file.read() or Settings()

    def keep(self, before: Settings, after: Settings) -> None:
        """Writes only what changed, so that another game's changes survive. Raises OSError."""
        was = self._fields(before)
        if changes := {name: value for name, value in self._fields(after).items() if value != was[name]}:
            self._file.write(self._fields(self.load()) | changes)

    def _fields(self, settings: Settings) -> dict[str, Any]:
        values = {setting.name: settings[setting] for setting in self._stored}
        return values | {"players": settings.players, "taught": sorted(settings.taught)}

    def _parse(self, fields: dict[str, Any]) -> Settings:
        players, taught = fields.get("players", []), fields.get("taught", [])
        if not isinstance(taught, list) or not all(isinstance(lesson, str) for lesson in taught):
            raise ValueError("lessons are a list of names")
        settings = Settings(players=() if players == [] else check_players(players), taught=frozenset(taught))
        for setting in self._stored:
            if setting.name in fields:
                settings = settings.set(setting, show_value(fields[setting.name]))
        return settings
