"""The question "Where shall the gator go?", answered with words or with timing."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from voicegame.game_api import (
    MOVES,
    NUMBER_KEYS,
    Asker,
    Line,
    Option,
    Question,
    Slot,
    Sound,
    Talk,
    Teller,
    line,
    timed_answer,
)
from voicegame.games.gator import aim
from voicegame.games.gator.history import Turn
from voicegame.games.gator.rules import ACROSS, NUMBERS, SAFE, SIDES, State, movers_on, other, plank_of
from voicegame.games.gator.settings import AIM, TICK
from voicegame.games.gator.story import moments, names, narration

ON_PLANKS = (1, 2, 3)
_READY = "ready"
# The first turns have lessons enough, so the one on getting help waits for this one.
_HELP_TURN = 4
# A tick's pitch is its plank's number.
_TICK_PITCHES = {1: 0.8, 2: 1.0, 3: 1.25}


def ask(
    asker: Asker, state: State, roller: Slot, last: Turn | None, *, may_time: bool
) -> Talk[int | list[int]]:
    """The plank that she aims at or, where she timed it, the planks that flip."""
    teller = asker.teller
    sighted = _worth_a_splash(state)
    lead = _sighting(teller, state, sighted, last) if sighted else []
    advice = _about(state, "prey.help", sighted) if sighted else line("prey.none")
    slots = {"player": roller, "prey": advice}
    numbers = {number: aim.aim_at_number(state, number) for number in ON_PLANKS}
    while True:
        targets = list(_targets(teller, state, numbers))
        planks = {option.key: plank for option, plank in targets}
        # The simplest of the options that aim at the sighted plank.
        prey = next((key for key, plank in planks.items() if plank == sighted), None)
        aims = [
            replace(option, facts=("aim.splash",)) if option.key == prey else option for option, _ in targets
        ]
        timing = may_time and teller.settings[AIM] == "timing" and teller.settings.answering.allows_timing
        teller.teach_answering(state.turns if state.turns >= _HELP_TURN else 0)
        if timing:
            teller.teach("gator.timing")
        options = [teller.option(_READY)] if timing else aims[: len(ON_PLANKS)]
        extras = [*(option for option in aims if option not in options), *_refusals(teller, state)]
        question = Question("timing" if timing else "aim", options, slots, lead, extras)
        key = yield from asker.ask(replace(question, focus=prey if lead else None))
        if key != _READY:
            if (yield from _accepts_risk(asker, state, planks[key])):
                return planks[key]
            # All three numbers may aim at her own movers, so a refused one turns to its other plank.
            lead, twin = [], ACROSS - planks[key]
            if not movers_on(state, state.turn, twin):
                numbers[NUMBERS[twin]] = twin
                teller.say("spared", number=NUMBERS[twin], plank=names.plank_name(twin))
            else:
                teller.say("spared.neither", number=NUMBERS[twin], mover=names.mover(state.turn))
            continue
        if any(at in NUMBERS for at in state.movers(state.turn)):
            teller.say("beware.timing", side=names.side(state.turn))
        if (
            beat := (yield from timed_answer(asker, _ticks(teller, state), teller.settings[TICK]))
        ) is not None:
            return aim.timed_roll(beat + 1 if state.turn == "monkeys" else ACROSS - 1 - beat)
        teller.say("timing.over")
        may_time = False


def plank_option(teller: Teller, plank: int) -> Option:
    """A plank by its name."""
    said_as, side = teller.lexicon.said_as, names.starter(plank)
    phrases = said_as(f"plank of the {side}", number=said_as(NUMBER_KEYS[NUMBERS[plank]])[:1])
    action = {"flip": [plank]} if teller.table else None
    return teller.option(f"plank {plank}", phrases=phrases, action=action)


def impossible_planks(teller: Teller) -> list[Option]:
    return [
        teller.option("too many", then=partial(teller.say, "refused.number")),
        teller.option("safe plank", then=partial(teller.say, "refused.safe-plank")),
    ]


def _targets(teller: Teller, state: State, numbers: dict[int, int]) -> Iterator[tuple[Option, int]]:
    """Each way to aim, and its plank. `numbers` has the plank of each bare number."""
    said_as = teller.lexicon.said_as
    for number in ON_PLANKS:
        key = NUMBER_KEYS[number]
        phrases = said_as(key) + said_as("aim at", number=said_as(key)[:1])
        yield teller.option(key, phrases=phrases, menu=MOVES), numbers[number]
    if (leader := aim.leading_target(state)) is not None:
        yield teller.option(f"get the {other(state.turn)}", menu=MOVES), leader
    for plank in NUMBERS:
        yield replace(plank_option(teller, plank), menu=MOVES), plank


def _refusals(teller: Teller, state: State) -> list[Option]:
    """A key that is a real target comes earlier in the question, and so wins."""
    rival = other(state.turn)
    return [
        teller.option(
            f"get the {rival}", then=partial(teller.say, "refused.no-target", rival=names.mover(rival))
        ),
        teller.option(
            f"get the {state.turn}",
            then=partial(teller.say, "refused.own", side=names.side(state.turn)),
        ),
        teller.option("roll anyway", then=partial(teller.say, "refused.no-aim")),
        *(
            teller.option(
                f"half of the {side}", then=partial(teller.say, "refused.half", end=names.end(side))
            )
            for side in SIDES
        ),
        *impossible_planks(teller),
    ]


def _worth_a_splash(state: State) -> int | None:
    """The leading opponent's plank. One that she shares comes last, unless that opponent could win."""

    def is_costly(plank: int) -> bool:
        return bool(movers_on(state, state.turn, plank)) and not _is_urgent(state, plank)

    return min(aim.targets(state), key=is_costly, default=None)


