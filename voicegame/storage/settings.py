"""`settings.json`: the machine's settings, and every child's defaults. A grown-up may edit it."""

import difflib
import json
import re
import unicodedata
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import json5

from voicegame.engine.settings import Setting, Value, show_value
from voicegame.files.filenames import find_file
from voicegame.files.text import MAX_BYTES, decode_text
from voicegame.runtime.printable import printable
from voicegame.runtime.trouble import Trouble
from voicegame.storage.repairs import keep_original, salvaged_settings
from voicegame.storage.versioned import VERSION, VersionedFile

FILE = "settings.json"
# Format 1 kept these here, for the whole machine.
OLD_FIELDS = ("players", "taught")

_MOST_UNREAD = 5
# In letters. json5 takes half a second for so many.
_LONGEST_JSON5 = 8000
_SWITCH_WORDS = {"true": "on", "yes": "on", "1": "on", "false": "off", "no": "off", "0": "off"}


class SettingsFile:
    """A bad value costs only itself: it is named in `problems`, and stays in the file to be fixed."""

    def __init__(
        self, home: Path, declared: Mapping[str, Setting], report: Callable[[Trouble], None]
    ) -> None:
        self._declared = declared
        self._found = find_file(home / FILE)
        self._file = VersionedFile(self._found.path or home / FILE, "settings", dict, report, self._decode)
        # What is wrong with the text that a write would lose.
        self._unread: list[str] = []
        # The file as it was read, if it is more than plain JSON.
        self._typed: bytes | None = None
        self._was_repaired = False
        self.problems: list[str] = []

    @property
    def path(self) -> Path:
        return self._file.path

    def fields(self) -> dict[str, Any]:
        self._unread, self._typed = [], None
        return self._file.read() or {}

    def load(self) -> dict[str, Value]:
        fields = self.fields()
        if fields and self._was_repaired and not self._unread:
            with suppress(OSError):
                self.write(fields)
        settings = {name: value for name, value in fields.items() if name not in ("version", *OLD_FIELDS)}
        values, problems = parse_values(settings, self._declared)
        problems = [f": {problem}" for problem in problems] + self._unread[:_MOST_UNREAD]
        self.problems = [*self._found.warnings, *(printable(f"{self._file.path}{text}") for text in problems)]
        return values

    def keep(self, values: Mapping[str, Value]) -> None:
        """Changes only these, so that another game's changes survive. Raises OSError."""
        self.write(self.fields() | dict(values))

    def write(self, fields: Mapping[str, Any]) -> None:
        """Raises OSError."""
        if self._typed and self._file.path.exists():
            keep_original(self._file.path, self._typed)
        self._file.write(fields, indent=2)
        self._unread, self._typed = [], None

    def _decode(self, raw: bytes) -> dict[str, Any]:
        text = decode_text(raw)
        strict = _pairs(json.loads, text)
        typed = _pairs(json5.loads, text) if strict is None and len(text) <= _LONGEST_JSON5 else strict
        if typed is None and len(raw) > MAX_BYTES:
            raise ValueError("too large to have been typed")
        self._was_repaired = typed is None
        typed, unread = salvaged_settings(text) if typed is None else (typed, [])
        pairs = [(re.sub(r"[\s\u2013-]+", "_", name.strip().lower()), value) for name, value in typed]
        fields = dict(pairs)
        if unread and fields.keys() <= {"version"}:
            raise ValueError("no settings")
        self._unread = [
            f', line {line}: {text[:40]!r} is not understood. Write each setting like "speed": 1.0, '
            "and begin a note with //."
            for line, text in unread
        ] + [
            f": {name[:40]!r} stands twice, and the last one counts. Remove the other."
            for name in dict.fromkeys(name for name, value in pairs if str(value) != str(fields[name]))
        ]
        self._typed = raw if strict is None or self._unread else None
        version = str(fields.get("version")).removesuffix(".0")
        return fields | {"version": int(version) if version.isdecimal() and int(version) else VERSION}


def _pairs(loads: Callable[..., Any], text: str) -> list[tuple[str, Any]] | None:
    """Those of an object, or None for any other text. A dict would hide a name that stands twice."""
    objects = []

    def keep(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        objects.append(list(pairs))
        return dict(pairs)

    with suppress(ValueError, RecursionError):
        if isinstance(loads(text, object_pairs_hook=keep), dict):
            return objects[-1]
    return None


def parse_values(
    fields: Mapping[str, Any], declared: Mapping[str, Setting]
) -> tuple[dict[str, Value], list[str]]:
    """The good values, and what is wrong with each of the others."""
    values, problems = {}, []
    for name, value in fields.items():
        # A keyboard may type full-width letters, and autocorrection may add a full stop.
        text = unicodedata.normalize("NFKC", show_value(value)).strip().removesuffix(".")
        setting = declared.get(name)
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
