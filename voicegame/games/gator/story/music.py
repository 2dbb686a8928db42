"""The background that goes with a position."""

from voicegame.game_api import Music
from voicegame.games.gator.rules import ACROSS, SIDES, START, State, hops_to_win, winner

# Tension rises in steps of a quarter, from this many hops before a win.
_TENSE_HOPS, _STEPS = 8, 4


def music(state: State) -> Music:
    """The bed follows the team that has the lead: on its bank, on the bridge, and at the feast."""
    if winner(state):
        return Music(bed="bed-fruit", song="gator-song")
    front = max(*state.monkeys, *state.parrots)
    bed = {START: "bed-bank", ACROSS: "bed-fruit"}.get(front, "bed-bridge")
    to_go = min(hops_to_win(state.level, state.movers(side)) for side in SIDES)
    closeness = max(_TENSE_HOPS - to_go + 1, 0) / _TENSE_HOPS
    return Music("gator-theme", bed, round(closeness * _STEPS) / _STEPS)
