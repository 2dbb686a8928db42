"""Sharing the real choices. Many spins hold none, so in a group luck alone would leave some children out."""

from voicegame.game_api import Match, Seating
from voicegame.games.mermaid.board import Board
from voicegame.games.mermaid.questions import swims
from voicegame.games.mermaid.questions.pacing import COUNT
from voicegame.games.mermaid.rules import State

# With fewer players than this, whoever spins also chooses, as the printed rules say.
_GROUP = 3


class SharedChoices(Seating[State]):
    def __init__(self, match: Match[State]) -> None:
        super().__init__(match)
        self._board = Board.from_json(match.setup["board"])

    @property
    def turn(self) -> int:
        """The spinner until she has spun, and then whoever makes the choice. It is hers while she counts."""
        match = self.match
        if (count := match.open_prompt(COUNT)) and count.to in match.players:
            return match.players.index(count.to)
        if not _has_choice(self._board, match.state):
            return super().turn
        return choosers(self._board, match).get(match.turns, super().turn)

    def has_won(self, name: str) -> bool:
        return self.match.winner == "mermaids"


def _has_choice(board: Board, state: State) -> bool:
    """A wand is the whole team's, so it is no part of this."""
    return state.spun is not None and len(swims.moves(board, state)) > 1


def choosers(board: Board, match: Match[State]) -> dict[int, int]:
    """In a group, who had each turn's choice, and who would have this turn's.

    That is the spinner, unless another has had fewer choices: then the next such player after her.
    """
    now, players = match.state.turns, len(match.players)
    if players < _GROUP:
        return {}
    chosen = (
        state.turns for state, move in match.history() if "swim" in move.action and _has_choice(board, state)
    )
    counts, found = [0] * players, {}
    for turn in (*dict.fromkeys(turn for turn in chosen if turn < now), now):
        player = min(((turn + later) % players for later in range(players)), key=counts.__getitem__)
        counts[player] += 1
        found[turn] = player
    return found
