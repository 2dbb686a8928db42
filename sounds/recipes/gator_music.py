"""Greedy Gator's music: a calypso in C major, the gator's plod under it, and its tune as a song."""

from sounds import instruments as play
from sounds.instruments import room
from sounds.score import Part, Score
from sounds.tracks import ended, looped, track

OPENING = """C: G4/.5 C5 E5/.5 G5 E5 | F: A5/.5 A5 F5/.5 C5 r | G: B4/.5 D5 F5/.5 G5 F5
    | C: E5/.5 G5 E5/.5 C5 r | C: G4/.5 C5 E5/.5 G5 E5"""
CALL = f"{OPENING} | F: A5/.5 C6 A5/.5 F5 r | Dm: F5/.5 F5 E5/.5 D5 A4 | G: D5/1.5 B4/.5 G4 r"
ANSWER = f"{OPENING} | F: A5/.5 C6 A5/.5 F5 A5 | G: G5/.5 F5 D5/.5 B4 D5 | C: C5/1.5 C5/.5 C5 r"
MIDDLE = """F: A5/1.5 A5/1.5 F5 | C: G5/1.5 G5/1.5 E5 | G: F5/.5 E5/.5 D5 r/.5 B4/.5 D5 | C: E5/1.5 G5/1.5 r
    | F: A5/1.5 A5/1.5 C6 | Am: C6/1.5 A5/1.5 E5 | Dm: F5/.5 E5/.5 D5 r/.5 E5/.5 F5 | G: G5/2 r/2"""
BREAK = """Am: E5/.5 A5/.5 r/3 | Am: r/2 A4/.5 C5/.5 E5 | F: F5/.5 A5/.5 r/3 | F: r/2 A4/.5 C5/.5 F5
    | C: E5/.5 G5/.5 r/3 | Dm: r/2 D5/.5 F5/.5 A5 | G: G5 r/.5 G5/.5 r G5 | G: r/2 D5/.5 B4/.5 A4"""

MARIMBA = Part(play.marimba, 0.9, ring=0.15)
PAN = Part(play.steel_pan, 0.55, ring=0.25)
BASS = Part(play.harp, 0.55, "0/1.5 1/1.5 2")
OFFBEAT = (
    Part(play.marimba, 0.2, "r/.5 3/.5 r/.5 3/.5 r/.5 3/.5 r/.5 3/.5"),
    Part(play.marimba, 0.17, "r/.5 4/.5 r/.5 4/.5 r/.5 4/.5 r/.5 4/.5"),
)
BONGOS = Part(play.drum, 0.28, "0/.5 r 1/.5 r/.5 1/.25 1/.25 0/.5 r/.5", pitch=240)

THEME = Score(
    112,
    4,
    [
        (CALL, [MARIMBA, BASS]),
        (ANSWER, [MARIMBA, BASS, BONGOS]),
        (MIDDLE, [PAN, BASS, *OFFBEAT]),
        (BREAK, [Part(play.xylophone, 0.7, ring=0.1), BASS, BONGOS]),
        (CALL, [PAN, BASS, BONGOS]),
        (ANSWER, [MARIMBA, BASS, *OFFBEAT]),
    ],
)


@track("gator-theme")
def _theme(rng):
    return looped(room(rng, THEME.play(rng), 0.6, 0.4), THEME.seconds)


@track("gator-theme-tension")
def _tension(rng):
    """A tubby oom-pah and a quicker drum: somebody large and hopeful is coming."""
    plod = Part(play.horn, 0.6, "0/.5 r/.5 -1/.5 r/.5 0/.5 r/.5 0b/.25 r/.25 0/.25 r/.25")
    patter = Part(
        play.wood, 0.35, "r/.5 0/.25 0/.25 r/.5 1/.25 r/.75 0/.25 0/.25 r/.5 2/.25 r/.25", pitch=600
    )
    return looped(room(rng, THEME.with_parts(plod, patter).play(rng), 0.3), THEME.seconds)


@track("gator-song")
def _song(rng):
    band = [PAN, Part(play.marimba, 0.5, octave=-1), BASS, BONGOS, *OFFBEAT]
    last = [Part(play.steel_pan, 0.6, ring=0.6), Part(play.harp, 0.5, "0 2/.5 2/.5 3/2", 0.8)]
    sections = [
        (CALL, band),
        (ANSWER, band),
        (MIDDLE, band),
        (ANSWER, [*band, Part(play.trumpet, 0.16)]),
        ("C: C5 G5/.5 G5/.5 C6/2", last),
    ]
    return ended(room(rng, Score(168, 4, sections).play(rng), 0.8, 0.4))
