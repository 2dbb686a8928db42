"""The computer as a player. It picks a target and its hops, and never learns how the gator will wobble."""

from functools import cache
from random import Random

from voicegame.game_api import Action
from voicegame.games.gator.ai import aims, hops
from voicegame.games.gator.ai.values import DEEP, position_values
from voicegame.games.gator.aim import chances
from voicegame.games.gator.dashes import endings, furthest
from voicegame.games.gator.rules import NUMBERS, START, Movers, State, apply, has_won, plank_of

STRENGTHS = ("gentle", "clever", "strong")

_TURNS_AHEAD = {"clever": 0, "strong": DEEP}
# At levels 2 and 3: how often the clever computer aims as the gentle one does.
_CLEVER_LAPSES = 0.4
# Three flips win level 1. The gentle computer tries not to win before the other side has had so many rolls,
# and an early win weighs this much against its chance to win at all.
_FEWEST_ROLLS, _EARLY_WIN_WEIGHT = 4, 4


def choose_aim(state: State, strength: str, rng: Random) -> int:
    """At levels 2 and 3 the gentle one plays as a new child does, and takes any aim that is offered."""
    if strength == "gentle" and state.level == 1:
        return _unhurried_aim(state)
    lapses = strength == "clever" and state.level > 1 and rng.random() < _CLEVER_LAPSES
    if strength == "gentle" or lapses:
        return rng.choice(aims.offer(state)).plank
    ahead = position_values(state.level, _TURNS_AHEAD[strength])
    return max(NUMBERS, key=lambda plank: ahead.after_aiming(state, plank))


def choose_hops(state: State, strength: str, rng: Random) -> list[Action]:
    """Some of the number may be left."""
    if forced := hops.unasked(state) or hops.winning(state):
        return forced
    if strength == "gentle":
        return rng.choice(hops.offer(state)).actions
    ways, ahead = endings(state), position_values(state.level, _TURNS_AHEAD[strength])
    return ways[max(ways, key=lambda ending: ahead.after_dash(state, ending))]


def _unhurried_aim(state: State) -> int:
    """Level 1's best aim, unless it would win too soon. So it may even splash its own mover."""
    team, rolls = tuple(sorted(state.movers(state.turn))), _FEWEST_ROLLS - (state.turns + 1) // 2

    def merit(plank: int) -> float:
        early_win = _win_chance(team, rolls, plank_of(state.turn, plank))
        return position_values(state.level).after_aiming(state, plank) - _EARLY_WIN_WEIGHT * early_win

    return max(NUMBERS, key=merit)


@cache
def _win_chance(team: Movers, rolls: int, target: int | None = None) -> float:
    """Of winning level 1 within so many rolls, when trying not to, and with no opponent."""
    if rolls <= 0 or has_won(1, team):
        return float(has_won(1, team))
    if target is None:
        return min(_win_chance(team, rolls, plank) for plank in NUMBERS)
    odds, alone = chances(target), State(1, team, (START,) * len(team))
    after = {plank: furthest(apply(alone, {"flip": [plank]})[0])[0] for plank in odds}
    missed = (1 - sum(odds.values())) * _win_chance(team, rolls - 1)
    return missed + sum(chance * _win_chance(after[plank], rolls - 1) for plank, chance in odds.items())
