"""A child's roll, from the question to the plank: her aim, the warning, and the slide."""

import math
from typing import NamedTuple

from voicegame.game_api import Asker, GoBack, Input, Match, Talk, has_magic_words, magic_words
from voicegame.games.gator import teams
from voicegame.games.gator.questions import aiming
from voicegame.games.gator.questions.sliding import Slide
from voicegame.games.gator.rules import ACROSS, BIG, SIDES, TO_WIN, Side, State


class Roll(NamedTuple):
    target: int
    # Where she has timed it. Otherwise the gator wobbles.
    flips: list[int] | None
    # The mover whom she has asked to take home.
    homeward: int | None


def ask(
    asker: Asker, match: Match[State], aims: aiming.Aiming, slide: Slide | None, key: str | None
) -> Talk[Roll]:
    """`key` is her aim, if she has given it already."""
    state = match.state
    key = key or ((yield from slide.offer(state, aims.question)) if slide else None)
    # An answer that skips the question has skipped its warning too.
    warned = None if key else aims.warned
    if not key:
        aiming.teach(asker.teller, state)
    while True:
        key = key or (yield from asker.ask(aims.question))
        target, homeward, key = aims.planks[key], aims.homeward.get(key), None
        is_warned = target == warned and not asker.teller.memory.was_early
        if not is_warned and not (yield from aiming.accepts_risk(asker, state, target)):
            asker.teller.memory.helped()
            continue
        aiming.judge(asker.teller, state, target)
        try:
            # Her aim has asked for the roll, so it follows even if her words were not heard.
            yield from practise(asker, match)
            stopped = (yield from slide.run(state.turn, target, aims.question)) if slide else None
        except GoBack:
            asker.teller.say("cancelled")
            continue
        if not isinstance(stopped, str):
            return Roll(target, stopped, homeward)
        key = stopped


def slide_again(
    asker: Asker, match: Match[State], aims: aiming.Aiming, slide: Slide, roll: Roll, command: Input
) -> Talk[Roll]:
    """The sound that stopped the gator for `roll` was the start of this command. Her aim stands."""
    try:
        stopped = yield from slide.run(match.state.turn, roll.target, aims.question, command)
    except GoBack:
        asker.teller.say("cancelled")
        return (yield from ask(asker, match, aims, slide, None))
    if isinstance(stopped, str):
        return (yield from ask(asker, match, aims, slide, stopped))
    return roll._replace(flips=stopped)


def practise(asker: Asker, match: Match[State]) -> Talk[bool]:
    """Whether she has tried her magic words."""
    if not has_magic_words(asker.teller):
        return False
    team = teams.read(match.setup)[SIDES.index(match.state.turn)]
    turns = min(_fewest_rolls(match.state, side) for side in SIDES) / len(team)
    return (yield from magic_words(asker, match, turns, "roll anyway"))


def _fewest_rolls(state: State, side: Side) -> int:
    """That this side needs to win, leaps apart. At level 1 all its movers go at once."""
    ways = sorted(ACROSS - at for at in state.movers(side))[: TO_WIN[state.level]]
    return math.ceil((max(ways) if state.level == 1 else sum(ways)) / BIG)
