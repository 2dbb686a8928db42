"""Sharing out a number at levels 2 and 3: what each mover's hop is worth, and which two are offered."""

from dataclasses import dataclass
from itertools import product
from typing import Literal

from voicegame.game_api import Action
from voicegame.games.gator.ai.values import position_values
from voicegame.games.gator.dashes import endings, furthest, played
from voicegame.games.gator.rules import ACROSS, SAFE, START, Leapt, State, apply, has_won, winner

Stake = Literal["home", "safe", "leap", "danger", "plain"]

# What a child would most want to hear of comes first.
_STAKES: tuple[Stake, ...] = ("home", "safe", "leap", "danger", "plain")


@dataclass(frozen=True)
class Hop:
    """One mover's single hops: as many as get it home or onto the safe plank, or else one."""

    mover: int
    stake: Stake
    actions: list[Action]
    # The roller's chance to win, if she uses the rest of her number well.
    chance: float


def unasked(state: State) -> list[Action]:
    """The hops in which there is nothing to choose, which may be none."""
    ways = endings(state)
    if state.level == 1 or len(ways) == 1 or all(has_won(state.level, ending) for ending in ways):
        return furthest(state)[1]
    movers = state.movers(state.turn)
    return [{"hop": movers.index(START), "by": 1}] if {*movers} <= {START, ACROSS} else []


def winning(state: State) -> list[Action]:
    """The hops that win, which may be none."""
    ending, hops = furthest(state)
    return hops if has_won(state.level, ending) else []


def running(state: State) -> list[int]:
    """The roller's movers who are not yet across, from the front."""
    movers = state.movers(state.turn)
    return sorted((mover for mover, at in enumerate(movers) if at < ACROSS), key=lambda mover: -movers[mover])


def all_to(state: State, mover: int) -> list[Action]:
    """Single hops, since each may leap, until the number is used or the mover is across."""
    side, hops = state.turn, []
    while state.left and state.movers(side)[mover] < ACROSS:
        hops.append({"hop": mover, "by": 1})
        state, _ = apply(state, hops[-1])
    return list(hops)


def way_home(state: State, mover: int) -> list[Action]:
    """The hops that take this mover across, where she has them and there is a choice."""
    if not state.left or unasked(state):
        return []
    run, win = all_to(state, mover), winning(state)
    # Other hops may have to come first, and then she is asked.
    is_home = played(state, run)[0].movers(state.turn)[mover] == ACROSS
    return run if is_home and (not win or winner(played(state, run)[0])) else []


def hop_of(state: State, mover: int) -> Hop:
    run = all_to(state, mover)
    stops = [played(state, run[: count + 1])[0].movers(state.turn)[mover] for count in range(len(run))]
    stake: Stake = "danger" if state.movers(state.turn)[mover] == SAFE else "plain"
    count = 1
    if ACROSS in stops:
        stake, count = "home", len(run)
    elif SAFE in stops:
        stake, count = "safe", stops.index(SAFE) + 1
    elif stake == "plain" and any(isinstance(happening, Leapt) for happening in apply(state, run[0])[1]):
        stake = "leap"
    return Hop(mover, stake, run[:count], chance(state, run[:count]))


def offer(state: State) -> list[Hop]:
    """The best, and the other that has most at stake. They stand apart, and the front one comes first."""
    hops = _one_of_each_place(state)
    top = best(hops)
    other = min((hop for hop in hops if hop is not top), key=lambda hop: _STAKES.index(hop.stake))
    return [hop for hop in hops if hop in (top, other)]


def at_the_table(state: State) -> list[Hop]:
    """She may have moved a real piece already, so a third is offered too. The front one comes first."""
    offered = offer(state)
    others = [hop for hop in _one_of_each_place(state) if hop not in offered]
    # She is not told its stake, so it gets one hop.
    third = [Hop(hop.mover, "plain", hop.actions[:1], chance(state, hop.actions[:1])) for hop in others[:1]]
    return sorted([*offered, *third], key=lambda hop: running(state).index(hop.mover))


def _one_of_each_place(state: State) -> list[Hop]:
    movers = state.movers(state.turn)
    return [hop_of(state, mover) for mover in running(state) if movers.index(movers[mover]) == mover]


def best(hops: list[Hop]) -> Hop:
    return max(hops, key=lambda hop: hop.chance)


def best_dash(state: State) -> list[Action]:
    """The best use of all that is left."""
    ways = endings(state)
    return (
        winning(state) or ways[max(ways, key=lambda end: position_values(state.level).after_dash(state, end))]
    )


def shared(state: State, pair: tuple[int, int]) -> list[Action]:
    """The best single hops in which both of these move, and nobody else. With one hop left there are none."""
    ways = []
    for order in product(pair, repeat=state.left):
        after, hops = state, []
        for mover in order:
            if after.left and after.movers(state.turn)[mover] < ACROSS:
                hops.append({"hop": mover, "by": 1})
                after, _ = apply(after, hops[-1])
        if {hop["hop"] for hop in hops} == {*pair}:
            ways.append(list[Action](hops))
    return max(ways, key=lambda hops: chance(state, hops), default=[])


def chance(state: State, hops: list[Action]) -> float:
    after, _ = played(state, hops)
    ways = endings(after) or [after.movers(state.turn)]
    return max(position_values(state.level).after_dash(state, ending) for ending in ways)
