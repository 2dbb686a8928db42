"""Telling a move as who, and how near to what they want. `table.py` tells it for the real board."""

from collections.abc import Sequence

from voicegame.game_api import Line, Listing, Slot, Teller, line
from voicegame.games.gator import rules
from voicegame.games.gator.history import of_kind
from voicegame.games.gator.rules import ACROSS, BIG, NUMBERS, SAFE, START, Side, State, movers_on, other
from voicegame.games.gator.story import names

# In words. A character's remark, or a lesson that can wait, is left out of a reply that is longer by then.
# Her first game has lessons to fit in, so it has fewer remarks.
_ROOM_FOR_A_REMARK, _ROOM_IN_A_FIRST_GAME, _ROOM_FOR_A_LESSON = 14, 8, 9


def has_room_to_teach(teller: Teller) -> bool:
    """For a lesson that can wait. The one on splashing comes first, because the second question needs it."""
    is_short = teller.words_told <= _ROOM_FOR_A_LESSON
    return is_short and not (teller.reply.has_lesson or teller.lacks("gator.splash"))


def teach_if_room(teller: Teller, lesson: str, /, **slots: Slot) -> bool:
    return has_room_to_teach(teller) and teller.teach(lesson, **slots)


def remark(teller: Teller, key: str, /, **slots: Slot) -> None:
    room = _ROOM_IN_A_FIRST_GAME if is_first_game(teller) else _ROOM_FOR_A_REMARK
    teller.embellish_within(room, key, **slots)


def tell_roll(
    teller: Teller, before: State, target: int, happenings: Sequence[object], *, timed: bool
) -> None:
    """A child's roll. Only every other one gets a remark, since the other side's turn is still to be told."""
    side = before.turn
    has_remark = before.turns // 2 % 2 and not (before.level == 1 and is_first_game(teller))
    flipped = next(iter(of_kind(rules.Flipped, happenings)), None)
    if not flipped:
        teller.say("missed")
        remark(teller, "excused", excuse=line("excuse"))
        return
    splashes = of_kind(rules.Splashed, happenings)
    spared = movers_on(before, other(side), target)
    if flipped.plank != target and timed:
        teller.say("stopped")
    elif flipped.plank != target and (spared or splashes):
        teller.say("wobbled.past" if spared else "wobbled", who=names.listed(other(side), spared))
    elif (flipped.number == BIG) != (NUMBERS[target] == BIG):
        teller.say("wobbled.big" if flipped.number == BIG else "wobbled.little")
    elif has_remark and not (splashes or is_first_game(teller)):
        remark(teller, "munch")
    if splashes:
        key = "splashed.both" if splashes[1:] else "splashed.own" if splashes[0].side == side else "splashed"
        teller.say(key, who=_fallen(splashes), mover=names.mover(side))
        if has_remark:
            _cry(teller, splashes[-1].side)
    if flipped.plank != target and splashes and not timed:
        teller.because(line("why.wobbled"))


def tell_hops(
    teller: Teller, player: Slot, before: State, happenings: Sequence[object], after: State
) -> None:
    """A child's hops. At level 1, where all move at once, only the one who has got furthest is told."""
    side = before.turn
    starts, ends = before.movers(side), after.movers(side)
    hoppers = sorted({hop.mover for hop in of_kind(rules.Hopped, happenings)}, key=lambda mover: -ends[mover])
    if not teller.memory.last_cause:
        teller.because(line("why.plain"))
    if all(starts[mover] == START for mover in hoppers) and (hoppers[1:] or ends[hoppers[0]] == 1):
        teller.say("hopped.on", who=names.listed(side, hoppers), count=len(hoppers))
        return
    arrived = [mover for mover in hoppers if ends[mover] == ACROSS]
    on_planks = [mover for mover in hoppers if mover not in arrived]
    for mover in reversed(on_planks if before.level > 1 else [] if arrived else on_planks[:1]):
        leaps = [leap for leap in of_kind(rules.Leapt, happenings) if leap.mover == mover]
        if starts[mover] == SAFE and before.level > 1:
            teller.say("hopped.danger", who=names.who(side, mover), stage=_stage(ends[mover]))
        else:
            _tell_hop(teller, after, side, mover, leaps[-1] if leaps and before.level > 1 else None)
        if ends[mover] == SAFE and not teach_if_room(teller, "gator.safe") and after.left:
            remark(teller, f"safe.{side}", player=player)
    if arrived:
        tell_arrivals(teller, side, happenings, after)
        if not rules.winner(after):
            remark(teller, f"cheer.{side}")


def tell_arrivals(teller: Teller, side: Side, happenings: Sequence[object], after: State) -> None:
    if not (arrived := [delivered.mover for delivered in of_kind(rules.Delivered, happenings)]):
        return
    key = "home.last" if rules.winner(after) else "home"
    teller.say(key, who=names.listed(side, arrived), count=len(arrived), fruits=line(f"fruits.{side}"))
    if not rules.winner(after):
        teller.say("home.needed", count=rules.TO_WIN[after.level] - after.movers(side).count(ACROSS))


def _tell_hop(teller: Teller, after: State, side: Side, mover: int, leap: rules.Leapt | None) -> None:
    ends, who = after.movers(side), names.who(side, mover)
    stage = names.stage(ends[mover])
    if leap and stage == "early" and leap.start in ends:
        teller.say("leapt.early", who=who, friend=names.who(side, ends.index(leap.start)))
    elif leap and stage != "early":
        teller.say("leapt.safe" if stage == "safe" else "leapt", who=who, stage=_stage(ends[mover]))
    else:
        teller.say(f"hopped.{stage}", who=who)


def tell_computer(teller: Teller, before: State, happenings: Sequence[object]) -> None:
    """Its whole turn, as the one thing that matters: a splash, else an arrival, else that it has moved."""
    side, splashes = before.turn, of_kind(rules.Splashed, happenings)
    arrived = [delivered.mover for delivered in of_kind(rules.Delivered, happenings)]
    slots = names.team_slots(side)
    if splashes:
        kind = ".both" if splashes[1:] else ".own" if splashes[0].side == side else ""
        teller.say(f"computer.splashed{kind}", who=_fallen(splashes), **slots)
        teller.because(line("why.splashed", who=_fallen(splashes)))
    if arrived:
        key = "computer.and home" if splashes else "computer.home"
        teller.say(key, who=names.listed(side, arrived), count=len(arrived), **slots)
        if not splashes:
            teller.because(line("why.home"))
    elif splashes:
        if not teach_if_room(teller, "gator.start again", who=_fallen(splashes)):
            _cry(teller, splashes[0].side)
    elif of_kind(rules.Missed, happenings):
        teller.say("computer.missed", **slots)
        teller.because(line("why.missed"))
    else:
        teller.say("computer.hopped", **slots)


def is_first_game(teller: Teller) -> bool:
    return teller.lacks("treasure")


def _stage(position: int) -> Line:
    return line(f"where.{names.stage(position)}")


def _fallen(splashes: Sequence[rules.Splashed]) -> Listing:
    return Listing([names.who(splash.side, splash.mover) for splash in splashes])


def _cry(teller: Teller, side: Side) -> None:
    remark(teller, "cry", speaker=side, cry=line(f"cry.{side}"))
