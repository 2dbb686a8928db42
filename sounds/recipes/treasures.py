"""The treasure chest, and the sounds that a child collects in it."""

import numpy as np

from sounds import instruments as play
from sounds.effects import SOFT, effect
from sounds.instruments import (
    call,
    chirp,
    clock,
    creak,
    curve,
    fade,
    hertz,
    mix,
    noise,
    puff,
    room,
    slide,
    tune,
    wobble,
)


def treasure(name, level=SOFT + 2):
    return effect(f"treasure-{name}", level)


def at(starts, sound, gain=1):
    return [(start, gain, sound) for start in starts]


@effect("chest")
def _chest(rng):
    shine = tune(play.bell, "E6 G6 C7", 0.05, 0.35)
    return mix(
        (0, 0.6, play.wood(900, 0.05)),
        (0, 1, creak(0.42, 50, 90, 170)),
        (0.42, 1, play.wood(330, 0.09)),
        (0.48, 0.5, shine),
    )


@treasure("music-box")
def _music_box(rng):
    melody = tune(play.bell, "E6 G6 C7 G6 A6 F6 D6 B6 C7", 0.2, 0.6)
    return mix((0, 1, melody), (0, 0.5, tune(play.bell, "C5 F5 C5", 0.8, 0.7)))


@treasure("owl")
def _owl(rng):
    hoots = mix((0, 1, chirp(0.05, 400, 420)), (0.02, 1, chirp(0.4, 400, 440, 390)))
    long = fade(slide(wobble(curve(0.8, 410, 430, 390, 340), 13, 0.015), (1, 0.08)), 0.08, 0.45)
    return room(rng, mix((0, 1, hoots), (0.75, 0.7, chirp(0.14, 380, 410)), (1, 1, long)), 0.35, 0.6)


@treasure("frog", SOFT)
def _frog(rng):
    def croak(seconds, *pitches):
        return call(seconds, pitches, (600, 800), (1700, 2100)) * np.sin(np.pi * 42 * clock(seconds)) ** 4

    ribbit = mix((0, 1, croak(0.17, 170, 190)), (0.21, 1, croak(0.12, 220, 300)))
    return mix(*at((0, 0.6), ribbit), (1.25, 0.9, play.bubble(300, 0.14)), (1.3, 0.15, puff(rng, 0.3, 2400)))


@treasure("train")
def _train(rng):
    starts = np.cumsum(0.24 * 0.91 ** np.arange(9)) - 0.24
    chuffs = [(start, 0.5 if i % 2 else 0.8, puff(rng, 0.14, 1100, 1)) for i, start in enumerate(starts)]

    def toot(seconds):
        return tune(play.flute, "E5 G5 Bb5", 0, seconds) + 0.25 * fade(noise(rng, seconds, 2200, 0.5))

    return mix(*chuffs, (1.45, 0.5, toot(0.22)), (1.74, 0.5, toot(0.6)))


@treasure("rain")
def _rain(rng):
    taps = [
        (rng.uniform(0, 2), rng.uniform(0.2, 1), play.wood(rng.uniform(700, 2600), 0.03)) for _ in range(110)
    ]
    return fade(mix((0, 0.2, noise(rng, 2.2, 3000, 1)), *taps), 0.02, 0.6)


@treasure("drum")
def _drum(rng):
    boom = mix((0, 1, play.drum(205, 0.5)), (0, 0.2, puff(rng, 0.06, 900)))
    return room(
        rng, mix(*at((0, 0.4, 1.3), boom), *at((0.8, 0.92, 1.04, 1.16), play.drum(280, 0.16), 0.6)), 0.3
    )


@treasure("whistle")
def _whistle(rng):
    pitches = wobble(curve(1.5, 600, 900, 1700, 1800, 1000, 620, 800, 2000), 7, 0.015)
    return fade(slide(pitches, (1, 0.08)) + 0.04 * noise(rng, 1.5, 2000, 0.6), 0.03, 0.1)


@treasure("cat")
def _cat(rng):
    def purr(seconds, rate, centre):
        return fade(noise(rng, seconds, centre, 0.6) * np.sin(np.pi * rate * clock(seconds)) ** 6, 0.03, 0.2)

    miaow = call(0.7, (520, 760, 720, 620, 470), (700, 1100, 1500, 900, 600), (2800, 2400, 1900, 1300))
    return mix((0, 0.7, purr(0.8, 25, 330)), (0.85, 0.5, purr(0.6, 22, 420)), (1.5, 1, miaow))


@treasure("clock")
def _clock(rng):
    ticks = [(0.3 * i, 1, play.wood(850 if i % 2 else 1300, 0.06)) for i in range(6)]
    return mix(*ticks, (1.8, 0.5, play.bell(hertz("A5"), 0.65)))


@treasure("spring")
def _spring(rng):
    def boing(pitch, seconds):
        pitches = wobble(curve(seconds, pitch, pitch * 1.5, pitch * 1.7), 19, 0.13)
        return fade(slide(pitches, (1, 0.7, 0.5, 0.3, 0.2)) * np.exp(-3 * clock(seconds) / seconds))

    return mix((0, 1, boing(200, 0.5)), (0.5, 1, boing(250, 0.4)), (0.88, 1, boing(320, 0.8)))


@treasure("bee")
def _bee(rng):
    pitches = wobble(curve(2, 215, 250, 225, 270, 235, 205, 260, 220), 9, 0.015)
    wings = slide(pitches, [n**-0.7 for n in range(1, 20)])
    return fade(wings * curve(2, 0.4, 1, 0.5, 0.3, 1, 0.6, 0.2), 0.03, 0.3)


