"""The settings file."""

from collections.abc import Callable
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from voicegame.engine.settings import ADJUSTABLE, Settings, check_players, show_value
from voicegame.runtime.trouble import Trouble
from voicegame.storage.versioned import VersionedFile

VERSION = 1
# The grown-up may not be there next time, and a silent game would strand the child.
_FORGOTTEN = "narrator"


class SettingsFile:
    def __init__(self, path: Path, report: Callable[[Trouble], None]) -> None:
        self._file = VersionedFile(path, "settings", VERSION, _parse, report)

    def load(self) -> Settings:
        return self._file.read() or Settings()

    def keep(self, before: Settings, after: Settings) -> None:
        """Writes only what changed, so that another game's changes survive. Raises OSError."""
        changes = {name: value for name, value in asdict(after).items() if value != getattr(before, name)}
        changes.pop(_FORGOTTEN, None)
        if changes:
            settings = replace(self.load(), **changes)
            fields = asdict(settings) | {"taught": sorted(settings.taught)}
            del fields[_FORGOTTEN]
            self._file.write(fields)


def _parse(fields: dict[str, Any]) -> Settings:
    players, taught = fields.get("players", []), fields.get("taught", [])
    if not isinstance(taught, list) or not all(isinstance(lesson, str) for lesson in taught):
        raise ValueError("lessons are a list of names")
    settings = Settings(players=() if players == [] else check_players(players), taught=frozenset(taught))
    for name in ADJUSTABLE:
        if name in fields and name != _FORGOTTEN:
            settings = settings.set(name, show_value(fields[name]))
    return settings
