"""Writing a file so that a crash leaves the old one or the new one, never half of either."""

import os
import tempfile
from pathlib import Path

from voicegame.runtime.locked import retry_if_locked


def write_atomically(path: Path, content: bytes, *, durable: bool = False) -> None:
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
