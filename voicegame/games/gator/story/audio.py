"""How Greedy Gator sounds. The monkeys' start is in the left ear, and the parrots' in the right."""

from collections.abc import Sequence

from voicegame.game_api import Character, Teller, Timbre, blend, shipped_music, shipped_sounds
from voicegame.games.gator import rules
from voicegame.games.gator.history import of_kind
from voicegame.games.gator.rules import ACROSS, SAFE, START, Side, plank_of
from voicegame.games.gator.story.names import MOVER_KEYS

SOUNDS = shipped_sounds(
    *("jungle", "roll", "chomp", "chomp-calm", "splash", "miss"),
    *("leap", "safe", "fruit", "tick", "tick-target", "gator"),
    *(key for keys in MOVER_KEYS.values() for key in keys),
) | shipped_music("gator-theme", "gator-theme-tension", "gator-song", "bed-bank", "bed-bridge", "bed-fruit")
TOPIC_SOUNDS = {"gator": "gator", "flip": "chomp", "splash": "splash", "miss": "miss"}
TOPIC_SOUNDS |= {key: key for pair in zip(*MOVER_KEYS.values(), strict=True) for key in pair}
TOPIC_SOUNDS |= {"leap": "leap", "safe": "safe", "home": "fruit", "monkeys": "momo", "parrots": "polly"}
CHARACTERS = (
    # Big and lazy, tiny and excited, and a show-off.
    Character(
        "gator",
        0.0,
        Timbre(pitch=0.55, formants=0.84, pace=0.9, intonation=1.1, rasp=0.15),
        blend=blend(am_onyx=1, pace=0.95),
    ),
    Character(
        "monkeys",
        -0.8,
        Timbre(pitch=1.5, formants=1.2, pace=0.97, intonation=1.3),
        MOVER_KEYS["monkeys"],
        blend(am_echo=5, jf_tebukuro=3, if_sara=2, pace=1.05),
    ),
    Character(
        "parrots",
        0.8,
        Timbre(pitch=1.35, formants=1.05, intonation=0.4, rasp=0.25, twang=9),
        MOVER_KEYS["parrots"],
        blend(bm_fable=2, if_sara=1, pace=1.05),
    ),
)
# Movers who stand on one bank are so far apart between the ears.
_BANK_SPREAD = 0.05


def pan(plank: int) -> float:
    return 0.8 * (plank - SAFE) / SAFE


def call(teller: Teller, side: Side, mover: int, position: int) -> None:
    """A mover's own sound, from where it stands. It rises a little towards home."""
    place = pan(plank_of(side, position))
    if position in (START, ACROSS):
        place *= 1 + _BANK_SPREAD * mover
    teller.sound(MOVER_KEYS[side][mover], pan=place, pitch=0.92 + 0.2 * position / ACROSS)


def sound_roll(teller: Teller, target: int | None, happenings: Sequence[object]) -> None:
    """Without a `target` the gator has slid, or was rolled by hand."""
    flipped = next(iter(of_kind(rules.Flipped, happenings)), None)
    if target is not None:
        teller.sound("roll", pan=pan(target))
    teller.sound("chomp" if flipped else "miss", pan=pan(flipped.plank if flipped else target or SAFE))
    for splash in of_kind(rules.Splashed, happenings):
        call(teller, splash.side, splash.mover, plank_of(splash.side, splash.plank))
        teller.sound("splash", pan=pan(splash.plank))


def sound_hop(teller: Teller, happenings: Sequence[object], *, in_full: bool) -> None:
    """Where many hop in a row, leaps and the safe plank would take too long, and are not `in_full`."""
    (hop,), leaps = of_kind(rules.Hopped, happenings), of_kind(rules.Leapt, happenings)
    end = leaps[0].end if leaps else hop.end
    place = pan(plank_of(hop.side, end))
    if leaps and in_full:
        teller.sound("leap", pan=place)
    call(teller, hop.side, hop.mover, end)
    if end == ACROSS or (end == SAFE and in_full):
        teller.sound("safe" if end == SAFE else "fruit", pan=place)
