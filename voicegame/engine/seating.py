"""Who plays which turn of a match, and who has won it."""

from collections.abc import Mapping, Sequence
from typing import Generic

from voicegame.engine.match import Match, Setup
from voicegame.engine.players import reseated
from voicegame.engine.rules import State


class Seating(Generic[State]):
    """The players go round in a circle. A game with teams, or another order, has a subclass."""

    def __init__(self, match: Match[State]) -> None:
        self.match = match

    @property
    def turn(self) -> int:
        """Whose turn it is, among the match's players."""
        return self.match.turns % len(self.match.players)

    @property
    def round_length(self) -> int:
        """The turns that it takes for everybody to play."""
        return len(self.match.players)

    @property
    def teams(self) -> Mapping[str, Sequence[str]]:
        """Each team's players, by the key that the rules give as its win. Empty where all play together."""
        return {}

    def changed(self, joining: str | None, leaving: str | None) -> Setup:
        """The set-up afterwards. The turn stays with its player, unless she is the one who leaves."""
        match = self.match
        players = reseated(match.players, match.turns, [joining] if joining else [], [leaving])
        return {**match.setup, "players": players}

    def has_won(self, name: str) -> bool | None:
        """For her record, once the game is over."""
        return None
