"""The two teams. Within a team the children take turns to roll."""

import math
from collections.abc import Sequence
from dataclasses import replace

from voicegame.game_api import (
    COMPUTER,
    Listing,
    Match,
    Seating,
    Setup,
    is_computer,
    line,
    people,
    reseated,
    rotated,
)
from voicegame.games.gator.rules import SIDES, Side, State, other

# The monkeys' players, and the parrots'.
Teams = list[list[str]]
# In the set-up: the turn at which a side last passed between the computer and a child.
_CHANGED_HANDS = "changed_hands"


class TeamSeating(Seating[State]):
    @property
    def sides(self) -> Teams:
        return read(self.match.setup)

    @property
    def teams(self) -> dict[str, list[str]]:
        return dict(zip(SIDES, self.sides, strict=True))

    @property
    def childrens_sides(self) -> list[Side]:
        return [side for side, team in zip(SIDES, self.sides, strict=True) if not is_computer(team[0])]

    def called(self, side: Side) -> Listing:
        team = self.sides[SIDES.index(side)]
        return Listing([line("the computer") if is_computer(name) else name for name in team])

    @property
    def turn(self) -> int:
        return self.match.players.index(roller(self.sides, self.match.state))

    @property
    def round_length(self) -> int:
        return len(SIDES) * max(map(len, self.sides))

    @property
    def winner(self) -> int:
        return SIDES.index(self.match.winner)

    @property
    def score(self) -> list[int]:
        """The games that each side has won, with this one once it is over."""
        setup = self.match.setup
        counts = self.match.winner and setup.get(_CHANGED_HANDS) != self.match.turns
        return [games + bool(counts and side == self.winner) for side, games in enumerate(setup["score"])]

    def carried_over(self) -> Setup:
        """The set-up for the next game."""
        return {key: v for key, v in self.match.setup.items() if key != _CHANGED_HANDS} | {
            "score": self.score
        }

    def changed(self, joining: str | None, leaving: str | None) -> Setup:
        before = self.sides
        after = changed(before, self.match.state, joining, leaving)
        # Nobody inherits the wins of the side that she takes over.
        is_taken_over = any(set(old).isdisjoint(new) for old, new in zip(before, after, strict=True))
        afresh = {"score": [0, 0], _CHANGED_HANDS: self.match.turns} if is_taken_over else {}
        return {**self.match.setup, **written(after), **afresh}

    def regrouped(self) -> Setup:
        """Rivals join the side whose turn it is, or teammates part. The child due to roll still does."""
        state, side = self.match.state, SIDES.index(self.match.state.turn)
        due = roller(self.sides, state)
        children = sorted(people(self.match.players), key=lambda name: name != due)
        is_together = len(self.childrens_sides) == 1
        pair = (children[::2], children[1::2]) if is_together else (children, [COMPUTER])
        sides = pair if side == 0 else pair[::-1]
        after = [rotated(team, team[0], _rolls(state, index)) for index, team in enumerate(sides)]
        return {**self.match.setup, **written(after), "score": [0, 0], _CHANGED_HANDS: self.match.turns}

    def has_won(self, name: str) -> bool:
        return name in self.sides[self.winner]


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


def with_turn_passed(match: Match[State]) -> State:
    """The position as play would go on from it. The turn does not pass with a winning hop."""
    state = match.state
    is_won_in_play = match.winner and "hop" in match.moves[-1].action
    return replace(state, turn=other(state.turn)) if is_won_in_play else state


def circle(teams: Teams, due: State) -> dict[str, State]:
    """By name, the position with the turn passed round the table to that player. The one who is due is first.

    The others then follow her as they always do. In teams of unequal size she has several places in the
    order, and gets the nearest, whether it is just ahead or has just gone by.
    """
    period = len(SIDES) * math.lcm(*map(len, teams))
    found: dict[str, State] = {}
    for later in sorted(range(period), key=lambda later: min(later, period - later)):
        passed = replace(due, turn=other(due.turn) if later % 2 else due.turn, turns=due.turns + later)
        found.setdefault(roller(teams, passed), passed)
    return dict(sorted(found.items(), key=lambda pair: pair[1].turns))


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
