"""The form in which a parent corrects the position at a real table."""

from collections.abc import Mapping

from voicegame.game_api import Action, CorrectionField, line
from voicegame.games.gator.rules import ACROSS, MOVERS, SIDES, State
from voicegame.games.gator.story import names


def fields(state: State) -> list[CorrectionField]:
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
    return [
        *places,
        CorrectionField("turn", line("form.turn"), state.turn, {side: names.side(side) for side in SIDES}),
    ]


def placing(state: State, values: Mapping[str, str]) -> Action:
    teams = {side: [int(values[f"{side} {mover}"]) for mover in range(MOVERS[state.level])] for side in SIDES}
    kept = {"keeps_roll": True} if state.left and values["turn"] == state.turn else {}
    return {"place": {**teams, "turn": values["turn"], **kept}}
