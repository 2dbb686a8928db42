"""Greedy Gator's beds: the bank, the bridge over the river, and the fruit trees."""

from sounds import instruments as play
from sounds.instruments import chirp, creak, mix, room
from sounds.tracks import bed, scattered, track, wash


def _birds(rng, count, low, high):
    def bird():
        pitch, rise = rng.uniform(low, high), rng.uniform(0.75, 1.4)
        return mix(*((0.14 * i, 1, chirp(0.1, pitch, pitch * rise)) for i in range(rng.integers(2, 5))))

    return room(rng, scattered(rng, count, bird), 0.6, 0.8)


@track("bed-bank")
def _bank(rng):
    """Insects in the reeds, and frogs."""
    return bed(
        (0.06, wash(rng, 4300, 0.08, 6, 0.8)),
        (0.08, wash(rng, 700, 1, 2, 0.3)),
        (0.5, scattered(rng, 7, lambda: creak(0.16, 60, 90))),
        (0.35, _birds(rng, 4, 1500, 2200)),
    )


@track("bed-bridge")
def _bridge(rng):
    """The river runs below, and the ropes creak."""
    return bed(
        (0.14, wash(rng, 900, 1, 5, 0.3)),
        (0.3, scattered(rng, 130, lambda: play.bubble(rng.uniform(450, 1500), 0.05))),
        (0.5, scattered(rng, 4, lambda: creak(0.55, 25, 55, 30))),
    )


@track("bed-fruit")
def _fruit(rng):
    """Leaves, songbirds, and now and then a fruit that drops."""
    return bed(
        (0.08, wash(rng, 2600, 0.8, 3, 0.7)),
        (0.5, _birds(rng, 11, 2100, 3400)),
        (0.6, scattered(rng, 3, lambda: play.drum(260, 0.12))),
    )
