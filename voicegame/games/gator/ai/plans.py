"""The few good ways to split a number that are offered to a child, each named by what it does."""

from dataclasses import dataclass
from itertools import product
from typing import Literal

from voicegame.game_api import Action
from voicegame.games.gator.ai.values import position_values
from voicegame.games.gator.dashes import endings, furthest
from voicegame.games.gator.rules import ACROSS, SAFE, Delivered, Happening, Leapt, State, apply, has_won

Kind = Literal["home", "leapfrog", "safe", "front", "back", "share"]

# The most telling name first.
KINDS: tuple[Kind, ...] = ("home", "leapfrog", "safe", "front", "back", "share")
# A third plan makes the question longer, so it must cost less than this much chance to win.
THIRD_PLAN_MARGIN = 0.05


@dataclass(frozen=True)
class Plan:
    """One way to use up a number, and its name."""

    kind: Kind
    hops: list[Action]


def best_dash(state: State) -> list[Action]:
    """Level 1's hops, in the order that wins or else gets furthest."""
    return furthest(state)[1]


def offer(state: State) -> list[Plan]:
    """At most three plans, best first, that end differently and have different names.

    Just one where there is nothing to ask: at level 1, when all end alike, or when one wins.
    """
    ways = endings(state)
    if state.level == 1 or len(ways) == 1 or any(has_won(state.level, ending) for ending in ways):
        hops = best_dash(state)
        # Only the rest of a level 1 dash can lack a name, and that dash is shared by all.
        return [Plan(next(iter(_kinds(state, hops)), "share"), hops)]

    chance = {ending: position_values(state.level).after_dash(state, ending) for ending in ways}
    ranked = sorted(ways, key=lambda ending: (-chance[ending], -sum(ending)))
    chosen: list[list[Action]] = []
    true_of: list[list[Kind]] = []
    names: tuple[Kind, ...] = ()
    for ending in ranked:
        if len(chosen) == 3 or (len(chosen) == 2 and chance[ranked[0]] - chance[ending] > THIRD_PLAN_MARGIN):
            break
        kinds = _kinds(state, ways[ending])
        if found := _names([*true_of, kinds]):
            chosen.append(ways[ending])
            true_of.append(kinds)
            names = found
    return [Plan(kind, hops) for kind, hops in zip(names, chosen, strict=True)]


def played(state: State, hops: list[Action]) -> tuple[State, list[Happening]]:
    happenings: list[Happening] = []
    for hop in hops:
        state, happened = apply(state, hop)
        happenings += happened
    return state, happenings


def _kinds(state: State, hops: list[Action]) -> list[Kind]:
    """Every name that is true of these hops."""
    after, happenings = played(state, hops)
    movers = state.movers(state.turn)
    running = [at for at in movers if at < ACROSS]
    hoppers = {hop["hop"] for hop in hops}
    alone = movers[hops[0]["hop"]] if len(hoppers) == 1 else None
    leaps = any(isinstance(happening, Leapt) for happening in happenings)
    true = {
        "home": any(isinstance(happening, Delivered) for happening in happenings),
        "leapfrog": leaps,
        "safe": any(after.movers(state.turn)[mover] == SAFE for mover in hoppers),
        "front": alone == max(running),
        "back": alone == min(running),
        "share": alone is None and not leaps,
    }
    return [kind for kind in KINDS if true[kind]]


def _names(true_of: list[list[Kind]]) -> tuple[Kind, ...]:
    """A different true name for each plan, or none. The better a plan, the more telling its name."""
    return next((names for names in product(*true_of) if len(set(names)) == len(names)), ())
