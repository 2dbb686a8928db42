"""Writing a file so that a crash leaves the old one or the new one, never half of either."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path

from voicegame.runtime.locked import retry_if_locked


def write_atomically(path: Path, content: bytes, *, durable: bool = True) -> None:
    """`durable` also survives a power cut, which a cache can do without."""
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.", suffix=".part")
    part = Path(name)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(content)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        retry_if_locked(lambda: part.replace(path))
    finally:
        retry_if_locked(lambda: part.unlink(missing_ok=True))
    if durable:
        # The rename must reach the disk before whatever is written next. Windows cannot open a folder.
        with suppress(OSError):
            folder = os.open(path.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)
