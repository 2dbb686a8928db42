"""The one restart policy for threads, audio callbacks and worker processes. Every thread starts here.

A part that fails is started again. If it fails again within five minutes it is given up, and its owner
falls back and announces that. Every failure goes to the log.
"""

import threading
import time
from collections.abc import Callable

from voicegame.errors import UserError
from voicegame.runtime import log, memory

RESTART_WINDOW_SECONDS = 300.0


class Supervisor:
    """Applies the restart policy to one part of the program.

    `name` completes "The ... failed". `on_give_up` is called at most once, on the thread that failed, with
    a sentence for the grown-up that names the cause and the log.
    """

    def __init__(self, name: str, on_give_up: Callable[[str], None]) -> None:
        self._name, self._on_give_up = name, on_give_up
        self._lock = threading.Lock()
        self._failed_at: float | None = None
        self._thread: threading.Thread | None = None
        self.gave_up = False

    def start(self, work: Callable[[], object]) -> None:
        """Runs `work` on a thread of its own, and again after a failure, until it returns or is given up."""

        def run() -> None:
            while not self.gave_up:
                try:
                    work()
                    return
                except BaseException as error:  # A library's sys.exit() would end the thread silently.
                    self.record_failure(error)

        self._thread = threading.Thread(target=run, name=self._name, daemon=True)
        self._thread.start()

    def join(self, seconds: float) -> None:
        """Waits for the thread to end. One that is stuck is left behind, and does not hold up the exit."""
        if self._thread:
            self._thread.join(seconds)

    def call(self, work: Callable[[], object]) -> bool:
        """Runs a callback on this thread. False if it failed, or was not run because it is given up."""
        if self.gave_up:
            return False
        try:
            work()
        except Exception as error:
            self.record_failure(error)
            return False
        return True

    def record_failure(self, error: BaseException) -> None:
        """Logs a failure, and gives up if it is the second within the window."""
        with self._lock:
            if self.gave_up:
                return
            before, self._failed_at = self._failed_at, time.monotonic()
            final = self.gave_up = before is not None and self._failed_at - before < RESTART_WINDOW_SECONDS
        log.write(f"The {self._name} failed and is {'given up' if final else 'restarted'}", error)
        if final:
            try:
                self._on_give_up(f"The {self._name} failed ({cause(error)}). See {log.path()}.")
            except Exception as another:
                log.write(f"The fallback for the {self._name} failed", another)


def cause(error: BaseException) -> str:
    """For the screen. It may quote the data that caused the error, so it never goes to the log."""
    if memory.is_exhausted(error):
        return memory.CAUSE
    is_plain = isinstance(error, UserError | log.ReportedError)
    return str(error) if is_plain else f"{type(error).__name__}: {error}"
