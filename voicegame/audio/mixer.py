"""One timeline on which words and effects follow each other, and overlap only with their tails."""

import threading
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from voicegame.audio.samples import MIX_RATE, Samples

_FADE = round(0.03 * MIX_RATE)
# Below this level the limiter changes nothing.
_KNEE = 0.7
_LONGEST_CUE = 0.2 * MIX_RATE


@dataclass
class Clip:
    samples: Samples
    is_voice: bool
    # Seconds from this clip's start until the next may start, and until `done` is called.
    lasts: float
    done_after: float
    done: Callable[[], None] | None = None
    pan: float = 0.0
    start: int = 0


class Mixer:
    def __init__(self) -> None:
        self.voice_volume = self.effects_volume = 1.0
        self.mono = False
        # Whether the last block held nothing but sounds too short to be taken for a word.
        self.only_cues = True
        self._lock = threading.Lock()
        self._clips: list[Clip] = []
        self._now = self._next_start = 0

    @property
    def is_quiet(self) -> bool:
        return not self._clips

    @property
    def owes_done(self) -> bool:
        return any(clip.done for clip in self._clips)

    def add(self, clip: Clip) -> float:
        """Returns the seconds from the next frame to be mixed to the clip's start."""
        with self._lock:
            clip.start = max(self._now, self._next_start)
            self._next_start = clip.start + round(clip.lasts * MIX_RATE)
            self._clips.append(clip)
            return (clip.start - self._now) / MIX_RATE

    def interrupt(self) -> None:
        with self._lock:
            for clip in self._clips:
                played = self._now - clip.start
                rest = clip.samples[played : played + _FADE] if played > 0 else clip.samples[:0]
                clip.samples = rest * np.linspace(1, 0, len(rest), dtype=np.float32)
                clip.start, clip.done_after = self._now, 0
            self._next_start = self._now

    def pull(self, frames: int) -> Samples:
        """The next frames, in stereo."""
        block = np.zeros((frames, 2), np.float32)
        finished = []
        with self._lock:
            first, self._now = self._now, self._now + frames
            self.only_cues = True
            if not self._clips:
                return block
            for clip in self._clips:
                offset = max(0, clip.start - first)
                piece = clip.samples[max(0, first - clip.start) : max(0, self._now - clip.start)]
                block[offset : offset + len(piece)] += piece[:, None] * self._gains(clip)
                if len(piece) and (clip.is_voice or len(clip.samples) > _LONGEST_CUE):
                    self.only_cues = False
                if clip.done and self._now >= clip.start + clip.done_after * MIX_RATE:
                    finished.append(clip.done)
                    clip.done = None
            self._clips = [
                clip for clip in self._clips if clip.done or clip.start + len(clip.samples) > self._now
            ]
        for done in finished:
            done()
        return _limited(block)

    def _gains(self, clip: Clip) -> Samples:
        """Equal power at every place, and never nothing in one ear: a child may hear with only one."""
        angle = np.pi / 4 * (1 + (0.0 if self.mono else 0.75 * clip.pan))
        volume = self.voice_volume if clip.is_voice else self.effects_volume
        return np.array([np.cos(angle), np.sin(angle)], np.float32) * np.float32(volume * 2**0.5)


def _limited(block: Samples) -> Samples:
    size = np.abs(block)
    if size.max() > _KNEE:
        room = 0.98 - _KNEE
        loud = size > _KNEE
        block[loud] = np.sign(block[loud]) * (_KNEE + room * np.tanh((size[loud] - _KNEE) / room))
    return block
