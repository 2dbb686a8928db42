"""Made-up rooms for training: far more than the three real ones, which are among their models."""

import numpy as np
import soxr

from lab.music import RATE


def echoes(real, rng):
    """A room's response without its direct sound: a real one made larger or smaller, or decaying noise."""
    if rng.random() < 0.5:
        whole = soxr.resample(real[rng.integers(len(real))], RATE, RATE * rng.uniform(0.8, 1.2))
        tail = whole[np.abs(whole).argmax() :][:RATE].copy()
        tail *= np.exp(-np.arange(len(tail)) / RATE * rng.uniform(0, 3))
    else:
        times, seconds = np.arange(RATE * 3 // 4) / RATE, rng.uniform(0.2, 0.9)
        sparse = rng.normal(size=len(times)) * (rng.random(len(times)) < 0.03 + (times / 0.06) ** 2)
        dull = np.convolve(sparse, np.hanning(rng.integers(4, 10)), "same")
        tail = sum(
            part / part.std() * 10 ** (-3 * times / (seconds * lasting))
            for part, lasting in ((sparse, 0.7), (dull, 1.1))
        )
    tail[:40] = 0
    return tail / np.linalg.norm(tail)


def response(room, direct_decibels):
    """`room` is from `echoes`, and the decibels are of direct over reflected energy."""
    return np.concatenate([[10 ** (direct_decibels / 20)], room[1:]]).astype(np.float32)


def reverberated(sound, impulse):
    """The sound, and then the room's ring."""
    size = -(-(len(sound) + len(impulse)) // 8192) * 8192
    wet = np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(impulse, size), size)
    return wet[: len(sound) + len(impulse)].astype(np.float32)
