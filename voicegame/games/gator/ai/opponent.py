"""The computer as a player. It picks a target and a dash, and never learns how the gator will wobble."""

from random import Random

from voicegame.game_api import Action
from voicegame.games.gator.ai.values import DEEP, position_values
from voicegame.games.gator.dashes import endings, furthest
from voicegame.games.gator.rules import NUMBERS, State, has_won, movers_on, other

STRENGTHS = ("gentle", "clever", "strong")

_TURNS_AHEAD = {"clever": 0, "strong": DEEP}
# How often the clever computer aims as the gentle one does.
_CLEVER_LAPSES = 0.4
# Level 1 is all in the aim. There the gentle computer eases off once its chance to win, against best
# play, reaches this. It was tuned so that always saying "three" wins half of the games.
_EASES_OFF_AT = 0.78


def choose_aim(state: State, strength: str, rng: Random) -> int:
    if strength == "gentle" or (strength == "clever" and rng.random() < _CLEVER_LAPSES):
        return _even_aim(state) if state.level == 1 else _gentle_aim(state, rng)
    ahead = position_values(state.level, _TURNS_AHEAD[strength])
    return max(NUMBERS, key=lambda plank: ahead.after_aiming(state, plank))


def choose_dash(state: State, strength: str, rng: Random) -> list[Action]:
    ending, hops = furthest(state)
    if state.level == 1 or has_won(state.level, ending):
        return hops
    ways = endings(state)
    if strength != "gentle":
        ahead = position_values(state.level, _TURNS_AHEAD[strength])
        return ways[max(ways, key=lambda ending: ahead.after_dash(state, ending))]
    # In the lead it moves its rearmost movers, which keeps the game close.
    return ways[min(ways, key=lambda ending: ending[::-1]) if _leads(state) else rng.choice(list(ways))]


def _even_aim(state: State) -> int:
    """Its best plank, or when far ahead its worst, short of splashing itself."""
    values = position_values(state.level)
    chances = {plank: values.after_aiming(state, plank) for plank in NUMBERS}
    if max(chances.values()) < _EASES_OFF_AT:
        return max(NUMBERS, key=chances.__getitem__)
    return min((p for p in NUMBERS if not movers_on(state, state.turn, p)), key=chances.__getitem__)


def _gentle_aim(state: State, rng: Random) -> int:
    """It spares whichever side is behind, and in the lead it takes small numbers. That keeps a game close."""
    if _leads(state):
        planks = [p for p in NUMBERS if NUMBERS[p] < 3 and not movers_on(state, other(state.turn), p)]
    else:
        planks = [p for p in NUMBERS if not movers_on(state, state.turn, p)]
    return rng.choice(planks or list(NUMBERS))


def _leads(state: State) -> bool:
    return sum(state.movers(state.turn)) > sum(state.movers(other(state.turn)))
