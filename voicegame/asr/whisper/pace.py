"""Brings slow, drawn-out speech to an ordinary pace, at the same pitch."""

import numpy as np

from voicegame.asr.voices.spectrum import coarse_power
from voicegame.audio.samples import SPEECH_RATE, Samples

# Seconds. Shorter speech is not slow, and longer speech is a sentence.
_SHORTEST, _LONGEST = 0.7, 3.0
# The spectrum of slow speech moves by less than this many decibels in so many rows of 16 ms.
_MOST_CHANGE, _SPAN = 6.5, 4
_FASTER = 2
# In samples: the pieces that are joined, and how far one may move to fit the one before.
_PIECE, _SLACK = 480, 80


def is_slow(speech: Samples) -> bool:
    """`speech` must be trimmed, since silence does not change either."""
    if not _SHORTEST <= len(speech) / SPEECH_RATE <= _LONGEST:
        return False
    power = coarse_power(speech)
    steady = power[2:] + power[1:-1] + power[:-2]
    levels = 10 * np.log10(steady / (steady.max() + 1e-20) + 1e-4)
    return bool(np.sqrt(np.square(levels[_SPAN:] - levels[:-_SPAN]).mean(axis=1)).mean() < _MOST_CHANGE)


def quickened(speech: Samples) -> Samples:
    """Half as long, by waveform-similarity overlap-add."""
    step, length = _PIECE // 2, len(speech) // _FASTER
    padded = np.pad(speech, (step + _SLACK, 3 * _PIECE))
    out, taken = np.zeros(length + 2 * _PIECE, np.float32), _SLACK - step
    for at in range(0, length + step, step):
        near = at * _FASTER
        fits = np.correlate(padded[near:][: _PIECE + 2 * _SLACK], padded[taken + step :][:_PIECE])
        taken = near + int(fits.argmax())
        out[at:][:_PIECE] += padded[taken:][:_PIECE] * np.hanning(_PIECE)
    return out[step:][:length]
