"""The microphone and the loudspeaker that a grown-up has chosen for this machine."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from voicegame.runtime.trouble import Trouble
from voicegame.storage.versioned import VersionedFile

_FLAGS = ("mic", "speaker")


class ChosenDevices:
    """Each name stands under its flag's. One that is missing follows the system's default."""

    def __init__(self, home: Path, report: Callable[[Trouble], None]) -> None:
        self._file = VersionedFile(home / "devices.json", "settings", _parse, report)

    def load(self) -> dict[str, str]:
        return self._file.read() or {}

    def keep(self, flag: str, name: str) -> None:
        """Raises OSError."""
        self._file.write(self.load() | {flag: name}, indent=2)


def _parse(fields: dict[str, Any]) -> dict[str, str]:
    return {flag: name for flag in _FLAGS if isinstance(name := fields.get(flag), str) and name}
