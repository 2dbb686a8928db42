"""Sharing the real choices. Many spins hold none, so in a group luck alone would leave some children out."""

from voicegame.game_api import Match, Seating
from voicegame.games.mermaid.board import Board
from voicegame.games.mermaid.questions import swims, wands
from voicegame.games.mermaid.rules import State

# With fewer players than this, whoever spins also chooses, as the printed rules say.
_GROUP = 3


class SharedChoices(Seating[State]):
    def __init__(self, match: Match[State]) -> None:
        super().__init__(match)
        self._board = Board.from_json(match.setup["board"])

    @property
    def turn(self) -> int:
        """The spinner until she has spun, and then whoever makes the choice."""
        match = self.match
        if match.state.spun is None or not has_choice(self._board, match.state):
            return super().turn
        return chooser(match, len(match.players))

    def has_won(self, name: str) -> bool:
        return self.match.winner == "mermaids"


def has_choice(board: Board, state: State) -> bool:
    """Whether the spin that is pending leads to a question."""
    return len(swims.moves(board, state)) > 1 or bool(wands.needed(board, state))


def chooser(match: Match[State], players: int) -> int:
    """The spinner, unless another has had fewer choices: then the next such player after her."""
    now = match.state.turns
    return choosers(match, players).get(now, now % players)


def choosers(match: Match[State], players: int) -> dict[int, int]:
    """In a group, who had each turn's choice, and who would have this turn's."""
    now = match.state.turns
    if players < _GROUP:
        return {}
    chosen = (
        state.turns
        for state, move in match.history()
        if move.chosen and move.action.keys() & {"swim", "witch", "wands"}
    )
    counts, found = [0] * players, {}
    for turn in (*dict.fromkeys(turn for turn in chosen if turn < now), now):
        player = min(((turn + later) % players for later in range(players)), key=counts.__getitem__)
        counts[player] += 1
        found[turn] = player
    return found
