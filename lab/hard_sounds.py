"""Answers that are hard to hear, each in several variants. All are simulated from ordinary recordings."""

from collections.abc import Callable
from functools import partial

import numpy as np
import soxr
from numpy.random import Generator

from lab.acoustics import in_quiet_room, reverberant, shouted, silence
from lab.stretching import by_overlap, by_vocoder
from voicegame.audio.samples import SPEECH_RATE, Samples

Change = Callable[[Samples, Generator], Samples]
# Samples in 10 ms.
_STEP = 160


def word_in(clip: Samples) -> Samples:
    """From the first to the last 10 ms that are within 25 dB of the loudest."""
    power = np.square(clip[: len(clip) // _STEP * _STEP]).reshape(-1, _STEP).mean(axis=1)
    loud = np.flatnonzero(power > power.max() / 300)
    return clip[loud[0] * _STEP : (loud[-1] + 1) * _STEP]


def together(
    first: Samples,
    second: Samples,
    rng: Generator,
    *,
    late: tuple[float, float] = (0, 0),
    softer: tuple[float, float] = (0, 0),
    room: Change = in_quiet_room,
) -> Samples:
    """The second starts `late` seconds after the first, and one is `softer` by decibels. Both are ranges."""
    words = [word / word.std() for word in (word_in(first), word_in(second))]
    words[rng.integers(2)] *= 10 ** (-rng.uniform(*softer) / 20)
    words[1] = np.concatenate([silence(rng.uniform(*late)), words[1]])
    mixed = sum(np.pad(word, (0, max(map(len, words)) - len(word))) for word in words)
    return room(mixed * 0.5 / np.abs(mixed).max(), rng)


def stammered(
    speech: Samples,
    rng: Generator,
    *,
    part: tuple[float, float],
    block: tuple[float, float],
    room: Change = in_quiet_room,
) -> Samples:
    """One to three tries at the word's first `part` seconds, each followed by a silent `block`."""
    word, tries = word_in(speech), []
    for _ in range(rng.integers(1, 4)):
        start = word[: min(round(rng.uniform(*part) * SPEECH_RATE), len(word) * 6 // 10)]
        # No two tries are quite alike.
        start = soxr.resample(start, SPEECH_RATE * rng.uniform(0.95, 1.05), SPEECH_RATE)
        fade = np.minimum(1, np.arange(len(start))[::-1] / rng.uniform(40, 400))
        tries += [start * fade * rng.uniform(0.6, 1.1), silence(rng.uniform(*block))]
    return room(np.concatenate([*tries, speech]), rng)


def clipped(speech: Samples, rng: Generator, *, decibels: float) -> Samples:
    """So far past what the microphone can take."""
    return np.clip(in_quiet_room(_past_full_scale(speech, decibels), rng), -1, 1)


def strained(speech: Samples, rng: Generator) -> Samples:
    """A fifth higher and brighter, as a shout is, and clipped by 18 dB."""
    higher = soxr.resample(speech, SPEECH_RATE * 1.2, SPEECH_RATE)
    return clipped(higher[1:] - 0.6 * higher[:-1], rng, decibels=18)


def clipped_at_48k(speech: Samples, rng: Generator) -> Samples:
    """Clipped by 20 dB in the device, and then turned down and resampled, which ripples the flat tops."""
    loud = np.clip(soxr.resample(_past_full_scale(speech, 20), SPEECH_RATE, 48_000), -1, 1)
    return in_quiet_room(soxr.resample(0.6 * loud, 48_000, SPEECH_RATE), rng)


def saturated(speech: Samples, rng: Generator) -> Samples:
    """An amplifier that is overdriven by 20 dB rounds the tops."""
    return in_quiet_room(0.9 * np.tanh(_past_full_scale(speech, 20)), rng)


def cut_file(speech: Samples, rng: Generator) -> Samples:
    """The recording starts 60 ms late."""
    return speech[round(0.06 * SPEECH_RATE) :]


def cut_word(speech: Samples, rng: Generator, *, seconds: float, fade: float = 0.0) -> Samples:
    """A gate opens so long after the word began, and takes `fade` seconds to do so."""
    rest = word_in(speech)[round(seconds * SPEECH_RATE) :]
    return in_quiet_room(rest * np.minimum(1, np.arange(1, len(rest) + 1) / (1 + fade * SPEECH_RATE)), rng)


def slow(speech: Samples, rng: Generator, *, times: float) -> Samples:
    return in_quiet_room(by_overlap(speech, [0, len(speech)], [0, times * len(speech)]), rng)


def slow_by_vocoder(speech: Samples, rng: Generator) -> Samples:
    return in_quiet_room(by_vocoder(speech, 2), rng)


def drawn_out(speech: Samples, rng: Generator) -> Samples:
    """Two to two and a half times as long, all of it in the loudest part: "twooo"."""
    energy = np.cumsum(np.square(speech, dtype=np.float64))
    first, last = np.searchsorted(energy, [0.15 * energy[-1], 0.9 * energy[-1]])
    more = rng.uniform(1, 1.5) * len(word_in(speech))
    knots = np.array([0, first, last, len(speech)])
    return in_quiet_room(by_overlap(speech, knots, knots + np.array([0, 0, more, more])), rng)


def _past_full_scale(speech: Samples, decibels: float) -> Samples:
    return speech * np.float32(10 ** (decibels / 20) / np.abs(speech).max())


TOGETHER: dict[str, Callable[[Samples, Samples, Generator], Samples]] = {
    "as loud, at the same moment": together,
    "within 3 dB and 0.15 s": partial(together, late=(0, 0.15), softer=(0, 3)),
    "0.15 to 0.3 s apart": partial(together, late=(0.15, 0.3), softer=(0, 3)),
    "in a ringing room": partial(together, late=(0, 0.15), softer=(0, 3), room=reverberant),
}
ALONE: dict[str, dict[str, Change]] = {
    "A stammer": {
        "short tries, blocks of 0.3 to 0.6 s": partial(stammered, part=(0.07, 0.14), block=(0.3, 0.6)),
        "short tries, blocks of 0.6 to 1.2 s": partial(stammered, part=(0.07, 0.14), block=(0.6, 1.2)),
        "long tries": partial(stammered, part=(0.14, 0.25), block=(0.3, 1.2)),
        "in a ringing room": partial(stammered, part=(0.07, 0.2), block=(0.3, 1.2), room=reverberant),
    },
    "A shout": {
        "a tenth higher, clipped by 12 dB": shouted,
        "clipped by 26 dB": partial(clipped, decibels=26),
        "a fifth higher, clipped by 18 dB": strained,
        "clipped by 20 dB at 48 kHz": clipped_at_48k,
        "saturated by 20 dB": saturated,
    },
    "A cut start": {
        "60 ms of the recording": cut_file,
        "60 ms of the word": partial(cut_word, seconds=0.06),
        "60 ms, fading in": partial(cut_word, seconds=0.055, fade=0.01),
        "90 ms of the word": partial(cut_word, seconds=0.09),
    },
    "Slow speech": {
        "1.5 times as long": partial(slow, times=1.5),
        "2.5 times as long": partial(slow, times=2.5),
        "twice, by a vocoder": slow_by_vocoder,
        "the vowel alone": drawn_out,
    },
}
