"""A game's set-up: making one, and checking a saved one."""

from collections.abc import Mapping, Sequence
from typing import Any

from voicegame.game_api import SavedGame, Setup, wholes
from voicegame.games.gator import rules, teams
from voicegame.games.gator.ai.opponent import STRENGTHS
from voicegame.games.gator.rules import LEVELS, SIDES

# In `Match.kept`: this turn's roll came from the wobble, so timing cannot be tried on it afterwards.
WOBBLED = "wobbled"


def new_setup(options: Mapping[str, Any], players: Sequence[str]) -> Setup:
    return {
        **teams.written(teams.formed(players)),
        "level": options.get("level", LEVELS[0]),
        "first": SIDES[0],
        "strength": options.get("strength", STRENGTHS[0]),
        "score": [0, 0],
    }


def check_save(saved: SavedGame) -> None:
    setup = saved.setup
    teams.read(setup)
    is_known = type(setup["level"]) is int and setup["first"] in SIDES and setup["strength"] in STRENGTHS
    if not is_known or len(wholes(setup["score"])) != len(SIDES):
        raise ValueError("not a game of Greedy Gator")
    for roll in saved.kept.values():
        if roll != WOBBLED:
            rules.apply(rules.start(setup["level"], setup["first"]), {"flip": roll})
