"""Keeping the computer's other accounts out of a file or a folder."""

import os
import stat
from contextlib import suppress
from pathlib import Path

_OTHERS = stat.S_IRWXG | stat.S_IRWXO


def owner_only(path: str, flags: int) -> int:
    """An `opener` for `open`. A file that it makes is closed to others from its first byte."""
    return os.open(path, flags, stat.S_IRUSR | stat.S_IWUSR)


def close_to_others(path: Path) -> bool:
    """True if that has changed anything, which on Windows and a FAT drive it does not. Raises OSError."""
    mode = stat.S_IMODE(path.stat().st_mode)
    if not mode & _OTHERS:
        return False
    path.chmod(mode & ~_OTHERS)
    return not path.stat().st_mode & _OTHERS


def make_private_folder(folder: Path) -> None:
    """Whoever then writes there meets any failure again, and reports it."""
    with suppress(OSError):
        # On Windows, `mkdir(0o700)` by an administrator would lock the user's own programs out.
        folder.mkdir(parents=True, exist_ok=True)
        close_to_others(folder)
