"""Which files in the home are the game's, and changing words in one so that nothing else of it changes."""

import codecs
import os
import re
import stat
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from voicegame.errors import UserError
from voicegame.runtime.atomic import write_atomically
from voicegame.runtime.locked import retry_if_locked
from voicegame.storage.versioned import MAX_BYTES

# Where Syncthing keeps earlier versions of all that is in the home.
VERSIONS = ".stversions"
FOLDERS = ("players", "saves", "boards", "chapters")

# What file managers, sync tools and editors put before and after the name of a copy.
_COPY = (
    r"(?:copy of |[._#~]*)(?:{})"
    r"(?: \d+| ?\(.*\)| - \w+| copy|(?-i:-[A-Z])[\w-]*|\.sync-conflict\S*|~\d\S*){{0,3}}"
)
_NAMES = {
    **{folder: _COPY.format(folder) for folder in FOLDERS},
    "words": _COPY.format("words") + r"\.(ya?ml|txt)\b.*",
    "settings": _COPY.format("settings") + r"\.json\b.*",
    "devices": _COPY.format("devices") + r"\.json\b.*",
}
_MARKS = {codecs.BOM_UTF8: "utf-8", codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}


def kind_of(name: str) -> str:
    """The game's folder or file that has this name in the home, or that it is a copy of. Else empty."""
    return next((kind for kind, pattern in _NAMES.items() if re.fullmatch(pattern, name, re.IGNORECASE)), "")


def is_guarded(path: Path) -> bool:
    """A link may lead out of the home, and a file that is read-only is meant to stay as it is."""
    return path.is_symlink() or not path.stat().st_mode & stat.S_IWUSR


def read_text(path: Path) -> str:
    """Empty for what is too large to be the game's. Raises OSError."""
    return _read(path)[0]


def rewrite(path: Path, change: Callable[[str], str]) -> bool:
    """False if it stays as it was. Raises OSError.

    It keeps its encoding, its line ends and its mode, and its time, which says who played last.
    """
    before, (text, mark, encoding) = path.stat(), _read(path)
    # With a NUL it is some program's own file, which other letters would spoil.
    if is_guarded(path) or not text or "\0" in text or (changed := change(text)) == text:
        return False
    try:
        content = mark + changed.encode(encoding, "surrogateescape")
    except UnicodeError:
        return False
    write_atomically(path, content)
    path.chmod(stat.S_IMODE(before.st_mode))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    return True


def first_that_loads(load: Callable[[Path], object], text: str, *changed: str) -> str:
    """Or the text as it is, if only that can be used. `load` raises UserError."""

    def loads(trial: str) -> bool:
        # A virus scanner may still hold the trial.
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, suppress(UserError):
            (path := Path(folder) / "trial.yaml").write_bytes(trial.encode(errors="replace"))
            load(path)
            return True
        return False

    return changed[0] if changed[0] == text or not loads(text) else next(filter(loads, changed), text)


def _read(path: Path) -> tuple[str, bytes, str]:
    """The text, its byte order mark, and an encoding that gives each byte back, even where it is wrong."""
    raw = retry_if_locked(path.read_bytes) if path.stat().st_size <= MAX_BYTES else b""
    mark = next((mark for mark in _MARKS if raw.startswith(mark)), b"")
    try:
        # A damaged file may end in the middle of a letter.
        codecs.getincrementaldecoder(encoding := _MARKS.get(mark, "utf-8"))().decode(raw)
        return raw[len(mark) :].decode(encoding, "surrogateescape"), mark, encoding
    except UnicodeError:
        return raw.decode("cp1252", "surrogateescape"), b"", "cp1252"
