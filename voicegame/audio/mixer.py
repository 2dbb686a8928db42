"""The mixer: speech and effects follow each other on one timeline, over the music and the ambience."""

import threading
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from voicegame.audio.background import Background, Foreground
from voicegame.audio.samples import MIX_RATE, Content, Samples

_FADE_FRAMES = round(0.03 * MIX_RATE)
# The limiter leaves samples below this share of full scale as they are.
_KNEE = 0.7
# An effect up to this long is a cue: too short to be mistaken for a word.
_LONGEST_CUE_FRAMES = 0.2 * MIX_RATE
# Sound from one side reaches the far ear this much later.
_INTERAURAL_FRAMES = 0.00065 * MIX_RATE


@dataclass
class Clip:
    """Mono sound at `MIX_RATE`, with its place in time and between the ears."""

    samples: Samples
    is_voice: bool
    # Seconds from this clip's start until the next may start, and until `done` is called.
    lasts: float
    done_after: float
    done: Callable[[], None] | None = None
    # From -1, left, to 1, right.
    pan: float = 0.0
    # In frames on the mixer's timeline. The mixer sets it.
    start: int = 0

    @property
    def content(self) -> Content:
        return Content.FOREGROUND if self.is_voice or len(self.samples) > _LONGEST_CUE_FRAMES else Content.CUE


class Mixer:
    """Mixes the voice, effects and background buses to stereo, with a limiter. It is thread-safe."""

    def __init__(self) -> None:
        self.voice_volume = self.effects_volume = 1.0
        self.mono = False
        # Placing also delays the far ear. From loudspeakers, that would only colour the sound.
        self.headphones = False
        self.background = Background()
        # What the last block held.
        self.content = Content.BACKGROUND
        self._lock = threading.Lock()
        self._clips: list[Clip] = []
        self._now = self._next_start = 0
        self._closed = False

    @property
    def is_quiet(self) -> bool:
        return not self._clips and (self._closed or self.background.is_silent)

    @property
    def has_clips(self) -> bool:
        return bool(self._clips)

    @property
    def has_pending_callbacks(self) -> bool:
        return any(clip.done for clip in self._clips)

    def add(self, clip: Clip) -> float:
        """Returns the seconds from the next frame to be mixed to the clip's start."""
        with self._lock:
            if not self._closed:
                clip.start = max(self._now, self._next_start)
                self._next_start = clip.start + round(clip.lasts * MIX_RATE)
                self._clips.append(clip)
                return (clip.start - self._now) / MIX_RATE
        if clip.done:
            clip.done()
        return 0.0

    def close(self) -> None:
        """Nothing will be pulled any more, so every clip is done at once, now and from now on."""
        with self._lock:
            dropped, self._clips, self._closed = self._clips, [], True
        for clip in dropped:
            if clip.done:
                clip.done()

    def interrupt(self) -> None:
        """Fades out what is playing and drops the rest. Each `done` comes with the next pull."""
        with self._lock:
            for clip in self._clips:
                played = self._now - clip.start
                rest = clip.samples[played : played + _FADE_FRAMES] if played > 0 else clip.samples[:0]
                clip.samples = rest * np.linspace(1, 0, len(rest), dtype=np.float32)
                clip.start, clip.done_after = self._now, 0
            self._next_start = self._now

    def pull(self, frames: int) -> Samples:
        """The next frames, in stereo."""
        block = np.zeros((frames, 2), np.float32)
        finished = []
        with self._lock:
            first, self._now = self._now, self._now + frames
            sounding = [clip for clip in self._clips if self._mix(clip, block, first)]
            self.content = max((clip.content for clip in sounding), default=Content.BACKGROUND)
            background = self.background.pull(frames, _foreground(sounding), self.voice_volume)
            if background is not None:
                block += background[:, None]
                if not self.background.is_listening:
                    self.content = Content.FOREGROUND
            elif not self._clips:
                return block
            # After all the mixing, so that a failure in it loses no callback.
            for clip in self._clips:
                if clip.done and self._now >= clip.start + clip.done_after * MIX_RATE:
                    finished.append(clip.done)
                    clip.done = None
            self._clips = [
                clip for clip in self._clips if clip.done or clip.start + len(clip.samples) > self._now
            ]
        for done in finished:
            done()
        return _limited(block)

    def _mix(self, clip: Clip, block: Samples, first: int) -> bool:
        """Adds the clip's part of the block that begins at frame `first`, and says whether it has one."""
        lag = round(_INTERAURAL_FRAMES * clip.pan) if self.headphones and not self.mono else 0
        sounds = False
        for ear, (gain, late) in enumerate(zip(self._gains(clip), (max(lag, 0), max(-lag, 0)), strict=True)):
            start = clip.start + late - first
            piece = clip.samples[max(0, -start) : max(0, len(block) - start)]
            block[max(0, start) :, ear][: len(piece)] += piece * gain
            sounds |= len(piece) > 0
        return sounds

    def _gains(self, clip: Clip) -> Samples:
        """Equal-power panning that never silences a side, because a child may hear with only one ear."""
        angle = np.pi / 4 * (1 + (0.0 if self.mono else 0.75 * clip.pan))
        volume = self.voice_volume if clip.is_voice else self.effects_volume
        return np.array([np.cos(angle), np.sin(angle)], np.float32) * np.float32(volume * 2**0.5)


def _foreground(sounding: list[Clip]) -> Foreground:
    if any(clip.is_voice for clip in sounding):
        return "voice"
    return "effect" if sounding else "nothing"


def _limited(block: Samples) -> Samples:
    size = np.abs(block)
    if size.max() > _KNEE:
        headroom = 0.98 - _KNEE
        loud = size > _KNEE
        block[loud] = np.sign(block[loud]) * (_KNEE + headroom * np.tanh((size[loud] - _KNEE) / headroom))
    return block
