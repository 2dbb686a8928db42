"""Every way in which a dash can end."""

from collections import deque
from collections.abc import Mapping, Sequence
from functools import lru_cache

from voicegame.game_api import Action
from voicegame.games.gator.rules import ACROSS, START, Happening, Movers, State, apply, has_won, legal


def endings(state: State) -> Mapping[Movers, list[Action]]:
    """Each outcome of the pending dash, as sorted positions, with a shortest list of hops to it."""
    movers = state.movers(state.turn)
    return _endings(State(state.level, movers, (START,) * len(movers), left=state.left, hopped=state.hopped))


@lru_cache(maxsize=1024)
def _endings(state: State) -> Mapping[Movers, list[Action]]:
    """The other team makes no difference, so it is left out of the key."""
    found: dict[Movers, list[Action]] = {}
    seen = set()
    queue: deque[tuple[State, list[Action]]] = deque([(state, [])] if state.left else [])
    while queue:
        before, hops = queue.popleft()
        for hop in legal(before):
            after, _ = apply(before, hop)
            movers = after.movers(state.turn)
            # Which of two movers stands where makes no difference.
            alike = (after.left, *sorted((at, mover in after.hopped) for mover, at in enumerate(movers)))
            if not after.left:
                found.setdefault(tuple(sorted(movers)), [*hops, hop])
            elif alike not in seen:
                seen.add(alike)
                queue.append((after, [*hops, hop]))
    return found


def played(state: State, hops: Sequence[Action]) -> tuple[State, list[Happening]]:
    happenings: list[Happening] = []
    for hop in hops:
        state, happened = apply(state, hop)
        happenings += happened
    return state, happenings


def furthest(state: State) -> tuple[Movers, list[Action]]:
    """The ending that gets furthest. A win comes first, by the fewest hops."""

    def merit(ending: tuple[Movers, list[Action]]) -> tuple[int, ...]:
        movers, hops = ending
        return (1, -len(hops)) if has_won(state.level, movers) else (0, sum(movers), movers.count(ACROSS))

    return max(endings(state).items(), key=merit)
