"""Where an utterance begins and ends, frame by frame. It knows no clock: positions count samples."""

from collections import deque
from dataclasses import dataclass

import numpy as np

from voicegame.asr.vad import FRAME
from voicegame.audio.samples import Samples

_CLEAR_VOICE = 0.7
# After this many frames of silence an utterance may be judged, although the wait is not over.
_PAUSE_FRAMES = 5
# A detector lingers after a word. So many frames at the end count as silence below this share of the peak.
_LINGER_FRAMES, _FAINT = 3, 0.08
# Within an utterance, a frame also needs this share of the highest probability so far.
_SHARE_OF_SUREST = 0.45
# The noise gate looks back so many frames, and opens again after so many without a voice.
_GATE_FRAMES, _GATE_RELEASE_FRAMES = 160, 32
# The ratio of amplitudes by which an utterance's start must pass the gate.
_ABOVE_GATE = 2.0
# A word is held while its level keeps this share of its peak, and this ratio over the room before it.
_HELD_SHARE, _HELD_OVER_ROOM = 0.3, 5.0


@dataclass
class Frame:
    """`FRAME` samples, and what the detectors make of them."""

    # The position of its first sample.
    start: int
    samples: Samples
    # The root mean square.
    level: float
    # The probability of any voice.
    voice: float
    # The rest come a few frames late: the foreground network's mask and probability of a near voice, and
    # the mean power of the frames around, in decibels.
    mask: Samples
    near: float = 0.0
    loudness: float = -120.0


@dataclass(frozen=True)
class Segment:
    """An utterance's frames, with a few from either side and with long pauses cut short."""

    frames: tuple[Frame, ...]
    began: int
    ended: int

    @property
    def clear(self) -> bool:
        """False where the detector was never sure of a voice: a whisper, or a noise."""
        return max(frame.voice for frame in self.frames) >= _CLEAR_VOICE

    @property
    def samples(self) -> Samples:
        return np.concatenate([frame.samples for frame in self.frames])


@dataclass(frozen=True)
class Detection:
    """How an endpointer reads one detector."""

    # The probability at which a frame counts as voiced.
    threshold: float
    # The frames that are kept before and after the voiced ones.
    lead: int
    tail: int
    # For so many frames on end, a word that stays loud goes on although the detector has let go of it.
    held: int = 0


# Low enough for a whisper: the recogniser refuses the noise that this lets in. Silero can be a third of a
# second late on a soft start, and gives up on a shout or a long vowel.
ANY_VOICE = Detection(threshold=0.2, lead=14, tail=5, held=30)
# Whatever is kept around a near voice is somebody else's talk, so little is. A soft start is found late.
NEAR_VOICE = Detection(threshold=0.5, lead=7, tail=4)


class Endpointer:
    """Give it each frame with `step`, watch `silence` and `length`, and `close` the utterance."""

    def __init__(self, detection: Detection) -> None:
        self._detection = detection
        self.began: int | None = None
        self._position = self._ended = self._last_voiced = 0
        self._peak = self._surest = 0.0
        self._lead: deque[Frame] = deque(maxlen=detection.lead)
        self._frames: list[Frame] = []
        self._levels: deque[float] = deque(maxlen=_GATE_FRAMES)
        self._voiced_run = self._unvoiced_run = 0
        # The noise gate's level. Zero while it is open.
        self._gate = 0.0
        # The room's level before the utterance, and the frames since the detector last found a voice.
        self._room, self._undetected = 0.0, 0

    @property
    def silence(self) -> int:
        """Samples since the open utterance last had a voice in it."""
        return self._position - self._ended

    @property
    def length(self) -> int:
        """Samples in the open utterance."""
        return len(self._frames) * FRAME

    @property
    def paused(self) -> bool:
        """From here on `segment` stays the same, unless the voice goes on."""
        return self.began is not None and self.silence >= _PAUSE_FRAMES * FRAME

    def step(self, frame: Frame, probability: float) -> None:
        voiced = probability >= max(self._detection.threshold, _SHARE_OF_SUREST * self._surest)
        self._undetected = 0 if voiced else self._undetected + 1
        voiced = voiced or self._is_held(frame)
        self._voiced_run = self._voiced_run + 1 if voiced else 0
        self._unvoiced_run = 0 if voiced else self._unvoiced_run + 1
        if self._unvoiced_run >= _GATE_RELEASE_FRAMES:
            self._gate = 0.0
        elif self._gate and self.began is None:
            self._gate = _loudest(self._levels)
        self._levels.append(frame.level)

        in_tail = frame.start - self._last_voiced <= self._detection.tail * FRAME
        keep_tail = self.began is not None and in_tail and not self.paused
        self._position = frame.start + FRAME
        if self.began is None and self._voiced_run >= 2 and frame.level >= self._gate * _ABOVE_GATE:
            self.began = frame.start - FRAME
            self._room = min(list(self._levels)[-2 * self._detection.lead :])
        if self.began is not None and voiced and frame.level >= self._gate:
            self._frames += [*self._lead, frame]
            self._lead.clear()
            self._peak = max(self._peak, frame.level)
            lingering = _LINGER_FRAMES * FRAME if frame.level < _FAINT * self._peak else 0
            self._ended, self._last_voiced = max(self._ended, self._position - lingering), frame.start
            self._surest = max(self._surest, probability)
        elif keep_tail:
            self._frames.append(frame)
        else:
            self._lead.append(frame)

    def _is_held(self, frame: Frame) -> bool:
        goes_on = self.began is not None and self._voiced_run > 0 and self._undetected <= self._detection.held
        return goes_on and frame.level > max(_HELD_SHARE * self._peak, _HELD_OVER_ROOM * self._room)

    def segment(self) -> Segment:
        assert self.began is not None
        return Segment(tuple(self._frames), self.began, self._ended)

    def close(self, *, gate: bool = False) -> None:
        """With `gate` the speech goes on and is no answer. Until it stops, only a louder voice counts."""
        if gate:
            self._gate = _loudest(self._levels)
        elif self._gate:
            # What has just passed the gate must not raise it.
            self._levels = deque((min(level, self._gate) for level in self._levels), _GATE_FRAMES)
        self.began, self._frames, self._surest, self._peak = None, [], 0.0, 0.0


def _loudest(levels: deque[float]) -> float:
    """Leaves out the top twentieth, which may be the start of a louder voice."""
    return sorted(levels)[len(levels) * 19 // 20]
