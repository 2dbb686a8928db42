"""Hints for Greedy Gator: a good move, and a reason that is true of it."""

from typing import Literal

from voicegame.games.gator.ai.plans import Plan, offer
from voicegame.games.gator.ai.values import position_values
from voicegame.games.gator.dashes import furthest
from voicegame.games.gator.rules import NUMBERS, State, apply, has_won, movers_on, other

Reason = Literal["win", "splash", "dash", "careful"]


def best_aim(state: State) -> tuple[int, Reason]:
    plank = max(NUMBERS, key=lambda plank: position_values(state.level).after_aiming(state, plank))
    flipped, _ = apply(state, {"flip": [plank]})
    if has_won(state.level, furthest(flipped)[0]):
        return plank, "win"
    if movers_on(state, other(state.turn), plank):
        return plank, "splash"
    # Careful: a plank as good for dashing has one of her own on it, and this one has not.
    own = [under for under in NUMBERS if movers_on(state, state.turn, under)]
    careful = plank not in own and any(NUMBERS[under] >= NUMBERS[plank] for under in own)
    return plank, "careful" if careful else "dash"


def best_plan(state: State) -> Plan:
    return offer(state)[0]
