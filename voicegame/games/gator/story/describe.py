"""Describing the bridge: as a story, in numbers, and as a sound for each plank."""

from voicegame.game_api import Line, Listing, Teller, line
from voicegame.games.gator.rules import (
    ACROSS,
    NUMBERS,
    SAFE,
    SIDES,
    START,
    TO_WIN,
    Side,
    State,
    hops_to_win,
    movers_on,
    other,
    plank_of,
    winner,
)
from voicegame.games.gator.story import names, narration


def where(state: State) -> list[Line]:
    """Who leads, how each team is getting on, and whom the gator has his eye on."""
    if winner(state):
        return [lead(state)]
    stories = [_story(state, side) for side in (state.turn, other(state.turn))]
    exposed = [(at, side) for side in SIDES for at in state.movers(side) if at in NUMBERS]
    if not exposed:
        return [lead(state), *stories, line("where.calm")]
    at, side = max(exposed)
    return [lead(state), *stories, line("where.danger", mover=names.mover(side), plank=names.spot(side, at))]


def lead(state: State) -> Line:
    def progress(side: Side) -> tuple[int, int]:
        movers = state.movers(side)
        return movers.count(ACROSS), -hops_to_win(state.level, movers)

    ahead, behind = sorted(SIDES, key=progress, reverse=True)
    if progress(ahead) == progress(behind):
        return line("where.level")
    return line("where.lead", side=names.side(ahead), count=progress(ahead)[0])


def _story(state: State, side: Side) -> Line:
    """Of the front mover who is not yet home."""
    movers = state.movers(side)
    front = max((at for at in movers if at < ACROSS), default=START)
    stage = "start" if front == START else "early" if front < SAFE else "safe" if front == SAFE else "late"
    who = line("where.who", count=movers.count(ACROSS), **names.team_slots(side))
    return line(f"where.{stage}", who=who, plank=names.spot(side, front), end=names.end(side))


def distance(state: State, side: Side) -> Line:
    movers = state.movers(side)
    hops = line("hops", count=ACROSS - max(at for at in movers if at < ACROSS))
    needed = TO_WIN[state.level] - movers.count(ACROSS)
    return line("far.team", side=names.side(side), mover=names.mover(side), hops=hops, count=needed)


def team(state: State, side: Side) -> list[Line]:
    movers = state.movers(side)
    spots = [
        line("team.across" if at == ACROSS else "team.start", count=movers.count(at))
        if at in (START, ACROSS)
        else line(
            "team.plank",
            spot=names.spot(side, at),
            hops=line("hops", count=ACROSS - at),
        )
        for at in sorted(set(movers), reverse=True)
    ]
    return [line("team", side=names.side(side), spots=Listing(spots))]


def sound_map(teller: Teller, state: State) -> None:
    teller.say("map")
    teller.teach("gator.map")
    for plank in range(ACROSS + 1):
        teller.sound("safe" if plank == SAFE else "step", pan=narration.pan(plank))
        for side in SIDES:
            for _ in movers_on(state, side, plank):
                narration.sound_at(teller, names.CALLS[side], side, plank_of(side, plank))
