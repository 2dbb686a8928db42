"""A lock between processes that leaves no file behind."""

import os
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout


class Lock:
    def __init__(self, path: Path) -> None:
        self._path, self._lock = path, FileLock(path)

    def acquire(self, seconds: float) -> bool:
        """False if another process still has it after so long."""
        try:
            self._lock.acquire(timeout=seconds, poll_interval=0.01)
        except Timeout:
            return False
        except (OSError, NotImplementedError):
            pass  # A read-only home can still be played from.
        return True

    def release(self) -> None:
        # Removed while it is held, so that nobody can lock a file that is about to go.
        if self._lock.is_locked:
            with suppress(OSError):
                self._path.unlink()
            self._lock.release()

    def is_taken(self) -> bool:
        """By another process. A file that a killed one has left is removed."""
        if not os.path.lexists(self._path):
            return False
        is_free = self.acquire(0)
        self.release()
        return not is_free
