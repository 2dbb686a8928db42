"""The story around the moves: setting out, the music, and the ending."""

from collections.abc import Sequence

from voicegame.game_api import Match, Moment, Music
from voicegame.games.mermaid import rules
from voicegame.games.mermaid.questions import choosing
from voicegame.games.mermaid.rules import START, State
from voicegame.games.mermaid.story.deeds import WORTH, deeds
from voicegame.games.mermaid.story.scene import Scene

# The music grows tense over the witch's last spaces to a mermaid or to the island.
_TENSE_SPACES = 3


def music(scene: Scene, match: Match[State]) -> Music:
    """The bed is that of the mermaid who swam last."""
    state, board = match.state, scene.board
    if rules.winner(board, state):
        return Music(bed=f"bed-{scene.sea.at(board.island).kind}", song="mermaid-song")
    swimmers = (move.action["swim"] for move in reversed(match.moves) if "swim" in move.action)
    space = next((state.mermaids[mermaid] for mermaid in swimmers), START)
    nearest = min(at for at in (*state.mermaids, board.island) if at > state.witch) - state.witch
    tension = max(0, _TENSE_SPACES + 1 - nearest) / _TENSE_SPACES
    return Music("mermaid-theme", f"bed-{scene.sea.at(space).kind}", tension)


def moments(scene: Scene, match: Match[State], players: Sequence[str]) -> list[Moment]:
    choosers = choosing.choosers(match, len(players))
    return [
        Moment(
            deed.kind,
            WORTH[deed.kind],
            players[choosers.get(deed.turn, deed.turn % len(players))]
            if deed.turn >= match.seated_at
            else "",
            {"who": scene.who(deed.mermaids), "place": scene.place(deed.space)},
        )
        for deed in deeds(scene.board, match)
    ]
