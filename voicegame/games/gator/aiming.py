"""The question "Where shall the gator go?", answered with words or with timing."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from voicegame.dialogue.asker import Asker
from voicegame.dialogue.cues import Sound
from voicegame.dialogue.players import NUMBER_KEYS
from voicegame.dialogue.question import Line, Option, Question, Slot, Talk, line
from voicegame.dialogue.renderer import Renderer
from voicegame.dialogue.scan import MOVES
from voicegame.dialogue.timed_input import timed_answer
from voicegame.games.gator import aim, narration
from voicegame.games.gator.rules import ACROSS, NUMBERS, SAFE, State, other, plank_of
from voicegame.games.gator.settings import AIM, TICK

ON_PLANKS = (1, 2, 3)
_READY = "ready"
# A tick's pitch is its plank's number.
_TICK_PITCHES = {1: 0.8, 2: 1.0, 3: 1.25}


def ask(asker: Asker, state: State, roller: Line, *, may_time: bool) -> Talk[int | list[int]]:
    """The plank that she aims at or, where she timed it, the planks that flip."""
    renderer = asker.renderer
    targets = dict(_targets(renderer, state))
    leader = aim.leading_target(state)
    focus = None if leader is None else option_for(renderer, state, leader).key
    splashes = ("aim.splash", f"aim.{other(state.turn)}")
    targets = {replace(o, facts=splashes) if o.key == focus else o: plank for o, plank in targets.items()}
    by_number, by_name = list(targets)[: len(ON_PLANKS)], list(targets)[len(ON_PLANKS) :]
    planks = {option.key: plank for option, plank in targets.items()}
    while True:
        timing = may_time and renderer.settings[AIM] == "timing" and renderer.settings.answering.allows_timing
        renderer.teach_answering(state.turns)
        if timing:
            renderer.teach("gator.timing")
        options = [renderer.option(_READY)] if timing else by_number
        extras = [*(by_number if timing else []), *by_name, *_refusals(renderer, state)]
        lead = [roller, *_target_line(state)]
        key = yield from asker.ask(
            Question("timing" if timing else "aim", options, lead=lead, extras=extras, focus=focus)
        )
        if key != _READY:
            if (yield from _accepts_risk(asker, state, planks[key])):
                return planks[key]
            continue
        if any(at in NUMBERS for at in state.movers(state.turn)):
            renderer.say("beware.timing", side=narration.side(state.turn))
        if (
            beat := (yield from timed_answer(asker, _ticks(renderer, state), renderer.settings[TICK]))
        ) is not None:
            return aim.timed_roll(beat + 1 if state.turn == "monkeys" else ACROSS - 1 - beat)
        renderer.say("timing.over")
        may_time = False


def name(renderer: Renderer, state: State, plank: int) -> Slot:
    """The shortest thing to say that aims at this plank."""
    if renderer.table:
        return narration.plank_name(plank)
    return option_for(renderer, state, plank).label


def option_for(renderer: Renderer, state: State, plank: int) -> Option:
    """The simplest of the options that aim at this plank."""
    return next(option for option, target in _targets(renderer, state) if target == plank)


def plank_option(renderer: Renderer, plank: int) -> Option:
    """A plank by its name at a real table."""
    said_as = renderer.lexicon.said_as
    side = "monkeys" if plank < SAFE else "parrots"
    phrases = said_as(f"plank of the {side}", number=said_as(NUMBER_KEYS[NUMBERS[plank]])[:1])
    return renderer.option(
        f"plank {plank}", phrases=phrases, action={"flip": [plank]} if renderer.table else None
    )


def impossible_planks(renderer: Renderer) -> list[Option]:
    return [
        renderer.option("too many", then=partial(renderer.say, "refused.number")),
        renderer.option("safe plank", then=partial(renderer.say, "refused.safe-plank")),
    ]


def _targets(renderer: Renderer, state: State) -> Iterator[tuple[Option, int]]:
    said_as = renderer.lexicon.said_as
    for number in ON_PLANKS:
        key = NUMBER_KEYS[number]
        phrases = said_as(key) + said_as("aim at", number=said_as(key)[:1])
        yield renderer.option(key, phrases=phrases, menu=MOVES), aim.aim_at_number(state, number)
    if (leader := aim.leading_target(state)) is not None:
        yield renderer.option(f"get the {other(state.turn)}", menu=MOVES), leader
    for end, plank_at in (("near", aim.near_plank), ("far", aim.far_plank)):
        for number in ON_PLANKS:
            phrases = said_as(end, number=said_as(NUMBER_KEYS[number])[:1])
            yield (
                renderer.option(f"{end} {number}", phrases=phrases, menu=MOVES),
                plank_at(state.turn, number),
            )
    for plank in NUMBERS:
        yield plank_option(renderer, plank), plank


def _refusals(renderer: Renderer, state: State) -> list[Option]:
    """A key that is a real target comes earlier in the question, and so wins."""
    rival = other(state.turn)
    return [
        renderer.option(
            f"get the {rival}", then=partial(renderer.say, "refused.no-target", rival=narration.mover(rival))
        ),
        renderer.option(
            f"get the {state.turn}",
            then=partial(renderer.say, "refused.own", side=narration.side(state.turn)),
        ),
        renderer.option("roll anyway", then=partial(renderer.say, "refused.no-aim")),
        *impossible_planks(renderer),
    ]


def _target_line(state: State) -> list[Line]:
    plank = aim.leading_target(state)
    if plank is None:
        return []
    slots: dict[str, Slot] = {"rival": narration.mover(other(state.turn)), "number": NUMBERS[plank]}
    if aim.aim_at_number(state, NUMBERS[plank]) == plank:
        return [Line("prey", slots)]
    return [Line("prey.near" if plank_of(state.turn, plank) < SAFE else "prey.far", slots)]


def _accepts_risk(asker: Asker, state: State, plank: int) -> Talk[bool]:
    risk, mover = aim.own_at_risk(state, plank), narration.mover(state.turn)
    if risk.on_target:
        return (yield from asker.confirm("risk", also="roll anyway", mover=mover))
    if risk.on_neighbours:
        asker.renderer.say("beware", mover=mover)
    return True


def _ticks(renderer: Renderer, state: State) -> list[Sound]:
    """From the roller's own start to the far bank."""
    planks = [plank_of(state.turn, position) for position in range(1, ACROSS)]
    return [
        Sound("tick-safe", renderer.text(line("tick.safe")), narration.pan(plank))
        if plank == SAFE
        else Sound(
            "tick",
            renderer.text(line("tick", number=NUMBERS[plank])),
            narration.pan(plank),
            _TICK_PITCHES[NUMBERS[plank]],
        )
        for plank in planks
    ]
