"""The music of a position."""

from voicegame.game_api import Match, Music
from voicegame.games.mermaid import rules
from voicegame.games.mermaid.rules import START, State
from voicegame.games.mermaid.story.deeds import last_swimmer
from voicegame.games.mermaid.story.scene import Scene

# The music grows tense over the witch's last spaces to a mermaid or to the island.
_TENSE_SPACES = 3


def music(scene: Scene, match: Match[State]) -> Music:
    """The bed is that of the mermaid who swam last."""
    state, board = match.state, scene.board
    if rules.winner(board, state):
        return Music(bed=f"bed-{scene.sea.at(board.island).kind}", song="mermaid-song")
    swimmer = last_swimmer(match)
    space = START if swimmer is None else state.mermaids[swimmer]
    nearest = min(at for at in (*state.mermaids, board.island) if at > state.witch) - state.witch
    tension = max(0, _TENSE_SPACES + 1 - nearest) / _TENSE_SPACES * board.has_witch
    return Music("mermaid-theme", f"bed-{scene.sea.at(space).kind}", tension)
