"""`settings.json`: the machine's settings, and every child's defaults. A grown-up may edit it."""

import difflib
import re
import shutil
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from voicegame.engine.settings import Setting, Value, show_value
from voicegame.runtime.trouble import Trouble
from voicegame.storage.typed_json import read_typed_json
from voicegame.storage.versioned import VERSION, VersionedFile

FILE = "settings.json"
# Format 1 kept these here, for the whole machine.
OLD_FIELDS = ("players", "taught")

_SWITCH_WORDS = {"true": "on", "yes": "on", "1": "on", "false": "off", "no": "off", "0": "off"}


class SettingsFile:
    """A bad value costs only itself: it is named in `problems`, and stays in the file to be fixed."""

    def __init__(
        self, home: Path, declared: Mapping[str, Setting], report: Callable[[Trouble], None]
    ) -> None:
        self._declared = declared
        self._file = VersionedFile(home / FILE, "settings", dict, report, self._decode)
        self._unread = ""
        self.problems: list[str] = []

    def fields(self) -> dict[str, Any]:
        return self._file.read() or {}

    def load(self) -> dict[str, Value]:
        fields = {
            name: value for name, value in self.fields().items() if name not in ("version", *OLD_FIELDS)
        }
        values, problems = parse_values(fields, self._declared)
        if self._unread:
            problems.append(f'{self._unread[:40]!r} is not understood. Write each setting like "speed": 1.0.')
        self.problems = [f"{self._file.path}: {problem}" for problem in problems]
        return values

    def keep(self, values: Mapping[str, Value]) -> None:
        """Changes only these, so that another game's changes survive. Raises OSError."""
        self.write(self.fields() | dict(values))

    def write(self, fields: Mapping[str, Any]) -> None:
        """Raises OSError."""
        if self._unread:
            shutil.copy(self._file.path, self._file.spare_path("damaged"))
        self._file.write(fields, indent=2)
        self._unread = ""

    def _decode(self, raw: bytes) -> dict[str, Any]:
        typed, unread = read_typed_json(raw)
        fields = {re.sub(r"[\s-]+", "_", name.strip().lower()): value for name, value in typed.items()}
        if unread and fields.keys() <= {"version"}:
            raise ValueError("no settings")
        self._unread = unread
        version = str(fields.get("version")).removesuffix(".0")
        return fields | {"version": int(version) if version.isdecimal() and int(version) else VERSION}


def parse_values(
    fields: Mapping[str, Any], declared: Mapping[str, Setting]
) -> tuple[dict[str, Value], list[str]]:
    """The good values, and what is wrong with each of the others."""
    values, problems = {}, []
    for name, value in fields.items():
        setting, text = declared.get(name), show_value(value).strip()
        if setting is None:
            close = difflib.get_close_matches(name[:40], declared, n=1)
            problems.append(
                f"{name[:40]!r} is no setting. " + (f"Did you mean {close[0]!r}?" if close else "Remove it.")
            )
        elif setting.kept_by == "nobody":
            problems.append(f"{name!r} is never stored. Remove it, and give --{name} each time.")
        else:
            if isinstance(setting.default, bool):
                text = _SWITCH_WORDS.get(text.lower(), text)
            try:
                values[name] = setting.parse(text)
            except ValueError as error:
                problems.append(f"{name!r} cannot be {text[:40]!r}: {error}.")
    return values, problems
