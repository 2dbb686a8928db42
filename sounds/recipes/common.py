"""The effects of every game."""

from sounds import instruments as play
from sounds.effects import CUE, SOFT, effect
from sounds.instruments import RATE, fade, hertz, mix, room, tune


@effect("hello")
def _hello(rng):
    """Quick, because the first word waits for it."""
    return room(rng, tune(play.marimba, "G4 C5 E5 G5", 0.075, 0.3), 0.15)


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
