"""Greedy Gator's effects."""

import numpy as np

from sounds import instruments as play
from sounds.effects import CUE, SOFT, bubbles, effect
from sounds.instruments import curve, fade, hertz, mix, noise, room, slide, tune, wobble


@effect("jungle", SOFT)
def _jungle(rng):
    def drum(pitch):
        return slide(curve(0.16, pitch * 1.15, pitch, pitch), (1, 0.4, 0.15)) * np.exp(-22 * play.clock(0.16))

    beats = [(0, 230), (0.18, 310), (0.3, 310), (0.48, 230), (0.72, 310)]
    chirp = fade(slide(curve(0.07, 2300, 3100, 2700)), 0.015, 0.03)
    return mix(
        (0, 0.025, fade(noise(rng, 0.98, 3800, 0.3), 0.1, 0.3)),
        *((start, 1, fade(drum(pitch))) for start, pitch in beats),
        *((start, 0.22, chirp) for start in (0.36, 0.46, 0.8, 0.89)),
    )


@effect("roll")
def _roll(rng):
    t = play.clock(0.6)
    turning = 0.55 + 0.45 * np.cos(2 * np.pi * (11 * t + 7 * t**2))
    rumble = 0.5 * noise(rng, 0.6, 330, 0.6) + slide(curve(0.6, 170, 250), (0.6, 0.6, 0.3))
    return fade(rumble * turning, 0.04, 0.15)


@effect("chomp")
def _chomp(rng):
    """Nom, nom: a cartoon's jaws, with no snap in them."""

    def nom(pitch):
        jaw = play.throat(curve(0.17, pitch, pitch * 0.7), [(curve(0.17, 420, 850, 300), 140, 1)])
        crunch = fade(noise(rng, 0.07, 1500, 0.7), 0.015, 0.05)
        return mix((0, 1, fade(jaw, 0.03, 0.06)), (0.09, 0.3, crunch), (0.11, 0.8, play.wood(260, 0.08)))

    return mix((0, 0.85, nom(170)), (0.23, 1, nom(145)))


@effect("chomp-calm", SOFT)
def _chomp_calm(rng):
    return tune(play.marimba, "G4 D4", 0.16, 0.24)


@effect("splash", SOFT)
def _splash(rng):
    spray = fade(noise(rng, 0.55, 2400, 1) * np.exp(-5.5 * play.clock(0.55)), 0.05, 0.15)
    return mix(
        (0, 1, play.bubble(240, 0.12)), (0.03, 0.65, spray), (0.2, 0.4, bubbles(rng, 7, 0.33, 700, 1500))
    )


@effect("miss")
def _miss(rng):
    """A spring: boing."""
    t = play.clock(0.45)
    pitches = curve(0.45, 360, 290, 270) * (1 + 0.2 * np.exp(-4 * t) * np.sin(2 * np.pi * 15 * t))
    return fade(slide(pitches, (1, 0.5, 0.3, 0.12)) * np.exp(-4 * t), 0.015, 0.12)


@effect("momo")
def _momo(rng):
    """Ooh-ooh: low, round and rising."""

    def ooh(pitch):
        return fade(
            play.throat(curve(0.11, pitch, pitch * 1.45), [(430, 130, 1), (900, 150, 0.25)]), 0.025, 0.05
        )

    return mix((0, 0.85, ooh(290)), (0.14, 1, ooh(330)))


@effect("ziggy")
def _ziggy(rng):
    """Ee-ee-ee-ee: a quick, high giggle."""
    ee = [(430,), (2900,)]
    return mix(*((0.07 * n, 1, play.call(0.05, (820 + 40 * n, 980 + 40 * n), *ee)) for n in range(4)))


@effect("banjo")
def _banjo(rng):
    """One long whoop, from low to high."""
    return play.call(0.29, (260, 300, 520, 900), (380, 500, 700, 950), (850, 1100, 1500))


@effect("noodle")
def _noodle(rng):
    """A low, wobbly hum."""
    return fade(
        play.throat(wobble(curve(0.28, 250, 225), 16, 0.1), [(260, 70, 1), (2100, 200, 0.1)]), 0.02, 0.08
    )


@effect("marmalade")
def _marmalade(rng):
    """Ah-ah-ah: three barks, each lower."""
    ah = [(1150,), (1650,)]
    return mix(*((0.1 * n, 1, play.call(0.07, (560 - 70 * n, 470 - 70 * n), *ah)) for n in range(3)))


@effect("captain", SOFT)
def _captain(rng):
    """A hoarse squawk."""
    pitches = wobble(curve(0.26, 480, 640, 560), 70, 0.12)
    return fade(play.throat(pitches, [(2400, 350, 1), (3400, 300, 0.5)]), 0.02, 0.07)


@effect("feather", SOFT)
def _feather(rng):
    """Three tiny cheeps."""
    return mix(*((0.1 * n, 1, play.chirp(0.055, 3300, 4300)) for n in range(3)))


@effect("sunshine", SOFT)
def _sunshine(rng):
    """Two clear notes, going up."""
    return mix((0, 1, play.chirp(0.11, 2050, 2100)), (0.14, 1, play.chirp(0.15, 2600, 2750)))


@effect("rainbow", SOFT)
def _rainbow(rng):
    """A rolled coo that arches."""
    purr = 0.6 + 0.4 * np.cos(2 * np.pi * 28 * play.clock(0.29))
    return fade(slide(curve(0.29, 640, 1000, 1000, 600), (1, 0.1)) * purr, 0.03, 0.06)


@effect("polly", SOFT)
def _polly(rng):
    """One call: high, rolled and falling."""
    pitches = wobble(curve(0.24, 1300, 1900, 1750, 1450, 1200), 48, 0.07)
    return fade(slide(pitches, (1, 0.3, 0.08)), 0.03, 0.09)


@effect("leap")
def _leap(rng):
    return fade(slide(curve(0.3, 400, 560, 900, 1350), (1, 0.15)), 0.03, 0.08)


@effect("safe")
def _safe(rng):
    return room(rng, tune(play.harp, "F4 A4 C5", 0.02, 0.45), 0.05)


@effect("fruit")
def _fruit(rng):
    return room(rng, tune(play.marimba, "C5 G5 C5 G5 A5 C6", 0.08, 0.24), 0.08)


@effect("tick", CUE)
def _tick(rng):
    return play.marimba(hertz("D6"), 0.05)


@effect("tick-target", CUE)
def _tick_target(rng):
    return tune(play.bell, "C7 G7", 0, 0.06)


@effect("gator")
def _gator(rng):
    """A tuba's waddle, and a hiccup."""
    waddle = tune(play.trumpet, "C3 G3 C3", 0.14, 0.13)
    return mix((0, 1, waddle), (0.45, 1.4, play.chirp(0.09, 420, 900)))
