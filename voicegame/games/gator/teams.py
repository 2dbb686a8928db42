"""The two teams. Within a team the children take turns to roll."""

from collections.abc import Sequence

from voicegame.engine.match import Setup
from voicegame.engine.players import COMPUTER, is_computer, people, reseated
from voicegame.games.gator.rules import SIDES, State

# The monkeys' players, and the parrots'.
Teams = list[list[str]]


def formed(players: Sequence[str]) -> Teams:
    """Everybody against the computer, where it plays. Otherwise the sides are dealt out in turn."""
    children = list(people(players))
    if len(children) > 1 and len(children) == len(players):
        return [children[::2], children[1::2]]
    return [[COMPUTER], children] if is_computer(players[0]) else [children, [COMPUTER]]


def read(setup: Setup) -> Teams:
    """Raises ValueError, LookupError or TypeError. Format 1 has no teams, and two players."""
    teams = [list(team) for team in setup.get("teams") or [[name] for name in setup["players"]]]
    if len(teams) != len(SIDES) or not all(teams) or sorted(teams[0] + teams[1]) != sorted(setup["players"]):
        raise ValueError("not two teams of these players")
    return teams


def written(teams: Teams) -> Setup:
    """The players are listed as they were dealt out, so that `formed` gives the same sides again."""
    dealt = [team[place] for place in range(max(map(len, teams))) for team in teams if place < len(team)]
    return {"players": dealt, "teams": teams}


def roller(teams: Teams, state: State) -> str:
    team = teams[SIDES.index(state.turn)]
    return team[_rolls(state, SIDES.index(state.turn)) % len(team)]


def changed(teams: Teams, state: State, joining: str | None, leaving: str | None) -> Teams:
    """A newcomer takes over from the computer, or joins the smaller team. The computer fills an empty one."""
    sizes = [len(people(team)) for team in teams]
    # Children who have teamed up against the computer stay together.
    joined = sizes.index(max(sizes)) if min(sizes) == 0 and max(sizes) > 1 else sizes.index(min(sizes))
    return [
        reseated(
            people(team), _rolls(state, side), [joining] if joining and side == joined else [], [leaving]
        )
        or [COMPUTER]
        for side, team in enumerate(teams)
    ]


def _rolls(state: State, side: int) -> int:
    """How many turns this side has finished."""
    return (state.turns + (SIDES[side] != state.turn)) // 2
