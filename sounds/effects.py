"""Registering a recipe, and rendering it at its level."""

import zlib

import numpy as np

from sounds import instruments as play
from sounds.instruments import RATE, fade, mix

# Active RMS in dBFS. The voice is at -20.
EVENT, SOFT, CUE = -21, -24, -27
EFFECTS = {}


def effect(name, level=EVENT):
    def register(recipe):
        EFFECTS[name] = recipe, level
        return recipe

    return register


def active_level(sound):
    """RMS in dBFS of the 10 ms frames within 20 dB of the loudest."""
    frame = RATE // 100
    power = (sound[: len(sound) // frame * frame].reshape(-1, frame) ** 2).mean(axis=1)
    return 10 * np.log10(power[power > power.max() / 100].mean())


def render(name):
    recipe, level = EFFECTS[name]
    sound = recipe(np.random.default_rng(zlib.crc32(name.encode())))
    # The next words wait for an effect to end, so it ends when it can no longer be heard.
    audible = np.flatnonzero(abs(sound) > abs(sound).max() / 100)
    sound = fade(sound[: audible[-1]], 0.006, 0.02)
    return sound * 10 ** ((level - active_level(sound)) / 20)


def bubbles(rng, count, seconds, low, high):
    starts = np.linspace(0, seconds, count) + rng.uniform(0, seconds / count / 2, count)
    return mix(*((start, rng.uniform(0.5, 1), play.bubble(rng.uniform(low, high), 0.06)) for start in starts))
