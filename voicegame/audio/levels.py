"""Finding the loud part of a sound, and normalising speech."""

import numpy as np

from voicegame.audio.samples import Samples

# The effects are made to match this level: -20 dBFS, over the frames within 20 dB of the loudest.
_SPEECH_RMS = 0.1
_HIGHEST_PEAK = 0.5


def loud_span(samples: Samples, rate: int, below_db: float) -> tuple[int, int]:
    """The range of samples from the first to the last 10 ms frame within `below_db` of the loudest."""
    power, size = _power(samples, rate)
    loud = np.flatnonzero(power > power.max(initial=0) * 10 ** (-below_db / 10))
    return (int(loud[0]) * size, int(loud[-1] + 1) * size) if len(loud) else (0, 0)


def normalised(speech: Samples, rate: int) -> Samples:
    """Trimmed of silence, faded at both ends so that it cannot click, and set to the standard level."""
    first, last = loud_span(speech, rate, 45)
    if first == last:
        return speech[:0]
    edge = rate // 100
    speech = speech[max(0, first - edge) : last + edge].copy()
    ramp = np.linspace(0, 1, edge // 2, dtype=np.float32)
    speech[: len(ramp)] *= ramp
    speech[-len(ramp) :] *= ramp[::-1]
    power, _ = _power(speech, rate)
    speech *= min(_SPEECH_RMS / np.sqrt(power[power > power.max() / 100].mean()), 1 / np.abs(speech).max())
    return speech


def peaks_lowered(speech: Samples, rate: int) -> Samples:
    """Turned down smoothly around each high peak, so that speech at one side stays clear of the limiter."""
    size = rate // 200
    peaks = np.abs(np.pad(speech, (size, 2 * size - len(speech) % size))).reshape(-1, size).max(axis=1)
    nearby = np.maximum(np.maximum(peaks[:-2], peaks[1:-1]), peaks[2:])
    gains = _HIGHEST_PEAK / np.maximum(nearby, _HIGHEST_PEAK)
    envelope = np.interp(np.arange(len(speech)), (np.arange(len(gains)) + 0.5) * size, gains)
    return np.asarray(speech * envelope, np.float32)


def _power(samples: Samples, rate: int) -> tuple[Samples, int]:
    size = rate // 100
    frames = samples[: len(samples) // size * size].reshape(-1, size)
    return np.square(frames).mean(axis=1), size
