"""Training examples of one voice and of two at once, from the `fit` speakers."""

import numpy as np
import soxr
from numpy.random import Generator

from lab.acoustics import whispered
from lab.corpus import Recording, recordings
from lab.hard_sounds import word_in
from lab.music import music
from lab.stretching import by_overlap, by_vocoder
from lab.word_cuts import words
from voicegame.audio.samples import SPEECH_RATE, Samples

_LENGTH = SPEECH_RATE * 7 // 10


class Examples:
    """Both kinds go through the same rooms and microphones, so only the second voice tells them apart."""

    def __init__(self, rng: Generator, split: str = "fit") -> None:
        self._rng = rng
        sentences = {
            group: _read(recordings(group, split)) for group in ("child", "adult", "reader", "actor")
        }
        single = [*recordings("adult-word", split), *recordings("adult-stray", split)]
        cut = [
            word.samples().copy() for word in (*words("child", split), *recordings("child-word", split) * 3)
        ]
        # Each source with its share, and how much faster, and so higher, it may be played.
        self._sources = (
            (0.55, cut, 1.25),
            (0.12, sentences["child"], 1.2),
            (0.10, sentences["adult"], 1.4),
            (0.10, sentences["reader"], 1.4),
            (0.06, sentences["actor"], 1.4),
            (0.07, [word_in(clip) for clip in _read(single)], 1.4),
        )
        self._talk = [*sentences["reader"], *sentences["actor"]]
        self._noises = _read(recordings("noise", split))
        self._music = [music(5, rng) for _ in range(30)]
        self._rooms = [room[max(0, np.abs(room).argmax() - 16) :] for room in _read(recordings("impulse"))]

    def example(self, *, two: bool) -> Samples:
        rng, start = self._rng, self._rng.uniform(0, 0.12)
        sound = _placed(self._voice(), start)
        if two:
            late = abs(rng.normal(0, 0.13))
            sound = sound + _placed(self._voice(), start + min(late, 0.3)) * _gain(rng.uniform(-5, 5))
        return self._recorded(sound / (sound.std() + 1e-9))

    def _voice(self) -> Samples:
        rng = self._rng
        _, clips, fastest = self._sources[rng.choice(len(self._sources), p=[s[0] for s in self._sources])]
        clip = self._pick(clips)
        if len(clip) > SPEECH_RATE:
            length = rng.integers(SPEECH_RATE // 3, SPEECH_RATE)
            starts = rng.integers(len(clip) - length, size=3)
            clip = max((clip[start:][:length] for start in starts), key=np.std)
        clip = soxr.resample(clip, SPEECH_RATE * rng.uniform(0.9, fastest), SPEECH_RATE, "LQ")
        if (luck := rng.random()) < 0.03:
            clip = by_overlap(clip, [0, len(clip)], [0, len(clip) * rng.uniform(1.3, 2.2)])
        elif luck < 0.05:
            clip = by_vocoder(clip, rng.uniform(1.2, 2))
        elif luck < 0.06:
            clip = whispered(clip, rng)[SPEECH_RATE:-SPEECH_RATE]
        clip = word_in(clip)[:_LENGTH]
        return self._coloured(clip / (clip.std() + 1e-9))

    def _recorded(self, sound: Samples) -> Samples:
        rng = self._rng
        for share, sounds, softer in (
            (0.12, self._talk, (10, 22)),
            (0.12, self._music, (8, 25)),
            (0.2, self._noises, (6, 30)),
        ):
            if rng.random() < share:
                other = self._pick(sounds)
                other = np.resize(other[rng.integers(len(other) // 2) :][:_LENGTH], _LENGTH)
                sound = sound + other / (other.std() + 1e-6) * _gain(-rng.uniform(*softer))
        if rng.random() < 0.45:
            sound = self._ringing(sound)
        sound = sound + rng.standard_normal(_LENGTH, np.float32) * sound.std() * _gain(-rng.uniform(18, 60))
        if rng.random() < 0.1:
            sound = np.clip(sound / np.abs(sound).max() * _gain(rng.uniform(3, 26)), -1, 1)
        if rng.random() < 0.06:
            sound = soxr.resample(soxr.resample(sound, SPEECH_RATE, 8000), 8000, SPEECH_RATE)
        return np.asarray(sound, np.float32)

    def _ringing(self, sound: Samples) -> Samples:
        rng = self._rng
        if rng.random() < 0.4:
            room = self._pick(self._rooms)[:_LENGTH]
            room = soxr.resample(room, SPEECH_RATE * rng.uniform(0.8, 1.25), SPEECH_RATE, "LQ")[:_LENGTH]
        else:
            times = np.arange(SPEECH_RATE // 2) / SPEECH_RATE
            room = rng.normal(size=len(times)) * 10 ** (-3 * times / rng.uniform(0.2, 0.7)) * (times > 0.004)
            room *= _gain(rng.uniform(-12, 4)) / np.linalg.norm(room)
            room[0] = 1
        size = 24_000
        return np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(room.astype(np.float32), size))[:_LENGTH]

    def _coloured(self, sound: Samples) -> Samples:
        return sound[1:] + np.float32(self._rng.uniform(-0.6, 0.6)) * sound[:-1]

    def _pick(self, sounds: list[Samples]) -> Samples:
        return sounds[self._rng.integers(len(sounds))]


def _read(found: list[Recording]) -> list[Samples]:
    return [recording.samples() for recording in found]


def _placed(voice: Samples, seconds: float) -> Samples:
    return np.pad(voice / (voice.std() + 1e-9), (round(seconds * SPEECH_RATE), _LENGTH))[:_LENGTH]


def _gain(decibels: float) -> np.float32:
    return np.float32(10 ** (decibels / 20))
