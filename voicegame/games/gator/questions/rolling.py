"""A child's roll, from the question to the plank: her aim, the warning, and the slide."""

from typing import NamedTuple

from voicegame.game_api import Asker, Input, Talk
from voicegame.games.gator.questions import aiming
from voicegame.games.gator.questions.sliding import Slide
from voicegame.games.gator.rules import State


class Roll(NamedTuple):
    target: int
    # Where she has timed it. Otherwise the gator wobbles.
    flips: list[int] | None
    # The mover whom she has asked to take home.
    homeward: int | None


def ask(asker: Asker, state: State, aims: aiming.Aiming, slide: Slide | None, key: str | None) -> Talk[Roll]:
    """`key` is her aim, if she has given it already."""
    key = key or ((yield from slide.offer(state, aims.question)) if slide else None)
    # An answer that skips the question has skipped its warning too.
    warned = None if key else aims.warned
    if not key:
        aiming.teach(asker.teller, state)
    given: Input | None = None
    while True:
        key = key or (yield from asker.ask(aims.question, given))
        target, homeward, key, given = aims.planks[key], aims.homeward.get(key), None, None
        is_warned = target == warned and not asker.teller.memory.was_early
        if not is_warned and not (yield from aiming.accepts_risk(asker, state, target)):
            continue
        stopped = (yield from slide.run(state.turn, target)) if slide and slide.is_on else None
        if stopped is None or isinstance(stopped, list):
            return Roll(target, stopped, homeward)
        given = stopped
