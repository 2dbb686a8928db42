"""The microphone's sound at 16 kHz, lined up with what the loudspeaker played at the same moment."""

import queue
from collections import deque
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np
import soxr

from voicegame.audio.devices import Device
from voicegame.audio.downmix import Downmixer
from voicegame.audio.echo.subtract import BLOCK
from voicegame.audio.samples import SPEECH_RATE, Samples
from voicegame.runtime.trouble import Trouble

# Devices misstate their delay a little, and an echo must never seem to come before its cause.
_LEAD_SECONDS = 0.06
# The two streams keep their places against each other until their clocks are this far apart.
_SLACK = round(0.04 * SPEECH_RATE)
_PATIENCE = round(0.15 * SPEECH_RATE)
_KEPT = 2 * SPEECH_RATE


class AlignedBlock(NamedTuple):
    heard: Samples
    played: Samples
    at: float
    is_cue: bool


class Microphone:
    def __init__(
        self, name: str | None, *, on_trouble: Callable[[Trouble], None], in_use: Callable[[], bool]
    ) -> None:
        self._blocks: queue.SimpleQueue[tuple[Samples, int, float] | None] = queue.SimpleQueue()
        # Bounded, because nothing empties it while the microphone is gone.
        self._played: deque[tuple[Samples, int, float, bool]] = deque(maxlen=250)
        self._downmixer = Downmixer()
        self.device = Device("input", name, self._capture, on_trouble=on_trouble, in_use=in_use)

    def add_playback(self, samples: Samples, rate: int, at: float, is_cue: bool) -> None:
        self._played.append((samples, rate, at, is_cue))

    def blocks(self) -> Iterator[AlignedBlock]:
        """Yields blocks as they are captured, until `close`."""
        aligner = Aligner()
        while block := self._blocks.get():
            while self._played and self._played[0][2] < block[2] + 0.5:
                aligner.played(*self._played.popleft())
            yield from aligner.heard(self._downmixer.mono(*block[:2]), *block[1:])

    def close(self) -> None:
        self.device.close()
        self._blocks.put(None)

    def _capture(self, block: Samples, rate: int, at: float) -> None:
        self._blocks.put((block.copy(), rate, at))


class Aligner:
    def __init__(self) -> None:
        self._heard, self._played = _Track(), _Track()
        # Where the loudspeaker played more than a cue.
        self._spans: deque[tuple[int, int]] = deque(maxlen=100)
        self._offset = 0

    def played(self, samples: Samples, rate: int, at: float, is_cue: bool) -> None:
        track = self._played
        track.add(samples, rate, at)
        track.drop(max(0, len(track.samples) - _KEPT))
        if not is_cue:
            self._spans.append((round(track.given - len(samples) * SPEECH_RATE / rate), round(track.given)))

    def heard(self, samples: Samples, rate: int, at: float) -> Iterator[AlignedBlock]:
        heard, played = self._heard, self._played
        heard.add(samples, rate, at)
        offset = round((heard.origin + _LEAD_SECONDS - played.origin) * SPEECH_RATE)
        if abs(offset - self._offset) > _SLACK:
            self._offset = offset
        while len(heard.samples) >= BLOCK:
            first = heard.first + self._offset
            start = first - played.first
            missing = start + BLOCK - len(played.samples)
            if 0 < missing < _PATIENCE and len(heard.samples) < _PATIENCE:
                return
            reference = np.zeros(BLOCK, np.float32)
            found = played.samples[max(0, start) : max(0, start + BLOCK)]
            reference[max(0, -start) :][: len(found)] = found
            is_cue = not any(begin < first + BLOCK and first < end for begin, end in self._spans)
            yield AlignedBlock(
                heard.samples[:BLOCK], reference, heard.origin + heard.first / SPEECH_RATE, is_cue
            )
            heard.drop(BLOCK)


class _Track:
    """A stream at `RATE`. Sample number n was in the air at `origin` + n / RATE."""

    def __init__(self) -> None:
        self.samples: Samples = np.zeros(0, np.float32)
        self.first = 0
        self.given = self.origin = 0.0
        self._rate = 0
        self._resampler: Any = None

    def add(self, samples: Samples, rate: int, at: float) -> None:
        if rate != self._rate:
            # "Low" quality is still 16 bits, and holds the sound back half as long.
            self._rate, self._resampler = rate, soxr.ResampleStream(rate, SPEECH_RATE, 1, quality="LQ")
            self.given = self.first + len(self.samples)
        self.origin = at - self.given / SPEECH_RATE
        self.given += len(samples) * SPEECH_RATE / rate
        self.samples = np.concatenate([self.samples, self._resampler.resample_chunk(samples)])

    def drop(self, count: int) -> None:
        self.samples = self.samples[count:]
        self.first += count
