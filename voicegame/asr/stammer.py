"""Judges a stammer by the word that it ends in. Its tries at that word sound like other words."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from voicegame.asr.bursts import Bursts, at_first_block
from voicegame.asr.result import Recogniser, Recognition
from voicegame.asr.voices.spectrum import HOP, Floats, coarse_power
from voicegame.audio.samples import SPEECH_RATE, Samples
from voicegame.language.choices import Choice

# Seconds. More than this after a short burst is a sentence, whose words carry it.
_LONGEST_REST = 1.6
# The most decibels between the spectra of a try and of the word's start. A "not" is further from a digit.
_ALIKE = 6.5
# A try is compared at so many places, a row of the spectrum apart.
_PLACES = 18
# A burst is no word if it has fewer samples than this, or under this share of the later word's peak,
_SHORTEST_WORD, _FAINTEST_WORD = 1500, 0.12
# or is a hiss, with under this share of its power in so many bands, which reach to 2 kHz.
_LEAST_LOW, _LOW_BANDS = 0.25, 8


class Hearing(NamedTuple):
    """A judgement, and the speech that it is of."""

    found: Recognition
    speech: Samples
    # What came before the word is unexplained, so the answer needs a check.
    after_fragment: bool = False


def judge_past_tries(
    recogniser: Recogniser, speech: Samples, parts: Bursts, choices: Sequence[Choice]
) -> Hearing:
    whole = recogniser.judge(speech, choices)
    # "Um ... two" can sound like "undo".
    halves = at_first_block(speech) if whole.verdict == "confirm" else None
    if halves and recogniser.judge(halves[0], choices).is_filler:
        return Hearing(recogniser.judge(halves[1], choices), halves[1])
    is_phrase = whole.verdict == "accept" and " " in whole.text
    if not parts.tries or is_phrase or len(parts.rest) > _LONGEST_REST * SPEECH_RATE:
        return Hearing(whole, speech)
    is_stammer = all(is_try_at(attempt, parts) for attempt in parts.tries)
    # As in "um ... two" and "not ... Daisy", where the first part is a word.
    if not is_stammer and (whole.verdict == "accept" or whole.unfinished):
        return Hearing(whole, speech)
    rest = recogniser.judge(parts.rest, choices)
    if whole.verdict == "accept" and rest.choice == whole.choice:
        return Hearing(whole if whole.certain else rest, parts.rest)
    # A quick "don't" can pass for a try, so an answer that is found only without the tries is checked.
    if rest.verdict == "accept" or (rest.choice and is_stammer):
        return Hearing(rest, speech, after_fragment=True)
    return Hearing(whole, speech, after_fragment=is_stammer)


def is_try_at(attempt: Samples, later: Bursts) -> bool:
    """Whether it sounds like the start of the later word, or like no word at all."""
    if len(attempt) < _SHORTEST_WORD or np.abs(attempt).max() < _FAINTEST_WORD * np.abs(later.word).max():
        return True
    power = coarse_power(attempt)
    if power[:, :_LOW_BANDS].sum() < _LEAST_LOW * power.sum():
        return True
    tried = _spectrum(attempt)
    length = len(attempt) + _PLACES * HOP
    start = _spectrum(np.pad(later.rest[:length], (2 * HOP, length)))
    return any(_distance(tried, start[place:][: len(tried)]) <= _ALIKE for place in range(_PLACES))


def _spectrum(sound: Samples) -> Floats:
    return coarse_power(sound[1:] - 0.9 * sound[:-1])


def _distance(one: Floats, other: Floats) -> float:
    """In decibels, whatever their levels."""
    first, second = (10 * np.log10(power / (power.max() + 1e-20) + 1e-3) for power in (one, other))
    return float(np.sqrt(np.mean(np.square(first - second))))
