"""What the speaker and foreground networks learn from: the `fit` speakers, as mel spectra, in many rooms.

Every corpus plays both the near voice and the television, and any of them may be dulled, so that neither
an accent nor a lack of treble marks a television. Only age differs: children are more often near.
"""

import pickle
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soxr

from lab.corpus import recordings
from lab.music import RATE, music
from training.rooms import echoes, response, reverberated
from voicegame.asr.voices.spectrum import BANDS, HOP, WINDOW, mel_power

ROOMS = 64
ROWS_A_SECOND = RATE / HOP
# A faster copy is higher too, and counts as another speaker. It turns a woman into something like a child.
_SPEEDS = {
    "child": (0.88, 0.94, 1.0, 1.07, 1.14),
    "adult": (1.0, 1.12, 1.25),
    "reader": (1.0, 1.12, 1.25),
    "actor": (0.9, 1.0, 1.12, 1.25),
}


@dataclass(frozen=True)
class Piece:
    """Speech whose `rows` first rows have a mean power of 1. The rest is the room's ring."""

    power: np.ndarray
    rows: int
    voice: tuple[str, float]


@dataclass(frozen=True)
class Pool:
    """`lines` and `words` are keyed by corpus and by "dry", "near" or the number of a room to be far in."""

    lines: dict
    words: dict
    music: dict


def load_pool(cache: Path):
    if not cache.exists():
        cache.write_bytes(pickle.dumps(_build(np.random.default_rng(0))))
    return pickle.loads(cache.read_bytes())


def pick(items, rng):
    return items[rng.integers(len(items))]


def colour(rng, decibels):
    """A random microphone or loudspeaker, as a gain for each band."""
    bands = np.linspace(0, 1, BANDS)
    gain = sum(rng.normal(0, decibels / k) * np.cos(np.pi * k * bands) for k in range(1, 6))
    if rng.random() < 0.15:
        gain = gain - np.clip((bands - rng.uniform(0.7, 0.9)) * 1200, 0, 60)
    if rng.random() < 0.2:
        gain = gain - np.clip((rng.uniform(0, 0.12) - bands) * 200, 0, 25)
    return (10 ** (gain / 10)).astype(np.float32)


def noise(rows, rng):
    """Steady noise of a random colour, with a mean power of 1."""
    shape = colour(rng, 3) * 10 ** (rng.uniform(-2, 1) * np.linspace(0, 1, BANDS))
    bins = np.geomspace(1.2, 6, BANDS)
    return (rng.gamma(bins, 1 / bins, (rows, BANDS)) * shape / shape.sum()).astype(np.float32)


def mixed(one, other, rng):
    """Powers add only on average: in a narrow band the phases matter."""
    phase = rng.uniform(-1, 1, one.shape).astype(np.float32) * np.geomspace(1, 0.45, BANDS, dtype=np.float32)
    return one + other + 1.9 * np.sqrt(one * other) * phase


def television(pool, rows, room, rng):
    """Talk with a mean power of about 1 while it sounds, and the row at which it starts."""
    power = np.zeros((rows + 2000, BANDS), np.float32)
    at = first = rng.integers(0, 50)
    corpus = None
    while at < rows:
        if corpus is None or rng.random() < 0.3:
            corpus = rng.choice(["reader", "actor", "adult", "child"], p=[0.35, 0.37, 0.23, 0.05])
        line = pick((pool.words if rng.random() < 0.2 else pool.lines)[corpus, room], rng)
        power[at : at + len(line.power)] += line.power * 10 ** rng.normal(0, 0.2)
        at += line.rows + round(rng.uniform(0.1, 1.6 if rng.random() < 0.9 else 3) * ROWS_A_SECOND)
    return power[:rows], first


def backing(pool, rows, rng):
    piece = pick(pool.music[rng.integers(ROOMS)], rng)
    return np.take(piece, np.arange(rows) + rng.integers(len(piece)), axis=0, mode="wrap")


def _build(rng):
    real = [found.samples() for found in recordings("impulse")]
    rooms = [echoes(real, rng) for _ in range(ROOMS)]
    far = [response(room, rng.uniform(-10, 11)) for room in rooms]
    near = [response(room, rng.uniform(5, 18)) for room in rooms]
    pool = Pool(defaultdict(list), defaultdict(list), {})
    for room, impulse in enumerate(far):
        pool.music[room] = [_piece(music(12, rng), impulse, None).power[:740] for _ in range(3)]
    for corpus, speeds in _SPEEDS.items():
        for recording in recordings(corpus, "fit"):
            whole = _trimmed(recording.samples())
            for speed in speeds:
                sound, voice = soxr.resample(whole, RATE * speed, RATE), (recording.speaker, speed)
                for _ in range(3 if corpus == "reader" else 1):
                    room, start = rng.integers(ROOMS), rng.integers(max(1, len(sound) - 6 * RATE))
                    line = sound[start : start + 6 * RATE]
                    for place, impulse in (("dry", None), ("near", near[room]), (room, far[room])):
                        pool.lines[corpus, place].append(_piece(line, impulse, voice))
                        pool.words[corpus, place].append(_piece(_word(line, rng), impulse, voice))
    return pool


def _levels(sound):
    return np.square(sound[: len(sound) // HOP * HOP]).reshape(-1, HOP).mean(axis=1)


def _trimmed(sound):
    levels = _levels(sound)
    loud = np.flatnonzero(levels > levels.max() / 200)
    return sound[max(0, loud[0] - 3) * HOP : (loud[-1] + 4) * HOP]


def _word(sound, rng):
    """About a word: from a dip in level before a loud moment to a dip after it."""
    levels = _levels(sound)
    middle = pick(np.flatnonzero(levels > levels.max() / 6), rng)
    before, after = rng.integers(6, 18), rng.integers(7, 22 if rng.random() < 0.8 else 50)
    padded = np.pad(levels, 60)
    start = middle - before - 4 + padded[60 + middle - before - 4 :][:8].argmin()
    stop = middle + after - 4 + padded[60 + middle + after - 4 :][:8].argmin()
    return _trimmed(sound[max(0, start) * HOP : (stop + 1) * HOP])


def _piece(sound, impulse, voice):
    rows = len(sound) // HOP + 1
    sound = sound if impulse is None else reverberated(sound, impulse)
    power = mel_power(np.pad(sound, (HOP, WINDOW)))
    return Piece(power / power[:rows].sum(axis=1).mean(), rows, voice)
