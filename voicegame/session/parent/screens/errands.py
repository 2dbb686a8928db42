"""Makes the documents that take long on a thread of its own, so that play does not wait for them."""

import threading
from collections import deque
from collections.abc import Callable

from voicegame.errors import UserError
from voicegame.runtime import log
from voicegame.runtime.supervisor import Supervisor
from voicegame.web.requests import Request

# It may not touch the session or its `Home`. A UserError is a refusal.
Errand = Callable[[], str | bytes]


def fault(error: Exception) -> str:
    """Logs it, and gives the refusal."""
    log.write("A request of the page failed", error)
    return f"Something went wrong. For a bug report, see {log.path()}."


class Errands:
    """One at a time, and none for a page that has stopped waiting. The thread ends when none is left."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._waiting: deque[tuple[Errand, Request]] = deque()
        self._has_thread = False

    def add(self, errand: Errand, request: Request) -> None:
        with self._lock:
            self._waiting.append((errand, request))
            if not self._has_thread:
                Supervisor("making of a document", lambda _: None).start(self._work)
                self._has_thread = True

    def _work(self) -> None:
        while taken := self._take():
            errand, request = taken
            try:
                request.reply(errand() if request.sender.is_open() else "", "")
            except UserError as error:
                request.reply(None, str(error))
            except Exception as error:
                request.reply(None, fault(error))

    def _take(self) -> tuple[Errand, Request] | None:
        with self._lock:
            self._has_thread = bool(self._waiting)
            return self._waiting.popleft() if self._waiting else None
