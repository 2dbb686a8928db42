"""Cuts speech at its silent blocks, as in "th... th... three"."""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voicegame.audio.samples import Samples

# Samples in one step.
_STEP = 160
# In steps of 10 ms: the shortest block, which is longer than the hush inside "stop", the longest try at a
# word, and what is kept before a word for its soft start.
_BLOCK, _LONGEST_TRY, _LEAD = 17, 30, 14
# A step is part of a burst above these shares of the peak power: of all, and of the last `_RING` steps.
# The first keeps a faint "th", and the second leaves out a room's ring.
_OF_ALL, _OF_RECENT, _RING = 1 / 3000, 1 / 40, 30
_ABOVE_NOISE = 6
# A sound of the voice has this share of the peak amplitude, and lasts so many steps.
_AUDIBLE, _SHORTEST = 0.12, 5


@dataclass(frozen=True)
class Bursts:
    """Speech as the short bursts that it starts with, and what follows them."""

    tries: tuple[Samples, ...]
    # The first burst that is too long for a try, or else the longest.
    word: Samples
    # From just before `word` to the end.
    rest: Samples


def bursts(speech: Samples) -> Bursts:
    spans = _spans(speech)
    if not spans:
        return Bursts((), speech, speech)
    lengths = [min(end - start, _LONGEST_TRY + 1) for start, end in spans]
    place = lengths.index(max(lengths))
    *tries, word = (speech[start * _STEP : end * _STEP] for start, end in spans[: place + 1])
    return Bursts(tuple(tries), word, speech[max(0, spans[place][0] - _LEAD) * _STEP :])


def at_first_block(speech: Samples) -> tuple[Samples, Samples] | None:
    """What comes before the first block, and after it."""
    spans = _spans(speech)
    if len(spans) < 2:
        return None
    cut = (spans[1][0] - _LEAD) * _STEP
    return speech[:cut], speech[cut:]


def has_block(speech: Samples) -> bool:
    return len(_spans(speech)) > 1


def is_hesitant(speech: Samples) -> bool:
    """Whether a block parts two sounds of the voice. A breath or a click is too faint or too short."""
    least = _AUDIBLE * np.abs(speech).max()
    sounds = (
        speech[start * _STEP : end * _STEP] for start, end in _spans(speech) if end - start >= _SHORTEST
    )
    return sum(np.abs(sound).max() >= least for sound in sounds) > 1


def _spans(speech: Samples) -> list[tuple[int, int]]:
    """Where each burst starts and ends, in steps."""
    emphasised = speech[1:] - 0.7 * speech[:-1]
    power = np.square(emphasised[: len(emphasised) // _STEP * _STEP]).reshape(-1, _STEP).mean(axis=1)
    if len(power) < 3:
        return []
    power = np.median(sliding_window_view(np.pad(power, 1), 3), axis=1)
    recent = sliding_window_view(np.pad(power, (_RING, 0)), _RING + 1).max(axis=1)
    least = max(power.max() * _OF_ALL, np.percentile(power, 10) * _ABOVE_NOISE)
    loud = np.flatnonzero(power > np.maximum(least, recent * _OF_RECENT))
    runs = np.split(loud, np.flatnonzero(np.diff(loud) > _BLOCK) + 1)
    return [(int(run[0]), int(run[-1]) + 1) for run in runs if len(run)]
