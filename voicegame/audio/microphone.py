"""The microphone's sound at 16 kHz, lined up with what the loudspeaker played at the same moment."""

import queue
from collections import deque
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np
import soxr

from voicegame.audio.devices import Device
from voicegame.audio.downmix import Downmixer
from voicegame.audio.echo.linear import BLOCK
from voicegame.audio.samples import SPEECH_RATE, Content, Samples
from voicegame.runtime.trouble import Trouble

# Devices misreport their latency a little, so the reference is advanced: an echo must never precede it.
_LEAD_SECONDS = 0.06
# The streams are realigned only once their clocks have drifted this far apart.
_REALIGN_SAMPLES = round(0.04 * SPEECH_RATE)
# A microphone block waits this long for its reference, and then goes on with silence in its place.
_LONGEST_WAIT_SAMPLES = round(0.15 * SPEECH_RATE)
# Waking a thread costs more than its work, so sound is gathered for this long: less than a word lasts.
_BATCH_SECONDS = 0.19
_GAP_SECONDS = 0.02
_HISTORY_SAMPLES = 2 * SPEECH_RATE


class AlignedBlock(NamedTuple):
    """32 ms from the microphone, with what was played at the same time: the echo canceller's reference."""

    heard: Samples
    played: Samples
    # In seconds, by time.monotonic().
    at: float
    content: Content


class Microphone:
    """The input device. Its callback only queues, and `batches` does the work on the caller's thread."""

    def __init__(
        self,
        name: str | None,
        *,
        on_trouble: Callable[[Trouble], None],
        in_use: Callable[[], bool],
        is_urgent: Callable[[], bool],
    ) -> None:
        """While `is_urgent`, each block is handed over as it comes."""
        self._is_urgent = is_urgent
        self._held: list[tuple[Samples, float]] = []
        # The rate and the channels of what is held, and when it ends.
        self._form, self._next_at = (0, 0), 0.0
        self._batches: queue.SimpleQueue[tuple[Samples, int, float] | None] = queue.SimpleQueue()
        # Bounded, because nothing empties it while the microphone is gone.
        self._played: deque[tuple[Samples, int, float, Content]] = deque(maxlen=250)
        self.device = Device("input", name, self._capture, on_trouble=on_trouble, in_use=in_use)

    def add_playback(self, samples: Samples, rate: int, at: float, content: Content) -> None:
        self._played.append((samples, rate, at, content))

    def batches(self) -> Iterator[list[AlignedBlock]]:
        """Yields blocks as they are captured, until `close`."""
        aligner, downmixer = _Aligner(), Downmixer()
        while batch := self._batches.get():
            while self._played and self._played[0][2] < batch[2] + 0.5:
                aligner.add_played(*self._played.popleft())
            yield list(aligner.add_heard(downmixer.mono(*batch[:2]), *batch[1:]))

    def close(self) -> None:
        self.device.close()
        self._batches.put(None)

    def _capture(self, block: Samples, rate: int, at: float) -> None:
        # A stream that was opened again, or has lost frames, does not follow on.
        if self._held and (self._form != (rate, block.shape[1]) or abs(at - self._next_at) > _GAP_SECONDS):
            self._hand_over()
        self._held.append((block.copy(), at))
        self._form, self._next_at = (rate, block.shape[1]), at + len(block) / rate
        if self._is_urgent() or self._next_at - self._held[0][1] >= _BATCH_SECONDS:
            self._hand_over()

    def _hand_over(self) -> None:
        held, self._held = self._held, []
        self._batches.put((np.concatenate([block for block, _ in held]), self._form[0], held[0][1]))


class _Aligner:
    """Resamples both streams, and pairs them by their timestamps."""

    def __init__(self) -> None:
        self._heard, self._played = _Track(), _Track()
        # The ranges of samples in which more than background was played.
        self._spans: deque[tuple[int, int, Content]] = deque(maxlen=100)
        self._offset = 0

    def add_played(self, samples: Samples, rate: int, at: float, content: Content) -> None:
        track = self._played
        track.add(samples, rate, at)
        track.drop(max(0, len(track.samples) - _HISTORY_SAMPLES))
        if content > Content.BACKGROUND:
            begin = round(track.total - len(samples) * SPEECH_RATE / rate)
            self._spans.append((begin, round(track.total), content))

    def add_heard(self, samples: Samples, rate: int, at: float) -> Iterator[AlignedBlock]:
        heard, played = self._heard, self._played
        heard.add(samples, rate, at)
        offset = round((heard.origin + _LEAD_SECONDS - played.origin) * SPEECH_RATE)
        if abs(offset - self._offset) > _REALIGN_SAMPLES:
            self._offset = offset
        while len(heard.samples) >= BLOCK:
            first = heard.first + self._offset
            start = first - played.first
            missing = start + BLOCK - len(played.samples)
            if 0 < missing < _LONGEST_WAIT_SAMPLES and len(heard.samples) < _LONGEST_WAIT_SAMPLES:
                return
            reference = np.zeros(BLOCK, np.float32)
            found = played.samples[max(0, start) : max(0, start + BLOCK)]
            reference[max(0, -start) :][: len(found)] = found
            overlapping = (held for begin, end, held in self._spans if begin < first + BLOCK and first < end)
            content = max(overlapping, default=Content.BACKGROUND)
            yield AlignedBlock(
                heard.samples[:BLOCK], reference, heard.origin + heard.first / SPEECH_RATE, content
            )
            heard.drop(BLOCK)


class _Track:
    """A stream's recent samples, from number `first`. Sample n has the time `origin` + n / SPEECH_RATE."""

    def __init__(self) -> None:
        self.samples: Samples = np.zeros(0, np.float32)
        self.first = 0
        self.total = self.origin = 0.0
        self._rate = 0
        self._resampler: Any = None

    def add(self, samples: Samples, rate: int, at: float) -> None:
        if rate != self._rate:
            # "Low" quality is still 16 bits, and has half the latency.
            self._rate, self._resampler = rate, soxr.ResampleStream(rate, SPEECH_RATE, 1, quality="LQ")
            self.total = self.first + len(self.samples)
        self.origin = at - self.total / SPEECH_RATE
        self.total += len(samples) * SPEECH_RATE / rate
        self.samples = np.concatenate([self.samples, self._resampler.resample_chunk(samples)])

    def drop(self, count: int) -> None:
        self.samples = self.samples[count:]
        self.first += count
