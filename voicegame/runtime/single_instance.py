"""One copy of the program for each device, and a way for a second start to reach the copy that has it.

They meet in files that only this user can read, so nothing listens on a socket.
"""

import hashlib
import json
import os
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from voicegame.runtime import folders
from voicegame.runtime.atomic import write_atomically
from voicegame.runtime.supervisor import Supervisor

Message = Mapping[str, Any]
Answer = Callable[[Message], None]

# A copy that is closing may need a moment to let go.
_CLAIM_SECONDS = 1.0
_POLL_SECONDS = 0.5


class Taken(Exception):
    """Another copy has the device."""

    def __init__(self, lock: Path) -> None:
        self._request = lock.with_suffix(f".{os.getpid()}.request")

    def ask(self, message: Message, seconds: float) -> Message | None:
        """None if that copy does not answer in time."""
        reply, deadline = self._request.with_suffix(".reply"), time.monotonic() + seconds
        _write(self._request, message)
        while (answer := _take(reply)) is None and time.monotonic() < deadline:
            time.sleep(_POLL_SECONDS / 5)
        _take(self._request)
        return answer


class Claims:
    """The devices that this copy has. The system frees them if it is killed."""

    def __init__(self) -> None:
        self._locks: dict[Path, FileLock] = {}

    def claim(self, names: Iterable[str]) -> None:
        """Raises Taken. A cache that cannot be written does not keep her from playing."""
        for name in names:
            path = folders.running() / f"{hashlib.sha256(name.encode()).hexdigest()[:16]}.lock"
            if path in self._locks:
                continue
            lock = FileLock(path, thread_local=False)
            try:
                lock.acquire(timeout=_CLAIM_SECONDS)
            except Timeout:
                raise Taken(path) from None
            except (OSError, NotImplementedError):
                continue
            for stale in (*_beside(path, "request"), *_beside(path, "reply")):
                _take(stale)
            self._locks[path] = lock

    def serve(self, receive: Callable[[Message, Answer], None]) -> None:
        """From now on, `receive` gets what each later start sends. It is called on a thread of its own."""

        def poll() -> None:
            while True:
                time.sleep(_POLL_SECONDS)
                for request in [path for lock in list(self._locks) for path in _beside(lock, "request")]:
                    if (message := _take(request)) is not None:
                        receive(message, partial(_write, request.with_suffix(".reply")))

        Supervisor("watch for a second start", lambda _: None).start(poll)

    def close(self) -> None:
        while self._locks:
            self._locks.popitem()[1].release()


def _beside(lock: Path, kind: str) -> Iterable[Path]:
    return lock.parent.glob(f"{lock.stem}.*.{kind}")


def _write(path: Path, message: Message) -> None:
    with suppress(OSError):
        write_atomically(path, json.dumps(message).encode(), durable=False)


def _take(path: Path) -> Message | None:
    with suppress(OSError):
        content = path.read_bytes()
        path.unlink()
        with suppress(ValueError):
            return dict(json.loads(content))
    return None
