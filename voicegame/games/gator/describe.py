"""Describing the bridge: in short, in full, and as a sound for each plank."""

from voicegame.dialogue.question import Line, Listing, line
from voicegame.dialogue.renderer import Renderer
from voicegame.games.gator import narration
from voicegame.games.gator.rules import (
    ACROSS,
    NUMBERS,
    SAFE,
    SIDES,
    START,
    TO_WIN,
    Side,
    State,
    movers_on,
    plank_of,
)


def where(state: State) -> list[Line]:
    """Who leads, and who is in danger."""

    def progress(side: Side) -> tuple[int, int]:
        movers = state.movers(side)
        return movers.count(ACROSS), sum(sorted(movers)[-TO_WIN[state.level] :])

    ahead, behind = sorted(SIDES, key=progress, reverse=True)
    if progress(ahead) == progress(behind):
        lead = line("where.level")
    else:
        lead = line("where.lead", side=narration.side(ahead), count=progress(ahead)[0])
    exposed = [(at, side) for side in (ahead, behind) for at in state.movers(side) if at in NUMBERS]
    if not exposed:
        return [lead, line("where.calm")]
    at, side = max(exposed, key=lambda mover: mover[0])
    return [lead, line("where.danger", mover=narration.mover(side), number=NUMBERS[at], count=ACROSS - at)]


def distance(state: State, side: Side) -> Line:
    movers = state.movers(side)
    hops = line("hops", count=ACROSS - max(at for at in movers if at < ACROSS))
    needed = TO_WIN[state.level] - movers.count(ACROSS)
    return line("far.team", side=narration.side(side), mover=narration.mover(side), hops=hops, count=needed)


def team(state: State, side: Side) -> list[Line]:
    movers = state.movers(side)
    spots = [
        line("team.across" if at == ACROSS else "team.start", count=movers.count(at))
        if at in (START, ACROSS)
        else line(
            "team.safe" if at == SAFE else "team.plank",
            spot=narration.spot(side, at),
            number=NUMBERS.get(at, 0),
            left=ACROSS - at,
        )
        for at in sorted(set(movers), reverse=True)
    ]
    return [line("team", side=narration.side(side), spots=Listing(spots))]


def sound_map(renderer: Renderer, state: State) -> None:
    renderer.say("map")
    renderer.teach("gator.map")
    for plank in range(ACROSS + 1):
        renderer.sound("safe" if plank == SAFE else "step", pan=narration.pan(plank))
        for side in SIDES:
            for _ in movers_on(state, side, plank):
                narration.sound_at(renderer, narration.CALLS[side], side, plank_of(side, plank))
