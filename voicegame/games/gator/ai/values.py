"""Position values for Greedy Gator, by value iteration.

A side has at most 283 ways to stand, so searching from every position at once, one turn deeper
with each pass, costs less than a tree search a few turns deep, and is done once a level.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from voicegame.games.gator import rules
from voicegame.games.gator.aim import chances
from voicegame.games.gator.dashes import furthest
from voicegame.games.gator.rules import ACROSS, NUMBERS, START, Movers, State

# Turns looked ahead at full strength.
DEEP = 40
# In chance to win. A choice that is this near the best is as good.
_AS_GOOD = 0.04

Table = NDArray[np.float32]


class PositionValues:
    """The chance to win from each position of a level, looking `turns` turns ahead.

    Tables are indexed by the roller's team, then the other one. Planks count from the roller's start.
    """

    def __init__(self, level: int, turns: int) -> None:
        self._level = level
        self._teams = _teams(level)
        self._index = {team: index for index, team in enumerate(self._teams)}
        self._splashed = {plank: np.array([self._splash(t, plank) for t in self._teams]) for plank in NUMBERS}
        self._hops = {by: np.array([self._hop(t, by) for t in self._teams]).T for by in (1, 2, 3)}

        # Beyond the horizon, whoever is further is likelier to win. A mover who is across counts double.
        progress = np.array([sum(team) + ACROSS * team.count(ACROSS) for team in self._teams], np.float32)
        to_roll = 1 / (1 + np.exp((progress[None, :] - progress[:, None]) / 8))
        for _ in range(turns):
            self._look_past(to_roll)
            to_roll = np.maximum.reduce([self._aimed(target) for target in NUMBERS])
        self._look_past(to_roll)

    def after_aiming(self, state: State, plank: int) -> float:
        """The roller's chance if she aims at this plank."""
        at = self._find(state.movers(state.turn)), self._find(state.movers(rules.other(state.turn)))
        passed = float(self._passed[at])
        return passed + sum(
            chance * (float(self._flipped[rules.plank_of(state.turn, flipped)][at]) - passed)
            for flipped, chance in chances(plank).items()
        )

    def after_dash(self, state: State, ending: Movers) -> float:
        """The roller's chance if her dash ends so."""
        return float(self._passed[self._find(ending), self._find(state.movers(rules.other(state.turn)))])

    def _look_past(self, to_roll: Table) -> None:
        """Work back from the opponent's roll, through the dash, to each plank that may flip."""
        self._passed = np.vstack([1 - to_roll.T, np.ones_like(to_roll[:1])])
        to_dash = [self._passed]
        for left in (1, 2, 3):
            best = np.ones_like(self._passed)
            lengths = [left] if self._level == 1 else range(1, left + 1)
            best[:-1] = np.maximum.reduce([to_dash[left - by][self._hops[by]].max(axis=0) for by in lengths])
            to_dash.append(best)
        self._flipped = {
            plank: to_dash[number][self._splashed[plank]].take(self._splashed[ACROSS - plank], axis=1)
            for plank, number in NUMBERS.items()
        }

    def _aimed(self, target: int) -> Table:
        odds = chances(target)
        total: Table = np.float32(1 - sum(odds.values())) * self._passed[:-1]
        for plank, chance in odds.items():
            total += np.float32(chance) * self._flipped[plank]
        return total

    def _find(self, movers: Movers) -> int:
        """One past the last team stands for every team that has won."""
        return self._index.get(tuple(sorted(movers)), len(self._teams))

    def _splash(self, team: Movers, position: int) -> int:
        return self._find(tuple(START if at == position else at for at in team))

    def _hop(self, team: Movers, by: int) -> list[int]:
        """Where each choice leads. At level 1 there is no choice, and the whole dash is one step."""
        if self._level == 1:
            return [self._find(furthest(State(1, team, (START,) * len(team), left=by))[0])]
        # Teams are sorted, so mover 0 is never across and can stand in for those who are.
        movers = [mover if at < ACROSS else 0 for mover, at in enumerate(team)]
        return [self._find((*team[:m], rules.landing(team, team[m] + by), *team[m + 1 :])) for m in movers]


@cache
def position_values(level: int, turns: int = DEEP) -> PositionValues:
    return PositionValues(level, turns)


def _teams(level: int) -> list[Movers]:
    """Every way to stand without having won, as sorted positions."""
    size = rules.MOVERS[level]
    return [
        (START,) * (size - across - count) + on_bridge + (ACROSS,) * across
        for across in range(rules.TO_WIN[level])
        for count in range(size - across + 1)
        for on_bridge in combinations(range(START + 1, ACROSS), count)
    ]


def is_good(chance: float, offered: Sequence[float]) -> bool | None:
    """Whether a choice with this chance to win is as good as the best. None where all on offer are."""
    enough = max(offered) - _AS_GOOD
    return None if min(chance, *offered) >= enough else chance >= enough
