"""The synthesis queue: one thread renders what is wanted now, and ahead of time when nothing is."""

import threading
import time
from collections import OrderedDict, deque
from collections.abc import Callable, Iterable
from enum import IntEnum, auto
from typing import NamedTuple

from voicegame.audio.samples import MIX_RATE, Samples
from voicegame.engine.character import Character
from voicegame.runtime import log
from voicegame.runtime.supervisor import Supervisor
from voicegame.runtime.trouble import Trouble
from voicegame.tts.voices import Cancelled, Voice

# Recent speech is cached in memory too, in case the disk cannot be written.
_CACHED_SAMPLES = 60 * MIX_RATE
_FINISH_SECONDS = 3
# A television never stops talking, so guesses wait for no longer than an answer takes.
_LONGEST_HOLD_SECONDS = 4.0
# The time that one sitting spends on fixed lines. The next goes on with the rest.
_FIXED_SECONDS = 30.0


class Request(NamedTuple):
    """A piece of a line. `speed` is a multiple of the usual one."""

    text: str
    speed: float
    who: Character


class Need(IntEnum):
    """Why lines are rendered ahead, the most urgent first."""

    # The rest of the reply that is playing.
    COMING = auto()
    # The replies that her answer may bring.
    LIKELY = auto()
    # Lines that never change, and may be needed at any time.
    FIXED = auto()


class _Job(NamedTuple):
    work: Callable[[], None]
    on_failure: Callable[[], None]


class _Rendering(NamedTuple):
    request: Request
    # None inside a job.
    need: Need | None
    cancel: threading.Event


class SynthesisQueue:
    """Runs jobs in order on the synthesis thread, and renders ahead when there are none.

    A rendering is cancelled when something else is needed sooner, and begins again later. Once the thread
    is closed or given up, nothing is rendered and jobs run on the caller's thread.
    """

    def __init__(self, voice: Voice, on_trouble: Callable[[Trouble], None]) -> None:
        self._voice, self._on_trouble = voice, on_trouble
        self._changed = threading.Condition()
        self._jobs: deque[_Job] = deque()
        self._ahead: dict[Need, deque[Request]] = {need: deque() for need in Need}
        self._rendering: _Rendering | None = None
        self._cache: OrderedDict[tuple[str | None, Request], Samples] = OrderedDict()
        self._held_until: float | None = None
        # The lighter engines render a line about as fast as the tick before it plays.
        self._fixed_seconds_left = _FIXED_SECONDS if voice.name == "kokoro" else 0.0
        self._closed = self._ended = False
        Supervisor("synthesis queue", self._give_up).start(self._run)

    @property
    def has_jobs(self) -> bool:
        return bool(self._jobs)

    def submit(
        self, work: Callable[[], None], on_failure: Callable[[], None], first: Request | None = None
    ) -> None:
        """`work` that raises is run again, so it must be able to resume. Else `on_failure` is called.

        `first` is what it will render first.
        """
        with self._changed:
            self._jobs.append(_Job(work, on_failure))
            # A job that renders nothing can wait for a line that is certain to be needed.
            if (now := self._rendering) and now.need and (first or now.need != Need.COMING):
                self._make_way_for(first, Need.COMING)
            self._changed.notify_all()
            ended = self._ended
        if ended:
            self._drain()

    def prepare(self, need: Need, requests: Iterable[Request]) -> None:
        """Replaces those with the same need."""
        missing = deque(request for request in dict.fromkeys(requests) if not self._has(request))
        with self._changed:
            self._ahead[need] = missing
            if missing:
                self._make_way_for(missing[0], need)
            self._changed.notify_all()

    def cancel_job(self) -> None:
        """Stops the running job's rendering. The job is run again, and may then find that it is needless."""
        with self._changed:
            if self._rendering and not self._rendering.need:
                self._rendering.cancel.set()

    def hold(self, is_held: bool) -> None:
        """While it is held, only what is certain to be needed is rendered."""
        with self._changed:
            if is_held == (self._held_until is not None):
                return
            self._held_until = time.monotonic() + _LONGEST_HOLD_SECONDS if is_held else None
            # A likely line is left to finish, because her answer may need it at once.
            if is_held and self._rendering and self._rendering.need == Need.FIXED:
                self._rendering.cancel.set()
            self._changed.notify_all()

    def ready(self, request: Request) -> Samples | None:
        """What needs no rendering. For any thread."""
        samples = self._cache.get((self._voice.name, request))
        return self._voice.cached(*request) if samples is None else samples

    def render(self, request: Request) -> Samples | None:
        """For use inside a job. None if there is no voice. Raises `Cancelled`, which runs the job again."""
        with self._changed:
            self._rendering = rendering = _Rendering(request, None, threading.Event())
        return self._render(rendering)

    def finish(self) -> None:
        """Waits a little for the jobs that were submitted."""
        with self._changed:
            self._changed.wait_for(lambda: not self._jobs, timeout=_FINISH_SECONDS)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        self._voice.close()

    def _make_way_for(self, request: Request | None, need: Need) -> None:
        """Cancels what is being rendered, unless it is more urgent, or is this very request."""
        if (now := self._rendering) and need <= (now.need or Need.COMING):
            if now.request == request:
                self._rendering = now._replace(need=need)
            else:
                now.cancel.set()

    def _has(self, request: Request) -> bool:
        return (self._voice.name, request) in self._cache or self._voice.has(*request)

    def _render(self, rendering: _Rendering) -> Samples | None:
        request = rendering.request
        try:
            samples = None if self._closed else self._cache.get((self._voice.name, request))
            if samples is None and not self._closed:
                samples = self._voice.render(*request, cancel=rendering.cancel)
        finally:
            with self._changed:
                self._rendering = None
        if samples is not None and rendering.need != Need.FIXED:
            self._cache[self._voice.name, request] = samples
            while sum(map(len, self._cache.values())) > _CACHED_SAMPLES:
                self._cache.popitem(last=False)
        return samples

    def _run(self) -> None:
        while not self._closed:
            with self._changed:
                need = self._most_urgent()
                if not (need or self._jobs or self._closed):
                    self._changed.wait(self._seconds_held() or None)
                    continue
                if need:
                    source = self._ahead[need]
                    self._rendering = rendering = _Rendering(source.popleft(), need, threading.Event())
            if need:
                self._render_ahead(rendering, source)
            elif self._jobs:
                self._do_job()
        self._drain()

    def _most_urgent(self) -> Need | None:
        """None if a job comes first, or nothing is due."""
        allowed = {
            Need.COMING: True,
            Need.LIKELY: not self._seconds_held(),
            Need.FIXED: self._held_until is None and self._fixed_seconds_left > 0,
        }
        return next((need for need in Need if allowed[need] and self._ahead[need] and not self._jobs), None)

    def _seconds_held(self) -> float:
        return max(0.0, self._held_until - time.monotonic()) if self._held_until else 0.0

    def _render_ahead(self, rendering: _Rendering, source: deque[Request]) -> None:
        began = time.monotonic()
        try:
            self._render(rendering)
        except Cancelled:
            source.appendleft(rendering.request)
        if rendering.need == Need.FIXED:
            self._fixed_seconds_left -= time.monotonic() - began

    def _do_job(self) -> None:
        """The job stays in the queue until it has succeeded, so that a restart takes it up again."""
        try:
            self._jobs[0].work()
        except Cancelled:
            return
        with self._changed:
            self._jobs.popleft()
            self._changed.notify_all()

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
