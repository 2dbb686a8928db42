"""Writing a file so that a crash leaves the old one or the new one, never half of either."""

import os
import secrets
import sys
from contextlib import suppress
from pathlib import Path

from voicegame.runtime.locked import retry_if_locked
from voicegame.runtime.private import owner_only

if sys.platform != "win32":
    import fcntl


def write_atomically(path: Path, content: bytes, *, durable: bool = True) -> None:
    """`durable` also survives a power cut, which a cache can do without."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # Not `mkstemp`, which tries names for hours where Windows forbids new files (cpython 66305).
    part = path.with_name(f".{path.name}.{secrets.token_hex(4)}.part")
    try:
        with open(part, "xb", opener=owner_only) as file:
            file.write(content)
            if durable:
                file.flush()
                sync(file.fileno())
        retry_if_locked(lambda: part.replace(path))
    finally:
        retry_if_locked(lambda: part.unlink(missing_ok=True))
    if durable:
        # The rename must reach the disk before whatever is written next.
        sync_folder(path.parent)


def sync(descriptor: int) -> None:
    """Returns once what was written would survive a power cut. Raises OSError."""
    os.fsync(descriptor)
    if sys.platform == "darwin":
        # There `fsync` leaves it in the drive's cache, in any order. A network share refuses this call.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def sync_folder(folder: Path) -> None:
    """For the names of its files. Windows cannot open a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            sync(descriptor)
        finally:
            os.close(descriptor)
