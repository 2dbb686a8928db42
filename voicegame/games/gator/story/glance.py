"""What a sighted child sees at a glance: how far a thing is, and who is near."""

from collections.abc import Sequence

from voicegame.game_api import Line, line
from voicegame.games.gator.rules import ACROSS, NUMBERS, SAFE, SIDES, START, Side, State, other, plank_of
from voicegame.games.gator.story import describe, names

Mover = tuple[Side, int]
# In planks.
_NEAR = 2
_MOST_NEIGHBOURS = 2


def named(state: State, topics: Sequence[str]) -> list[Mover]:
    """Those of them who play at this level."""
    playing = {
        key: (side, m)
        for side in SIDES
        for m, key in enumerate(names.MOVER_KEYS[side])
        if m < len(state.movers(side))
    }
    return [playing[topic] for topic in topics if topic in playing]


def how_far(state: State, topics: Sequence[str], side: Side, index: int | None) -> Line:
    """`side` and `index` are the team or the mover that she has named first, or else her own team."""
    if len(movers := named(state, topics)) > 1:
        return _apart(state, *movers[:2])
    if "gator" in topics:
        return line("where.gator")
    if index is not None and not movers:
        return describe.distance(state, side, index)
    mover = describe.front(state, side) if index is None else index
    who, at = names.who(side, mover), state.movers(side)[mover]
    if "safe" in topics and at < ACROSS:
        key = "far.safe" if at < SAFE else "far.safe.on" if at == SAFE else "far.safe.past"
        return line(key, who=who, hops=names.hops(abs(SAFE - at)))
    if "bridge" in topics and at < ACROSS:
        return line("far.bridge" if at == START else "far.bridge.on", who=who, hops=names.hops(ACROSS - at))
    return describe.distance(state, side, index)


def near(state: State, topics: Sequence[str]) -> list[Line]:
    """Near the mover that she names, or else the roller's one in front."""
    side, movers = state.turn, named(state, topics)
    if "gator" in topics:
        meant = movers or [(side, mover) for mover in range(len(state.movers(side)))]
        exposed = [m for of, m in meant if of == meant[0][0] and state.movers(of)[m] in NUMBERS]
        reach = (
            line("near.gator", who=names.listed(meant[0][0], exposed)) if exposed else line("near.no gator")
        )
        return [line("where.gator"), reach]
    if "safe" in topics or "home" in topics:
        return [how_far(state, topics, *(movers[0] if movers else (side, None)))]
    hers = (side, describe.front(state, side))
    if other(side) in topics and not movers:
        rivals = [(other(side), mover) for mover in range(len(state.movers(side)))]
        movers = [min(rivals, key=lambda rival: _gap(state, rival, hers))]
    if movers[1:] or (movers and movers[0][0] != side):
        one, another = (*movers, hers)[:2]
        is_near = _gap(state, one, another) <= _NEAR
        return [line("near.yes" if is_near else "near.no"), _apart(state, one, another)]
    one = movers[0] if movers else hers
    everybody = ((of, mover) for of in SIDES for mover in range(len(state.movers(of))))
    gaps = {another: _gap(state, another, one) for another in everybody if another != one}
    close = sorted((another for another in gaps if gaps[another] <= _NEAR), key=gaps.__getitem__)[
        :_MOST_NEIGHBOURS
    ]
    who, spot = names.who(*one), describe.spot(one[0], state.movers(one[0])[one[1]])
    placed = line("near.placed", who=who, spot=spot)
    return [placed, *([_apart(state, another, one) for another in close] or [line("near.nobody")])]


def _gap(state: State, one: Mover, another: Mover) -> int:
    here, there = (plank_of(side, state.movers(side)[index]) for side, index in (one, another))
    return abs(here - there)


def _apart(state: State, one: Mover, another: Mover) -> Line:
    return line("apart", who=names.who(*one), other=names.who(*another), count=_gap(state, one, another))
