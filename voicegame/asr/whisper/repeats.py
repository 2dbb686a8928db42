"""Finds where an utterance may be one word said over and over."""

import numpy as np

from voicegame.audio.samples import Samples

# Samples in one step.
_STEP = 160
# In steps of 10 ms: the gap between two words, the shortest and longest word, and what is kept around one.
_GAP, _SHORTEST, _LONGEST, _MARGIN = 15, 12, 100, 12
# The most by which the longest word may exceed the shortest, as a ratio.
_LENGTH_RATIO = 1.5


def repeats(speech: Samples) -> list[Samples]:
    """Its bursts of sound, if there are several and all are about as long. Otherwise none."""
    power = np.square(speech[: len(speech) // _STEP * _STEP]).reshape(-1, _STEP).mean(axis=1)
    loud = np.flatnonzero(power > power.max(initial=0) / 100)
    bursts = np.split(loud, np.flatnonzero(np.diff(loud) > _GAP) + 1)
    if len(bursts) < 2:
        return []
    lengths = [burst[-1] + 1 - burst[0] for burst in bursts]
    if min(lengths) < _SHORTEST or max(lengths) > min(_LONGEST, _LENGTH_RATIO * min(lengths)):
        return []
    return [speech[max(0, burst[0] - _MARGIN) * _STEP : (burst[-1] + _MARGIN) * _STEP] for burst in bursts]
