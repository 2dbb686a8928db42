"""The answer to "What happens if …?": what the options that she names would do, or else each of them."""

from collections.abc import Sequence

from voicegame.game_api import Line, Teller, line
from voicegame.games.gator.ai import aims, hops
from voicegame.games.gator.dashes import played
from voicegame.games.gator.questions import aiming
from voicegame.games.gator.rules import ACROSS, NUMBERS, SAFE, State, other, plank_of
from voicegame.games.gator.story import glance, names


def what_if(teller: Teller, state: State, topics: Sequence[str]) -> list[Line]:
    named = glance.named(state, topics)
    if state.left:
        if rivals := [mover for mover in named if mover[0] != state.turn]:
            return [line("refused.rival", who=names.who(*rivals[0]), side=names.side(state.turn))]
        movers = [mover for _, mover in named] or hops.running(state)[:1] * bool(hops.winning(state))
        return [_hop(state, mover) for mover in movers or [hop.mover for hop in hops.offer(state)]]
    for side, mover in named:
        if side != state.turn:
            if (at := state.movers(side)[mover]) not in NUMBERS:
                return [line(f"refused.at.{names.stage(at)}", who=names.who(side, mover))]
            return [_aim(teller, state, aims.aim_at(state, plank_of(side, at)))]
    offered = aims.offer(state)
    meant = [aim for aim in offered if ("splash" if aim.kind == "splash" else "jump") in topics]
    own = [line("if.own", who=names.who(*mover)) for mover in named[:1]]
    return [*own, *(_aim(teller, state, aim) for aim in meant or offered)]


def _aim(teller: Teller, state: State, aim: aims.Aim) -> Line:
    hops = names.hops(NUMBERS[aim.plank])
    note = line("note.jump", hops=hops)
    if aim.kind == "splash":
        note = line("note.splash", who=names.who(other(state.turn), aim.mover or 0), hops=hops)
    if aim.own is not None:
        note = line("note.own", note=note, who=names.who(state.turn, aim.own))
    label = aiming.option(teller, state, aim).label
    return line("if.aim", label=label, note=line("note.wins", note=note) if aim.wins else note)


def _hop(state: State, mover: int) -> Line:
    side, who = state.turn, names.who(state.turn, mover)
    if state.movers(side)[mover] == ACROSS:
        return line("refused.at.home", who=who)
    winning = hops.winning(state)
    offered = [winning] if winning else [hop.actions for hop in hops.offer(state)]
    # As at the question: what is on offer for this mover alone, or else one hop.
    hers = (actions for actions in offered if {action["hop"] for action in actions} == {mover})
    actions = next(hers, [{"hop": mover, "by": 1}])
    at = played(state, actions)[0].movers(side)[mover]
    key = "if.hop.home" if at == ACROSS else "if.hop.safe" if at == SAFE else "if.hop"
    return line(key, who=who, plank=names.spot(side, at), hops=names.hops(ACROSS - at))
