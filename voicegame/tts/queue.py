"""The synthesis queue: one thread renders what is wanted now, then the lines to come, then prefetches."""

import threading
from collections import OrderedDict, deque
from collections.abc import Callable, Sequence
from typing import NamedTuple

from voicegame.audio.samples import MIX_RATE, Samples
from voicegame.engine.character import NARRATORS, Timbre
from voicegame.runtime import log
from voicegame.runtime.supervisor import Supervisor
from voicegame.runtime.trouble import Trouble
from voicegame.tts.voices import Voice

# A piece of a line, its speed as a multiple of the usual one, and its speaker's timbre.
SynthesisRequest = tuple[str, float, Timbre]

# Recent speech is cached in memory too, in case the disk cannot be written.
_CACHED_SAMPLES = 60 * MIX_RATE
_MOST_PREFETCHED = 12
_FINISH_SECONDS = 3


class _Job(NamedTuple):
    work: Callable[[], None]
    on_failure: Callable[[], None]


class SynthesisQueue:
    """Runs jobs in order on the synthesis thread, and renders ahead when there are none.

    Once the thread is closed or given up, nothing is rendered and jobs run on the caller's thread.
    """

    def __init__(self, voice: Voice, on_trouble: Callable[[Trouble], None]) -> None:
        self._voice, self._on_trouble = voice, on_trouble
        self._changed = threading.Condition()
        self._jobs: deque[_Job] = deque()
        self._upcoming: deque[SynthesisRequest] = deque()
        self._prefetch: deque[SynthesisRequest] = deque()
        self._cache: OrderedDict[tuple[str | None, SynthesisRequest], Samples] = OrderedDict()
        self._closed = self._ended = False
        Supervisor("synthesis queue", self._give_up).start(self._run)

    def submit(self, work: Callable[[], None], on_failure: Callable[[], None]) -> None:
        """`work` that raises is run again, so it must be able to resume. Else `on_failure` is called."""
        with self._changed:
            self._jobs.append(_Job(work, on_failure))
            self._changed.notify_all()
            ended = self._ended
        if ended:
            self._drain()

    def prepare(self, requests: Sequence[SynthesisRequest], *, urgent: bool) -> None:
        """Replaces the upcoming lines if `urgent`, and otherwise those to prefetch."""
        with self._changed:
            if urgent:
                self._upcoming = deque(requests)
            else:
                self._prefetch = deque(requests[:_MOST_PREFETCHED])
            self._changed.notify_all()

    def render(self, text: str, speed: float, timbre: Timbre = NARRATORS) -> Samples | None:
        """For use inside a job. None if there is no voice."""
        if self._closed:
            return None
        request = text, speed, timbre
        samples = self._cache.pop((self._voice.name, request), None)
        if samples is None:
            samples = self._voice.render(*request)
        if samples is not None:
            self._cache[self._voice.name, request] = samples
            while sum(map(len, self._cache.values())) > _CACHED_SAMPLES:
                self._cache.popitem(last=False)
        return samples

    def finish(self) -> None:
        """Waits a little for the jobs that were submitted."""
        with self._changed:
            self._changed.wait_for(lambda: not self._jobs, timeout=_FINISH_SECONDS)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        self._voice.close()

    def _run(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._closed or self._jobs or self._upcoming or self._prefetch)
                if self._closed:
                    break
                ahead = None if self._jobs else (self._upcoming or self._prefetch).popleft()
            if ahead:
                self.render(*ahead)
            else:
                # The job stays in the queue until it has succeeded, so that a restart takes it up again.
                self._jobs[0].work()
                with self._changed:
                    self._jobs.popleft()
                    self._changed.notify_all()
        self._drain()

    def _give_up(self, why: str) -> None:
        try:
            self.close()
            self._on_trouble(Trouble("voice-lost", f"{why} Only captions go on. Start the game again."))
        finally:
            self._drain()

    def _drain(self) -> None:
        with self._changed:
            jobs, self._jobs, self._ended = self._jobs, deque(), True
            self._changed.notify_all()
        for job in jobs:
            try:
                job.work()
            except Exception as error:
                log.write("A line or an effect was dropped", error)
                job.on_failure()
