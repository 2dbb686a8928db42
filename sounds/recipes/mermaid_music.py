"""Mermaid Island's music: a waltz in C major, the witch's tiptoe over it, and its tune as a song."""

from sounds import instruments as play
from sounds.instruments import room
from sounds.score import Part, Score
from sounds.tracks import ended, looped, track

OPENING = "C: E5/2 G5 | Am: A5/1.5 G5/.5 E5 | F: F5 A5 C6"
CALL = f"{OPENING} | G: G5/3 | C: E5/2 G5 | Am: C6/1.5 B5/.5 A5 | Dm: F5 E5 F5 | G: D5/3"
ANSWER = f"{OPENING} | Dm: D6/2 A5 | C: G5/1.5 A5/.5 G5 | F: F5 A5 F5 | G: D5/1.5 E5/.5 D5 | C: C5/3"
MIDDLE = """F: A5 A5/.5 B5/.5 C6 | G: B5/2 G5 | Em: G5 G5/.5 A5/.5 B5 | Am: A5/2 E5
    | Dm: F5 F5/.5 G5/.5 A5 | C: G5 E5 C5 | Dm: D5 F5 A5 | G: G5/3"""
DRIFT = """Am: r E5 A5 | Em: G5/3 | F: r C5 F5 | C: E5/3
    | Dm: r F5 A5 | Am: C6/2 A5 | F: A5 G5 F5 | G: D5/2 r"""

BELLS = Part(play.bell, 0.6, ring=0.7)
MARIMBA = Part(play.marimba, 0.9, ring=0.25, octave=-1)
HARP = Part(play.harp, 0.7, ring=0.6)
RIPPLE = Part(play.harp, 0.3, "0/.5 2/.5 3/.5 4/.5 3/.5 2/.5", ring=0.7)
SLOW_RIPPLE = Part(play.harp, 0.36, "0 2 4", ring=1.2)
WALTZ = (
    Part(play.harp, 0.45, "0/3"),
    Part(play.harp, 0.2, "r 2 2", ring=0.2),
    Part(play.harp, 0.2, "r 4 4", ring=0.2),
)

THEME = Score(
    104,
    3,
    [
        (CALL, [BELLS, SLOW_RIPPLE]),
        (ANSWER, [BELLS, RIPPLE]),
        (MIDDLE, [HARP, *WALTZ]),
        (ANSWER, [BELLS, *WALTZ]),
        (DRIFT, [HARP, SLOW_RIPPLE]),
        (CALL, [MARIMBA, *WALTZ]),
        (MIDDLE, [BELLS, RIPPLE]),
        (ANSWER, [HARP, SLOW_RIPPLE]),
    ],
)


@track("mermaid-theme")
def _theme(rng):
    return looped(room(rng, THEME.play(rng), 1.2, 0.6), THEME.seconds)


@track("mermaid-theme-tension")
def _tension(rng):
    """A cartoon's tiptoe on the witch's reeds, in the theme's own chords."""
    tiptoe = Part(play.clarinet, 0.6, "0/.25 r/.75 2b/.25 r/.25 2/.25 r/.25 3b/.25 r/.25 3/.25 r/.25")
    clock = Part(play.wood, 0.4, "r/.5 1/.25 r/.75 0/.25 r/.75 0/.25 r/.25", pitch=760)
    return looped(room(rng, THEME.with_parts(tiptoe, clock).play(rng), 0.3), THEME.seconds)


@track("mermaid-song")
def _song(rng):
    """The tune that she has heard all game, quicker and with the whole band. It suits a loss too."""
    band = [Part(play.flute, 0.55), Part(play.bell, 0.3, ring=0.5), RIPPLE, *WALTZ]
    horn = Part(play.horn, 0.16, "4/3")
    last = [
        Part(play.bell, 0.5, ring=1.5),
        Part(play.harp, 0.45, "0/.25 2/.25 3/.25 4/.25 5/.25 6/1.75", 1.8),
    ]
    sections = [
        (CALL, band),
        (ANSWER, band),
        (MIDDLE, band),
        (CALL, [*band, horn]),
        (ANSWER, [*band, horn]),
        ("C: C6/3", last),
    ]
    return ended(room(rng, Score(156, 3, sections).play(rng), 1.2, 0.5))
