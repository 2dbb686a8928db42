"""Telling a move at the real board, where a hand must make it. So each plank is named."""

from collections.abc import Sequence

from voicegame.game_api import Teller
from voicegame.games.gator import rules
from voicegame.games.gator.history import of_kind
from voicegame.games.gator.story import names


def tell_roll(teller: Teller, happenings: Sequence[object]) -> None:
    flipped = next(iter(of_kind(rules.Flipped, happenings)), None)
    if not flipped:
        teller.say("missed")
        return
    plank = names.plank_name(flipped.plank)
    teller.say("table.two" if flipped.other else "table.flipped", plank=plank)
    for splash in of_kind(rules.Splashed, happenings):
        who = names.who(splash.side, splash.mover)
        teller.say("splashed.table", who=who, mover=names.mover(splash.side), plank=plank)
    teller.teach("gator.lay flat")


def tell_hop(teller: Teller, happenings: Sequence[object]) -> None:
    (hop,), leaps = of_kind(rules.Hopped, happenings), of_kind(rules.Leapt, happenings)
    start, end = (names.spot(hop.side, at) for at in (hop.start, leaps[0].end if leaps else hop.end))
    who, mover = names.who(hop.side, hop.mover), names.mover(hop.side)
    teller.say("move.leap" if leaps else "move", who=who, mover=mover, start=start, end=end)
    if leaps:
        teller.teach_alone("gator.table leap")
