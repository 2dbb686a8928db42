"""Where an utterance begins and ends, frame by frame. It knows no clock: positions count samples."""

from collections import deque
from dataclasses import dataclass

import numpy as np

from voicegame.asr.vad import FRAME, VoiceDetector
from voicegame.audio.samples import Samples

_VOICE = 0.2  # Low enough for a whisper. The judge refuses the noise that this lets in.
_CLEAR_VOICE = 0.7
_LEAD_FRAMES = 14  # The detector can be a third of a second late on a soft start.
_TAIL_FRAMES = 5
# It also lingers after a word. Up to this many faint frames at the end count as silence.
_LINGER_FRAMES, _FAINT = 3, 0.08
_DIN_FRAMES = 160
_DIN_ENDS_FRAMES = 32
_ABOVE_DIN = 2.0


@dataclass(frozen=True)
class Segment:
    """`samples` has a little sound from either side, and long pauses cut short."""

    samples: Samples
    began: int
    ended: int
    # False where the detector was never sure: a whisper, or a noise.
    clear: bool


class Endpointer:
    """Give it each `FRAME` samples with `step`, watch `silence` and `length`, and `close` the utterance."""

    def __init__(self) -> None:
        self._detect = VoiceDetector()
        self.position = 0
        self.began: int | None = None
        self._ended = 0
        self._peak = 0.0
        self._lead: deque[Samples] = deque(maxlen=_LEAD_FRAMES)
        self._frames: list[Samples] = []
        self._surest = 0.0
        self._levels: deque[float] = deque(maxlen=_DIN_FRAMES)
        self._voiced_run = self._unvoiced_run = 0
        self._din = 0.0

    @property
    def silence(self) -> int:
        """Samples since the open utterance last had a voice in it."""
        return self.position - self._ended

    @property
    def length(self) -> int:
        return len(self._frames) * FRAME

    @property
    def paused(self) -> bool:
        """From here on `utterance` stays the same, unless the voice goes on."""
        return self.began is not None and self.silence >= _TAIL_FRAMES * FRAME

    def step(self, frame: Samples) -> None:
        level = (float(frame @ frame) / FRAME) ** 0.5
        chance = self._detect(frame, level)
        voiced = chance >= max(_VOICE, 0.45 * self._surest)
        self._voiced_run = self._voiced_run + 1 if voiced else 0
        self._unvoiced_run = 0 if voiced else self._unvoiced_run + 1
        if self._unvoiced_run >= _DIN_ENDS_FRAMES:
            self._din = 0.0
        elif self._din and self.began is None:
            self._din = _loudest(self._levels)
        self._levels.append(level)

        keep_tail = self.began is not None and not self.paused
        self.position += FRAME
        if self.began is None and self._voiced_run >= 2 and level >= self._din * _ABOVE_DIN:
            self.began = self.position - 2 * FRAME
        if self.began is not None and voiced and level >= self._din:
            self._frames += [*self._lead, frame]
            self._lead.clear()
            self._peak = max(self._peak, level)
            lingering = _LINGER_FRAMES * FRAME if level < _FAINT * self._peak else 0
            self._ended = max(self._ended, self.position - lingering)
            self._surest = max(self._surest, chance)
        elif keep_tail:
            self._frames.append(frame)
        else:
            self._lead.append(frame)

    def utterance(self) -> Segment:
        assert self.began is not None
        return Segment(np.concatenate(self._frames), self.began, self._ended, self._surest >= _CLEAR_VOICE)

    def close(self, *, din: bool = False) -> None:
        """With `din` the talk goes on, like a television's. Until it stops, only a louder voice counts."""
        if din:
            self._din = _loudest(self._levels)
        elif self._din:  # What was just said over the din is no measure of it.
            self._levels = deque((min(level, self._din) for level in self._levels), _DIN_FRAMES)
        self.began, self._frames, self._surest, self._peak = None, [], 0.0, 0.0


def _loudest(levels: deque[float]) -> float:
    """Leaves out the top twentieth, which may be the start of a louder voice."""
    return sorted(levels)[len(levels) * 19 // 20]
