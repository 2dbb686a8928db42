"""What each plan on offer wins, and what it risks."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from voicegame.games.gator.ai.plans import Plan, played
from voicegame.games.gator.history import free_hops
from voicegame.games.gator.rules import NUMBERS, SAFE, State

Risk = Literal["none", "unsafe", "splash", "slow", "least"]


@dataclass(frozen=True)
class Stakes:
    """One plan's outcome. Its name says what it wins."""

    # The positions at which the movers who hop end.
    ends: tuple[int, ...]
    free_hops: int
    # The position of the team's front mover among those who could then be splashed, or 0.
    exposed: int
    risk: Risk


def weigh(state: State, plans: Sequence[Plan]) -> list[Stakes]:
    """Each plan's risk is the one that sets it apart from the others, where there is one."""
    before = state.movers(state.turn)
    results = [played(state, plan.hops) for plan in plans]
    teams = [after.movers(state.turn) for after, _ in results]
    exposures = [max((at for at in team if at in NUMBERS), default=0) for team in teams]
    frees = [free_hops(happenings) for _, happenings in results]
    found = []
    for plan, team, exposed, free in zip(plans, teams, exposures, frees, strict=True):
        risk: Risk
        if SAFE in before and SAFE not in team and exposed > SAFE:
            risk = "unsafe"
        elif exposed > min(exposures):
            risk = "splash"
        elif plan.kind not in ("home", "leapfrog") and sum(team) < max(map(sum, teams)):
            risk = "slow"
        elif not exposed:
            risk = "none"
        else:
            risk = "least" if exposures.count(exposed) == 1 else "splash"
        ends = tuple(end for start, end in zip(before, team, strict=True) if start != end)
        found.append(Stakes(ends, free, exposed, risk))
    return found
