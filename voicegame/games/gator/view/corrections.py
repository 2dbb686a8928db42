"""The form in which a parent corrects the position at a real table."""

from collections.abc import Mapping

from voicegame.game_api import Action, CorrectionField, Slot, is_computer, line
from voicegame.games.gator.dashes import endings
from voicegame.games.gator.rules import ACROSS, MOVERS, SIDES, Side, State, other
from voicegame.games.gator.story import names
from voicegame.games.gator.teams import Teams, circle, roller

_HOPS, _PENDING, _PLAYED = "hops", "pending", "played"


def fields(state: State, teams: Teams) -> list[CorrectionField]:
    places = [
        CorrectionField(
            f"{side} {mover}",
            line("form.mover", who=names.who(side, mover), mover=names.mover(side)),
            str(at),
            {str(position): names.spot(side, position) for position in range(ACROSS + 1)},
        )
        for side in SIDES
        for mover, at in enumerate(state.movers(side))
    ]
    rollers = {key: _roller(teams, passed) for key, passed in _turns(state, teams).items()}
    hops: dict[str, Slot] = {key: line(f"form.hops.{key}", count=state.left) for key in (_PENDING, _PLAYED)}
    return [
        *places,
        CorrectionField("turn", line("form.turn"), next(iter(rollers)), rollers),
        *(
            [CorrectionField(_HOPS, line("form.hops", count=state.left), _PENDING, hops)]
            if state.left
            else []
        ),
    ]


def placing(state: State, teams: Teams, values: Mapping[str, str]) -> Action:
    movers = {
        side: [int(values[f"{side} {mover}"]) for mover in range(MOVERS[state.level])] for side in SIDES
    }
    passed = _turns(state, teams)[values["turn"]]
    shown: dict[str, object] = {str(side): at for side, at in movers.items()}
    shown |= {"turn": passed.turn, "turns": passed.turns}
    if not state.left or passed.turns != state.turns:
        return {"place": shown}
    # Hops that have been played have ended their turn.
    if values.get(_HOPS) == _PLAYED or _shows_the_hops(state, movers):
        return {"place": shown | {"turn": other(state.turn), "turns": state.turns + 1}}
    return {"place": shown | {"keeps_roll": True}}


def _turns(state: State, teams: Teams) -> dict[str, State]:
    """By the form's keys. A side's own name stands for its next roller."""
    found: dict[str, State] = {}
    for name, passed in circle(teams, state).items():
        side = passed.turn
        found[f"{side} {teams[SIDES.index(side)].index(name)}" if side in found else side] = passed
    return found


def _roller(teams: Teams, state: State) -> Slot:
    name = roller(teams, state)
    player = line("the computer") if is_computer(name) else name
    return line("form.roller", player=player, side=names.side(state.turn))


def _shows_the_hops(state: State, movers: Mapping[Side, list[int]]) -> bool:
    """Whether the roller's team has been put just where the pending hops could take it."""
    return tuple(sorted(movers[state.turn])) in endings(state)
