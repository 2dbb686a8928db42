"""Writes every effect beside this file: `python -m sounds.synthesise`.

Good news rises and is in C major; setbacks fall. The witch has the reeds, the sea the bubbles and
the jungle the wood, so that a child can tell whose sound it is before she has learnt what it means.
"""

import zlib
from pathlib import Path

import numpy as np
import soundfile

from sounds import instruments as play
from sounds.instruments import RATE, curve, fade, hertz, mix, noise, room, slide, tune, wobble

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


def _bubbles(rng, count, seconds, low, high):
    starts = np.linspace(0, seconds, count) + rng.uniform(0, seconds / count / 2, count)
    return mix(*((start, rng.uniform(0.5, 1), play.bubble(rng.uniform(low, high), 0.06)) for start in starts))


# Both games


@effect("hello")
def _hello(rng):
    return room(rng, tune(play.marimba, "G4 C5 E5 G5", 0.13, 0.42), 0.15)


@effect("listen", CUE)
def _listen(rng):
    return tune(play.marimba, "E5 A5", 0.055, 0.085)


@effect("heard", CUE)
def _heard(rng):
    return play.bubble(390, 0.08)


@effect("undo")
def _undo(rng):
    """Notes played backwards, like a tape being rewound."""
    return fade(tune(play.harp, "D5 G5 D6", 0.11, 0.2)[round(0.32 * RATE) :: -1], 0.02, 0.03)


@effect("rest", SOFT)
def _rest(rng):
    return room(rng, tune(play.bell, "G5 E5 C5", 0.22, 0.45), 0.1)


@effect("win")
def _win(rng):
    chord = tune(play.horn, "C4 E4 G4 C5", 0, 0.8)
    fanfare = mix((0, 1, tune(play.horn, "G4 C5 E5 G5 E5", 0.13, 0.15)), (0.68, 0.4, chord))
    top = mix((0, 0.7, play.horn(hertz("G5"), 0.8)), (0.1, 0.4, tune(play.bell, "C6 E6 G6 C7", 0.09, 0.45)))
    return room(rng, mix((0, 1, fanfare), (0.68, 1, top)), 0.2)


@effect("loss", SOFT)
def _loss(rng):
    """A sigh that comes to rest on a major chord."""
    sigh = tune(play.flute, "A4 G4 F4", 0.22, 0.28)
    return room(rng, mix((0, 1, sigh), (0.66, 0.5, tune(play.flute, "C4 E4 G4", 0, 0.5))), 0.1)


@effect("step", CUE)
def _step(rng):
    return play.wood(620, 0.07)


# Mermaid Island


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
    return mix((0, 1, whistle), (0.5, 0.9, _bubbles(rng, 3, 0.14, 300, 450)))


@effect("home")
def _home(rng):
    chord = tune(play.bell, "C5 G5 C6 E6", 0.015, 0.55)
    return room(rng, mix((0, 1, tune(play.bell, "F5 A5", 0.11, 0.18)), (0.24, 0.55, chord)), 0.08)


@effect("mermaid", SOFT)
def _mermaid(rng):
    return fade(slide(wobble(curve(0.22, 700, 784, 784, 784), 12, 0.012), (1, 0.3, 0.1)), 0.03, 0.1)


# Greedy Gator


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
        (0, 1, play.bubble(240, 0.12)), (0.03, 0.65, spray), (0.2, 0.4, _bubbles(rng, 7, 0.33, 700, 1500))
    )


@effect("miss")
def _miss(rng):
    """A spring: boing."""
    t = play.clock(0.45)
    pitches = curve(0.45, 360, 290, 270) * (1 + 0.2 * np.exp(-4 * t) * np.sin(2 * np.pi * 15 * t))
    return fade(slide(pitches, (1, 0.5, 0.3, 0.12)) * np.exp(-4 * t), 0.015, 0.12)


@effect("monkey")
def _monkey(rng):
    """Ooh-ooh: low, round and rising."""

    def ooh(pitch):
        return fade(
            play.throat(curve(0.11, pitch, pitch * 1.45), [(430, 130, 1), (900, 150, 0.25)]), 0.025, 0.05
        )

    return mix((0, 0.85, ooh(290)), (0.14, 1, ooh(330)))


@effect("parrot", SOFT)
def _parrot(rng):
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


@effect("tick-safe", CUE)
def _tick_safe(rng):
    return tune(play.bell, "C7 G7", 0, 0.06)


if __name__ == "__main__":
    for name in EFFECTS:
        soundfile.write(Path(__file__).with_name(f"{name}.flac"), render(name), RATE, "PCM_16")
