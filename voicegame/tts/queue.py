"""The one thread that renders speech: first what is wanted now, then what is queued, then guesses."""

import threading
from collections import OrderedDict, deque
from collections.abc import Callable, Sequence

from voicegame.audio.samples import MIX_RATE, Samples
from voicegame.tts.voices import Voice

# A piece of a line, and its speed.
Take = tuple[str, float]

# Kept in memory too, for when the disk takes nothing.
_KEPT_SAMPLES = 60 * MIX_RATE
_MOST_GUESSES = 12


class SynthesisQueue:
    def __init__(self, voice: Voice) -> None:
        self._voice = voice
        self._changed = threading.Condition()
        self._jobs: deque[Callable[[], None]] = deque()
        self._queued: deque[Take] = deque()
        self._guesses: deque[Take] = deque()
        self._kept: OrderedDict[tuple[str | None, Take], Samples] = OrderedDict()
        self._closed = False
        threading.Thread(target=self._work, name="studio", daemon=True).start()

    def run(self, job: Callable[[], None]) -> None:
        """Jobs run in order, before any rendering ahead."""
        with self._changed:
            self._jobs.append(job)
            self._changed.notify_all()

    def prepare(self, takes: Sequence[Take], *, urgent: bool) -> None:
        with self._changed:
            if urgent:
                self._queued = deque(takes)
            else:
                self._guesses = deque(takes[:_MOST_GUESSES])
            self._changed.notify_all()

    def take(self, text: str, speed: float) -> Samples | None:
        """For jobs only."""
        samples = self._kept.pop((self._voice.name, (text, speed)), None)
        if samples is None:
            samples = self._voice.render(text, speed)
        if samples is not None:
            self._kept[self._voice.name, (text, speed)] = samples
            while sum(map(len, self._kept.values())) > _KEPT_SAMPLES:
                self._kept.popitem(last=False)
        return samples

    def finish(self) -> None:
        """Waits a little for the jobs in hand."""
        with self._changed:
            self._changed.wait_for(lambda: not self._jobs, timeout=3)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        self._voice.close()

    def _work(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._closed or self._jobs or self._queued or self._guesses)
                if self._closed:
                    return
                ahead = None if self._jobs else (self._queued or self._guesses).popleft()
            if ahead:
                self.take(*ahead)
            else:
                self._jobs[0]()
                with self._changed:
                    self._jobs.popleft()
                    self._changed.notify_all()
