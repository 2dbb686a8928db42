"""Mermaid Island's effects."""

import numpy as np

from sounds import instruments as play
from sounds.effects import SOFT, bubbles, effect
from sounds.instruments import RATE, curve, fade, hertz, mix, noise, room, slide, tune, wobble


@effect("waves", SOFT)
def _waves(rng):
    swell = noise(rng, 1, 450, 1) * curve(1, 0.35, 1, 0.7, 0.25, 0.05)
    foam = noise(rng, 1, 2200, 0.8) * curve(1, 0.02, 0.2, 0.6, 0.35, 0.05)
    return fade(swell + foam, 0.04, 0.2)


@effect("spinner")
def _spinner(rng):
    """A pointer flicking past pegs, more and more slowly."""
    starts = np.cumsum(0.03 * 1.17 ** np.arange(10)) - 0.03
    return mix(
        *((start, 1, play.wood(1250 - 330 * start + 70 * (i % 2), 0.06)) for i, start in enumerate(starts))
    )


@effect("stroke")
def _stroke(rng):
    swish = fade(noise(rng, 0.22, 1100, 0.7), 0.05, 0.15)
    return mix((0, 0.25, swish), (0.04, 1, play.bubble(520, 0.1)), (0.13, 0.6, play.bubble(700, 0.08)))


@effect("bridge")
def _bridge(rng):
    return room(rng, tune(play.harp, "C4 E4 G4 A4 C5 D5 E5 G5 A5 C6", 0.05, 0.42), 0.1)


@effect("wand-found")
def _wand_found(rng):
    return room(rng, mix((0, 0.8, play.bell(hertz("B5"), 0.2)), (0.1, 1, play.bell(hertz("E6"), 0.42))), 0.08)


@effect("wand", SOFT)
def _wand(rng):
    sparks = tune(play.bell, "G6 C7 A6 D7 C7 E7 D7 G7 E7 D7 G7 C7 E7 A6", 0.038, 0.22)
    return room(rng, sparks * (1 + 0.3 * np.sin(2 * np.pi * 17 * np.arange(len(sparks)) / RATE)), 0.12, 0.5)


@effect("witch")
def _witch(rng):
    """Hee, hee-hee-hee-hee: high and bouncy, more giggle than menace."""

    def hee(pitch, seconds):
        pitches = wobble(curve(seconds, pitch * 0.9, pitch * 1.06, pitch * 0.88), 24, 0.025)
        voice = play.throat(pitches, [(600, 220, 1), (2100, 260, 0.5), (3000, 300, 0.2)])
        return fade(voice + 0.05 * noise(rng, seconds, 2300, 0.4), 0.025, seconds / 2)

    tail = [(0.25 + 0.125 * i, 1 - 0.1 * i, hee(570 * 0.92**i, 0.1)) for i in range(4)]
    return room(rng, mix((0, 1, hee(600, 0.21)), *tail), 0.08)


@effect("witch-calm", SOFT)
def _witch_calm(rng):
    return tune(play.clarinet, "D4 F4 A4 F4", 0.14, 0.15)


@effect("witch-step")
def _witch_step(rng):
    return tune(play.clarinet, "A3 Bb3", 0.13, 0.13)


@effect("back-to-start")
def _back_to_start(rng):
    whistle = fade(slide(wobble(curve(0.55, 1000, 720, 480, 330), 9, 0.03), (1, 0.12)), 0.05, 0.12)
    return mix((0, 1, whistle), (0.5, 0.9, bubbles(rng, 3, 0.14, 300, 450)))


@effect("home")
def _home(rng):
    chord = tune(play.bell, "C5 G5 C6 E6", 0.015, 0.55)
    return room(rng, mix((0, 1, tune(play.bell, "F5 A5", 0.11, 0.18)), (0.24, 0.55, chord)), 0.08)


@effect("bubbles")
def _bubbles(rng):
    """A giggle of bubbles that bounces up and down."""
    return mix(
        *((0.07 * i, 1, play.bubble(hz, 0.075)) for i, hz in enumerate((1050, 1400, 1050, 1400, 1750)))
    )


@effect("daisy", SOFT)
def _daisy(rng):
    """A slow sigh on a flute."""
    return fade(slide(wobble(curve(0.48, 660, 660, 650, 525, 523, 523), 6, 0.008), (1, 0.15)), 0.04, 0.25)


@effect("coco")
def _coco(rng):
    """Ta-daa, on a trumpet."""
    return mix((0, 1, play.trumpet(hertz("D4"), 0.11)), (0.13, 1, play.trumpet(hertz("G4"), 0.33)))


@effect("halfway")
def _halfway(rng):
    """Half of a scale: it stops on the fifth, with as far again to go."""
    return tune(play.xylophone, "C6 D6 E6 F6 G6 G6", 0.07, 0.2)