def _is_urgent(state: State, plank: int) -> bool:
    rival = other(state.turn)
    return moments.is_about_to_win(state, rival, plank_of(rival, plank))


def _sighting(teller: Teller, state: State, plank: int, last: Turn | None) -> list[Line]:
    """Points out the opponent on this plank, and gives the lines that "okay" may take up.

    Those follow from the position alone, so that the same answers make the same game for any child.
    """
    is_shared, is_urgent = movers_on(state, state.turn, plank), _is_urgent(state, plank)
    if is_shared and not is_urgent:
        if not teller.is_brief:
            teller.tell([_about(state, "prey.shared", plank)])
        return []
    if aim.aim_at_number(state, NUMBERS[plank]) != plank:
        return [_about(state, "prey.by name", plank)]
    if is_urgent:
        return [_about(state, "prey.urgent", plank)]
    if not (last and last.has_reached(plank)):
        return [_about(state, "prey", plank)]
    # She has just heard that mover land there. Only a beginner is told what that means.
    if not (teller.is_brief or teller.is_familiar("prey")):
        teller.tell([_about(state, "prey", plank)])
    return []


def _about(state: State, key: str, plank: int) -> Line:
    return line(key, plank=names.plank_name(plank), **names.team_slots(state.turn))


def _accepts_risk(asker: Asker, state: State, plank: int) -> Talk[bool]:
    risk, mover = aim.own_at_risk(state, plank), names.mover(state.turn)
    if risk.on_target:
        return (
            yield from asker.confirm("risk", also="roll anyway", mover=mover, plank=names.plank_name(plank))
        )
    if risk.on_neighbours:
        asker.teller.embellish("beware", mover=mover)
    return True


def _ticks(teller: Teller, state: State) -> list[Sound]:
    """From the roller's own start to the far bank."""
    planks = [plank_of(state.turn, position) for position in range(1, ACROSS)]
    return [
        Sound("tick-safe", teller.text(line("tick.safe")), narration.pan(plank))
        if plank == SAFE
        else Sound(
            "tick",
            teller.text(line("tick", plank=names.plank_name(plank))),
            narration.pan(plank),
            _TICK_PITCHES[NUMBERS[plank]],
        )
        for plank in planks
    ]
