"""A board's chance and length, from a worker process, so that editing cannot disturb the audio."""

import os
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from voicegame.engine.editor import Design
from voicegame.runtime.supervisor import Supervisor
from voicegame.runtime.workers import Worker, WorkerGone

_SECONDS = 600.0  # Enough for a small and busy computer.
_FAILED = "The chance to win cannot be worked out just now."


@dataclass(frozen=True)
class Job:
    """`reply` gets None for a job that a newer one of its page has replaced."""

    rater: str
    design: Design
    exact: bool
    reply: Callable[[Any, str], None]


class Ratings:
    """Each page has one job at most. The worker lives only while there is work."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._jobs: dict[object, Job] = {}
        # The job that is being worked on, and its worker.
        self._running: tuple[Job, Worker] | None = None
        self._has_thread = False

    def rate(self, page: object, job: Job) -> None:
        with self._lock:
            old = self._jobs.pop(page, None)
            self._jobs[page] = job
            stale = self._running[1] if self._running and self._running[0] is old else None
            if not self._has_thread:
                self._has_thread = True
                Supervisor("board's rating", lambda _: self.close()).start(self._work)
        if old:
            old.reply(None, "")
        if stale:
            stale.close()

    def close(self) -> None:
        with self._lock:
            self._jobs.clear()
            running = self._running
        if running:
            running[1].close()

    def _work(self) -> None:
        while taken := self._take():
            page, job, worker = taken
            try:
                result, refusal = worker.call("rate", job.design, job.exact, timeout=_SECONDS), ""
            except WorkerGone:
                result, refusal = None, _FAILED
            finally:
                worker.close()
            with self._lock:
                if self._jobs.get(page) is job:
                    del self._jobs[page]
                    job.reply(result, refusal)

    def _take(self) -> tuple[object, Job, Worker] | None:
        with self._lock:
            if not self._jobs:
                self._running, self._has_thread = None, False
                return None
            page, job = next(iter(self._jobs.items()))
            worker = Worker("rater", job.rater, os.getpid(), load_seconds=_SECONDS, on_give_up=lambda _: None)
            self._running = job, worker
            return page, job, worker
