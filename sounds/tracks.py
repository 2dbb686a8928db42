"""Registering a theme, a bed or a song, and rendering it at its level."""

import zlib

import numpy as np

from sounds.instruments import RATE, fade, mix, noise

# RMS in dBFS, as for the voice. The mixer sets how far below the voice each kind plays.
LEVEL = -23
BED_SECONDS = 16
TRACKS = {}


def track(name):
    def register(recipe):
        TRACKS[name] = recipe
        return recipe

    return register


def render_track(name):
    sound = TRACKS[name](np.random.default_rng(zlib.crc32(name.encode())))
    return sound * min(10 ** (LEVEL / 20) / sound.std(), 0.6 / abs(sound).max())


def looped(sound, seconds):
    """What rings on past the end is folded onto the start, so that the loop has no seam."""
    size = round(seconds * RATE)
    return np.pad(sound, (0, -len(sound) % size)).reshape(-1, size).sum(axis=0)


def ended(sound):
    audible = np.flatnonzero(abs(sound) > abs(sound).max() / 300)
    return fade(sound[: audible[-1]], 0.006, 0.3)


def bed(*parts):
    """A loop of parts, each (gain, sound)."""
    return looped(mix(*((0, gain, sound) for gain, sound in parts)), BED_SECONDS)


def wash(rng, centre, octaves, swells=0, depth=0.0, late=0.0):
    """Noise that swells a whole number of times in a bed. Filtered by FFT, it is periodic already."""
    band = noise(rng, BED_SECONDS, centre, octaves)
    turns = np.arange(len(band)) / len(band)
    # The slow term makes the swells unequal.
    swell = np.sin(np.pi * (swells * turns - late) + 0.5 * np.sin(2 * np.pi * turns)) ** 2
    return band * (1 - depth + depth * swell)


def scattered(rng, count, make):
    """Sounds from `make`, spread unevenly over a bed."""
    starts = (np.arange(count) + rng.uniform(0, 0.8, count)) * BED_SECONDS / count
    return mix(*((start, rng.uniform(0.45, 1), make()) for start in starts))
