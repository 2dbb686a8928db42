"""Describing the bridge: who is ahead, one mover, a team in numbers, and a sound for each plank."""

from voicegame.game_api import Line, Listing, Slot, Teller, is_computer, line
from voicegame.games.gator.rules import (
    ACROSS,
    SAFE,
    SIDES,
    START,
    TO_WIN,
    Side,
    State,
    leader,
    movers_on,
    other,
    plank_of,
    winner,
)
from voicegame.games.gator.story import audio, names
from voicegame.games.gator.teams import Teams


def where(state: State, teams: Teams) -> list[Line]:
    """Who is ahead, and how near home each team's next mover is."""
    if won := winner(state):
        return [line(f"result.{won}")]
    (first, here), (second, there) = (
        (names.who(side, mover), line(f"where.{names.stage(state.movers(side)[mover])}"))
        for side in (state.turn, other(state.turn))
        for mover in [front(state, side)]
    )
    homes = {side: [m for m, at in enumerate(state.movers(side)) if at == ACROSS] for side in SIDES}
    arrived = [names.who(side, mover) for side in SIDES for mover in homes[side]]
    slots: dict[str, Slot] = {"home": Listing(arrived), "count": len(arrived)}
    return [
        lead(state, teams),
        line("where.fronts", first=first, here=here, second=second, there=there, **slots),
    ]


def lead(state: State, teams: Teams) -> Line:
    if not (ahead := leader(state)):
        return line("lead.level")
    team, rivals = teams[SIDES.index(ahead)], teams[SIDES.index(other(ahead))]
    if is_computer(rivals[0]):
        return line("lead.you")
    is_one_child = len(team) == 1 and not is_computer(team[0])
    return line("lead.player" if is_one_child else "lead.side", side=names.side(ahead), player=team[0])


def mover(state: State, side: Side, index: int) -> Line:
    """With its plank's number, since she has asked."""
    who = names.who(side, index)
    if index >= len(state.movers(side)):
        return line("refused.at.away", who=who)
    at = state.movers(side)[index]
    key = (
        "where.mover" if at in (START, ACROSS) else "where.mover.safe" if at == SAFE else "where.mover.danger"
    )
    stage, hops = line(f"where.{names.stage(at)}"), names.hops(ACROSS - at)
    return line(key, who=who, mover=names.mover(side), stage=stage, plank=names.spot(side, at), hops=hops)


def distance(state: State, side: Side, index: int | None = None) -> Line:
    """Of one mover, or of the team."""
    movers = state.movers(side)
    if index is not None and (index >= len(movers) or movers[index] == ACROSS):
        return mover(state, side, index)
    key, index = ("far.team", front(state, side)) if index is None else ("far.mover", index)
    hops, needed = names.hops(ACROSS - movers[index]), TO_WIN[state.level] - movers.count(ACROSS)
    return line(key, side=names.side(side), who=names.who(side, index), hops=hops, count=needed)


def spot(side: Side, position: int) -> Line:
    """Such as "on blue two" or "at the start"."""
    key = {START: "team.start", ACROSS: "team.home"}.get(position, "team.plank")
    return line(key, plank=names.spot(side, position))


def team(state: State, side: Side) -> Line:
    movers = state.movers(side)
    groups = {at: movers_on(state, side, plank_of(side, at)) for at in sorted(set(movers), reverse=True)}
    spots = [
        line("team.one", who=names.listed(side, group), count=len(group), spot=spot(side, at))
        for at, group in groups.items()
    ]
    return line("team", side=names.side(side), spots=Listing(spots, "clauses"))


def put_back(side: Side, was: State, state: State) -> list[Line]:
    """The real pieces look alike, so each is told by where it stands."""
    moved = enumerate(zip(was.movers(side), state.movers(side), strict=True))
    return [
        line(
            "put back",
            who=names.who(side, index),
            mover=names.mover(side),
            start=names.spot(side, there),
            end=names.spot(side, at),
        )
        for index, (there, at) in moved
        if there != at
    ]


def sound_map(teller: Teller, state: State) -> None:
    teller.say("map")
    teller.teach("gator.map")
    for plank in range(ACROSS + 1):
        teller.sound("safe" if plank == SAFE else "step", pan=audio.pan(plank))
        for side in SIDES:
            for index in movers_on(state, side, plank):
                audio.call(teller, side, index, plank_of(side, plank))


def front(state: State, side: Side) -> int:
    """Of those who are not yet home."""
    movers = state.movers(side)
    return movers.index(max(at for at in movers if at < ACROSS))
