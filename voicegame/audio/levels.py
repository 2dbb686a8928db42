"""Finding the loud part of a sound, and normalising speech."""

import numpy as np

from voicegame.audio.samples import Samples

# The effects are made to match this level: -20 dBFS, over the frames within 20 dB of the loudest.
_SPEECH_RMS = 0.1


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


def _power(samples: Samples, rate: int) -> tuple[Samples, int]:
    size = rate // 100
    frames = samples[: len(samples) // size * size].reshape(-1, size)
    return np.square(frames).mean(axis=1), size
