"""The session's only source of time, so that a test can drive it."""

import queue
import time
from typing import TypeVar

Item = TypeVar("Item")


class Clock:
    """Real time, in seconds. Devices stamp what they report with the same `time.monotonic`."""

    def now(self) -> float:
        return time.monotonic()

    def wait(self, inbox: queue.SimpleQueue[Item], seconds: float) -> Item | None:
        """The next item, or None if none comes in time."""
        try:
            return inbox.get(timeout=seconds)
        except queue.Empty:
            return None