@treasure("cuckoo")
def _cuckoo(rng):
    cuckoo = mix((0, 1, chirp(0.14, 700, 740, 730)), (0.23, 1, chirp(0.27, 590, 595, 580)))
    return room(rng, mix(*at((0, 0.72, 1.44), cuckoo)), 0.3, 0.5)


@treasure("bicycle")
def _bicycle(rng):
    strikes = mix(*at(0.036 * np.arange(6), play.bell(2350, 0.12), 0.7), (0.21, 1, play.bell(2350, 0.7)))
    return mix(*at((0, 0.55), strikes))


@treasure("popcorn")
def _popcorn(rng):
    def pop():
        return mix((0, 1, play.bubble(rng.uniform(450, 1000), 0.03)), (0, 0.4, puff(rng, 0.025, 1800)))

    starts = [0, 0.35, 0.55, *rng.triangular(0.6, 1.3, 1.9, 24), 2.15]
    return mix(*((start, rng.uniform(0.6, 0.9), pop()) for start in starts))


@treasure("rocket")
def _rocket(rng):
    roar = [
        (0.75 + 0.16 * i, 0.5 * 0.8**i, fade(noise(rng, 0.5, 350 * 1.4**i, 0.6), 0.2, 0.3)) for i in range(7)
    ]
    return mix(
        *at((0, 0.27, 0.54), chirp(0.1, 880, 880), 0.8),
        *roar,
        (0.85, 0.35, chirp(1.2, 300, 600, 1300, 2800)),
        (2.05, 0.4, play.bell(hertz("C7"), 0.4)),
    )


@treasure("heart")
def _heart(rng):
    """Pitched far above a real one, which a small loudspeaker could not play."""

    def thump(pitch):
        return fade(slide(curve(0.11, pitch * 1.2, pitch)), 0.015, 0.09)

    return mix(*at((0, 0.6, 1.2, 1.8), mix((0, 1, thump(205)), (0.18, 0.75, thump(240)))))


@treasure("flute")
def _flute(rng):
    run = tune(play.flute, "G5 A5 C6 D6 E6 D6 E6 D6", 0.13, 0.17)
    return room(rng, mix((0, 1, run), (1.06, 1, play.flute(hertz("G6"), 0.8))), 0.3, 0.5)


@treasure("xylophone")
def _xylophone(rng):
    run = tune(play.xylophone, "C5 D5 E5 F5 G5 A5 B5 C6", 0.08, 0.22)
    return mix(
        (0, 1, run),
        (0.85, 1, tune(play.xylophone, "G5 G5 A5 G5", 0.13, 0.2)),
        (1.55, 1, tune(play.xylophone, "B5 C6", 0.22, 0.3)),
    )


@treasure("robot")
def _robot(rng):
    def beep(*pitches):
        return fade(slide(curve(0.11 * (len(pitches) - 1), *pitches), (1, 0, 0.33, 0, 0.2)))

    beeps = [(0.14 * i, 1, beep(pitch, pitch)) for i, pitch in enumerate((990, 500, 1320, 660, 880, 440))]
    whirr = fade(slide(wobble(curve(0.4, 260, 420), 45, 0.15), (1, 0.6, 0.5, 0.4)), 0.03, 0.05)
    return mix(*beeps, (0.9, 0.7, whirr), (1.4, 1, beep(600, 1200, 700, 1350)))


@treasure("crickets")
def _crickets(rng):
    def cricket(pitch):
        return mix(*at(0.035 * np.arange(4), chirp(0.026, pitch, pitch * 0.98)))

    near, far = at(0.42 * np.arange(5), cricket(4200)), at(0.2 + 0.53 * np.arange(4), cricket(3600), 0.5)
    return room(rng, mix(*near, *far), 0.2, 0.5)


@treasure("horse")
def _horse(rng):
    hooves = [(0.36 * (i // 2) + 0.14 * (i % 2), 1, play.wood(520 if i % 2 else 720, 0.07)) for i in range(8)]
    pitches = wobble(curve(0.85, 700, 1100, 950, 750, 560, 420), 11, 0.09)
    neigh = fade(play.throat(pitches, [(900, 300, 1), (1900, 300, 0.6)]), 0.05, 0.4)
    return mix(*hooves, (1.45, 0.5, neigh))


@treasure("ship")
def _ship(rng):
    def blast(seconds):
        horns = (
            slide(curve(seconds, pitch, pitch), (0.3, 1, 0.9, 0.7, 0.4, 0.3, 0.15)) for pitch in (110, 138)
        )
        return fade(sum(horns), 0.05, 0.2)

    return room(rng, mix((0, 1, blast(0.55)), (0.72, 1, blast(1.25))), 0.45, 0.7)


@treasure("wind-chimes")
def _wind_chimes(rng):
    starts = [0, *np.sort(rng.uniform(0.1, 1.3, 11))]
    notes = rng.choice(["A5", "D6", "E6", "A6", "D7", "E7"], len(starts))
    return mix(
        *((s, rng.uniform(0.5, 1), play.bell(hertz(n), 1.15)) for s, n in zip(starts, notes, strict=True))
    )


@treasure("trumpet")
def _trumpet(rng):
    toots = tune(play.trumpet, "G4 G4 G4 C5 G4 C5", 0.15, 0.13)
    return room(rng, mix((0, 1, toots), (0.92, 1, play.trumpet(hertz("E5"), 0.7))), 0.15)
