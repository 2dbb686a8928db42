"""What happened on the bridge, as sounds and lines. The monkeys' start is in the left ear."""

from collections.abc import Sequence
from dataclasses import dataclass

from voicegame.game_api import Slot, Teller, line
from voicegame.games.gator import rules
from voicegame.games.gator.history import free_hops, of_kind
from voicegame.games.gator.rules import ACROSS, SAFE, START, Side, State, plank_of
from voicegame.games.gator.story import names
from voicegame.games.gator.story.names import CALLS, plank_name

# A plan that wins this many free hops is praised.
_BIG_LEAP = 5
# So many planks take long to name, and get the shortest lines.
_MANY_PLANKS = 3


def pan(plank: int) -> float:
    return 0.9 * (plank - SAFE) / SAFE


def sound_at(teller: Teller, name: str, of: Side, position: int) -> None:
    """The pitch rises towards this side's home."""
    teller.sound(name, pan=pan(plank_of(of, position)), pitch=0.85 + 0.45 * position / ACROSS)


@dataclass(frozen=True)
class Roller:
    """Who has the turn."""

    side: Side
    name: Slot
    is_computer: bool
    # How many turns each side has had.
    round: int


def tell_roll(teller: Teller, roller: Roller, target: int | None, happenings: Sequence[object]) -> None:
    """`target` is None where the roll was timed, or was made at a real table.

    To keep a turn short, a roll gets one remark: the gator's, or that of the mover who falls in.
    """
    flipped = next(iter(of_kind(rules.Flipped, happenings)), None)
    if not teller.table:
        teller.sound("roll", pan=pan(target or (flipped.plank if flipped else SAFE)))
    if not flipped:
        teller.sound("miss", pan=pan(target or SAFE))
        teller.say("missed.computer" if roller.is_computer else "missed", excuse=line("excuse"))
        teller.teach("gator.miss")
        return
    splashes = of_kind(rules.Splashed, happenings)
    key = _flip_key(teller, roller, target, flipped, {splash.side for splash in splashes})
    teller.sound("chomp", pan=pan(flipped.plank))
    slots = {"plank": plank_name(flipped.plank), "player": roller.name, **names.team_slots(roller.side)}
    teller.say(key, **slots)
    if key == "flipped.wobble":
        teller.teach("gator.wobble")
    # The computer's turn is heard on top of hers, so it has a remark only every other round.
    cries = key == "flipped.plain" or (key == "flipped.computer" and bool(roller.round % 2))
    _tell_splashes(teller, splashes, cries=cries)
    if teller.table:
        teller.teach("gator.lay flat")


def _flip_key(
    teller: Teller, roller: Roller, target: int | None, flipped: rules.Flipped, splashed: set[Side]
) -> str:
    if roller.is_computer and not teller.table:
        return "flipped.computer"
    if flipped.other:
        return "flipped.two"
    if target not in (None, flipped.plank):
        return "flipped.wobble"
    if teller.table:
        return "flipped.plain"
    # Her good aim is praised every other round.
    if splashed == {rules.other(roller.side)} and not roller.round % 2:
        return "flipped.hit"
    return "flipped.plain" if splashed or teller.is_brief else "flipped"


def _tell_splashes(teller: Teller, splashes: Sequence[rules.Splashed], *, cries: bool) -> None:
    if not splashes:
        return
    fallen, plank = splashes[0].side, splashes[0].plank
    for splash in splashes:
        teller.sound("splash", pan=pan(plank))
        sound_at(teller, CALLS[splash.side], splash.side, START)
    if len(splashes) > 1:
        teller.say("splashed.both", plank=plank_name(plank))
    else:
        key = "splashed.cry" if cries and not teller.is_brief else "splashed"
        slots = {"plank": plank_name(plank), "cry": line(f"cry.{fallen}"), **names.team_slots(fallen)}
        teller.say(key, speaker=fallen, **slots)


def sound_hop(teller: Teller, happenings: Sequence[object]) -> None:
    """One hop and its leap. At a real table it is also told, since a hand must make it."""
    (hop,), leaps = of_kind(rules.Hopped, happenings), of_kind(rules.Leapt, happenings)
    end = leaps[0].end if leaps else hop.end
    sound_at(teller, CALLS[hop.side], hop.side, hop.end)
    if leaps:
        sound_at(teller, "leap", hop.side, end)
    if end in (SAFE, ACROSS):
        sound_at(teller, "safe" if end == SAFE else "fruit", hop.side, end)
    if teller.table:
        start, taken, goal = (names.spot(hop.side, position) for position in (hop.start, hop.end, end))
        key = "move.leap" if leaps else "move"
        teller.say(key, mover=names.mover(hop.side), start=start, taken=taken, end=goal)
        if leaps:
            teller.teach("gator.table leap")


def tell_dash(
    teller: Teller, roller: Roller, happenings: Sequence[object], after: State, *, chosen: bool
) -> None:
    """Where each mover who hopped has ended, and what that has won."""
    side = roller.side
    ends = [after.movers(side)[mover] for mover in {hop.mover for hop in of_kind(rules.Hopped, happenings)}]
    on_planks, free = [end for end in ends if end < ACROSS], free_hops(happenings)
    slots = {"player": roller.name, **names.team_slots(side)}
    if on_planks and not teller.table:
        who = line("who.yours" if chosen else "who", count=len(on_planks), **slots)
        key = "hopped.many" if len(on_planks) >= _MANY_PLANKS else "leapt" if free else f"hopped.{side}"
        teller.say("hopped" if teller.is_brief else key, who=who, planks=names.plank_list(side, on_planks))
    if free and not teller.table and not rules.winner(after):
        teller.teach("gator.leap", **slots)
    if ACROSS in ends:
        _tell_arrival(teller, roller, ends.count(ACROSS), after)
    elif SAFE in ends and teller.teach("gator.safe"):
        return
    elif chosen and SAFE in ends:
        teller.embellish(f"safe.{side}", **slots)
    elif chosen and free >= _BIG_LEAP:
        teller.embellish("leapt.far", count=free, **slots)


def _tell_arrival(teller: Teller, roller: Roller, arrivals: int, after: State) -> None:
    slots = {"player": roller.name, **names.team_slots(roller.side)}
    needed = rules.TO_WIN[after.level] - after.movers(roller.side).count(ACROSS)
    who = line("who.arrived", count=arrivals, **slots)
    if needed > 0:
        teller.say("delivered", who=who, needed=needed, **slots)
        if not roller.is_computer:
            teller.embellish(f"cheer.{roller.side}", **slots)
    else:
        teller.say("delivered.last", who=who, **slots)
