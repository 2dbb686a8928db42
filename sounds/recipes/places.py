"""The sea's places. Each has a motif, which is its arrival sound and comes back in its bed."""

import numpy as np

from sounds import instruments as play
from sounds.effects import SOFT, bubbles, effect
from sounds.instruments import call, chirp, creak, curve, fade, hertz, mix, noise, puff, room, tune
from sounds.tracks import bed, scattered, track, wash


def place(kind, times, *washes):
    """Registers both. The bed has the motif `times` over washes, each (gain, arguments of `wash`)."""

    def register(motif):
        def loop(rng):
            far = room(rng, scattered(rng, times, lambda: _varied(rng, motif(rng))), 0.9, 1.2)
            return bed((1 / abs(far).max(), far), *((gain, wash(rng, *shape)) for gain, *shape in washes))

        effect(f"place-{kind}", SOFT)(motif)
        track(f"bed-{kind}")(loop)
        return motif

    return register


def _varied(rng, sound):
    """Played at the speed of another note of the scale, so that it is not taken for an arrival."""
    speed = rng.choice([2 / 3, 3 / 4, 1])
    return np.interp(np.arange(0, len(sound), speed), np.arange(len(sound)), sound)


@place("beach", 3, (0.3, 450, 1, 3, 0.85), (0.16, 2400, 0.8, 3, 0.95, 0.2))
def _beach(rng):
    """Shells clink as a wave draws back."""
    shells = [(0.07 * i, 1, play.wood(rng.uniform(2100, 3000), 0.07)) for i in range(6)]
    return mix((0, 0.3, fade(noise(rng, 0.6, 1500, 1), 0.04, 0.4)), *shells)


@place("kelp", 4, (0.14, 320, 0.7, 2, 0.5), (0.08, 1300, 0.4, 5, 0.9))
def _kelp(rng):
    """Fronds brush by, over hollow stems."""
    swish = fade(noise(rng, 0.24, 1400, 0.4), 0.06, 0.15)
    return mix((0, 0.25, swish), (0.3, 0.25, swish), (0, 1, tune(play.marimba, "A3 E4 A3", 0.17, 0.28)))


@place("coral", 5, (0.1, 500, 0.8, 2, 0.4), (0.025, 4200, 0.3, 7, 0.7))
def _coral(rng):
    return tune(play.steel_pan, "E5 G5 A5 G5", 0.11, 0.28)


@place("wreck", 5, (0.16, 280, 0.7, 3, 0.6))
def _wreck(rng):
    """A timber creaks, and the ship's bell answers."""
    return mix((0, 1, creak(0.38, 110, 50, 110, 70)), (0.33, 0.7, play.bell(hertz("D5"), 0.4)))


@place("rain", 22, (0.2, 3200, 0.9, 2, 0.2), (0.08, 600, 1))
def _rain(rng):
    drops = [(0.045 * i, rng.uniform(0.4, 1), play.bubble(rng.uniform(1200, 2400), 0.035)) for i in range(13)]
    return mix((0, 0.12, fade(noise(rng, 0.65, 3600, 0.6), 0.03, 0.25)), *drops)


@place("ice", 5, (0.1, 950, 0.12, 2, 0.9), (0.07, 1400, 0.1, 3, 0.9), (0.05, 500, 1))
def _ice(rng):
    """Icicles, from the highest down."""
    return mix((0, 0.2, puff(rng, 0.08, 4500)), (0, 1, tune(play.bell, "B7 G7 E7 B6 G6", 0.085, 0.28)))


@place("cave", 7, (0.07, 260, 0.35, 2, 0.4))
def _cave(rng):
    """One drip, and its echoes."""
    return room(rng, mix(*((0.19 * i, 0.55**i, play.bubble(880, 0.07)) for i in range(4))), 0.25, 0.9)


@place("whale", 3, (0.15, 250, 0.6, 2, 0.5))
def _whale(rng):
    song = play.slide(play.wobble(curve(0.68, 230, 290, 440, 470, 400), 6, 0.01), (1, 0.4, 0.15))
    return room(rng, fade(song, 0.04, 0.25), 0.15, 0.6)


@place("seals", 4, (0.2, 600, 1, 5, 0.75), (0.07, 2600, 0.7, 5, 0.9, 0.15))
def _seals(rng):
    """Two barks and a clap of flippers."""
    bark = call(0.15, (300, 390, 270), (650, 950, 600), (1300, 1500))
    return mix(
        (0, 1, bark), (0.21, 1, bark), *((start, 0.6, puff(rng, 0.05, 1600)) for start in (0.46, 0.58))
    )


@place("springs", 20, (0.06, 4500, 0.4, 4, 0.4), (0.08, 400, 0.7))
def _springs(rng):
    rising = [(0.03 * i, 1, play.bubble(420 * 1.09**i * rng.uniform(0.9, 1.1), 0.05)) for i in range(19)]
    return mix((0, 0.15, fade(noise(rng, 0.65, 4800, 0.3), 0.2, 0.2)), *rising)


@place("dolphins", 5, (0.13, 700, 1, 4, 0.6))
def _dolphins(rng):
    """Clicks, then two whistles."""
    clicks = [(0.03 * i, 0.9, play.wood(2400, 0.022)) for i in range(6)]
    return mix(*clicks, (0.2, 1, chirp(0.18, 1900, 3300, 2700)), (0.42, 1, chirp(0.22, 2100, 2600, 3800)))


@place("lighthouse", 2, (0.16, 420, 1, 3, 0.7), (0.05, 1100, 0.25, 2, 0.8))
def _lighthouse(rng):
    """A small foghorn, high and then low."""
    return room(rng, mix((0, 1, play.horn(hertz("E4"), 0.3)), (0.28, 1, play.horn(hertz("C4"), 0.42))), 0.15)


@track("bed-island")
def _island(rng):
    def bird():
        pitch = rng.uniform(2000, 2900)
        return mix(*((0.13 * i, 1, chirp(0.09, pitch, pitch * 1.3, pitch * 1.1)) for i in range(3)))

    return bed(
        (0.2, wash(rng, 500, 1, 3, 0.8)),
        (0.45, scattered(rng, 7, bird)),
        (0.4, scattered(rng, 4, lambda: tune(play.bell, "C6 G6 E6", 0.2, 1))),
        (0.3, scattered(rng, 3, lambda: bubbles(rng, 4, 0.3, 500, 900))),
    )
