"""What all narration shares: the names of mermaids and places, and where each sound comes from."""

from collections.abc import Iterable

from voicegame.dialogue.types.question import Listing
from voicegame.dialogue.wording.renderer import Renderer
from voicegame.games.mermaid.board import Board
from voicegame.games.mermaid.settings import MERMAIDS
from voicegame.games.mermaid.story.audio import CHARACTERS
from voicegame.games.mermaid.story.places import Sea
from voicegame.language.lexicon import Lexicon

_PANS = {character.key: character.pan for character in CHARACTERS}


def mermaid_names(lexicon: Lexicon) -> list[str]:
    return [lexicon.said_as(key)[0] for key in MERMAIDS]


class Scene:
    """A board with its places and its mermaids' names, and the renderer that tells of them."""

    def __init__(self, renderer: Renderer, board: Board) -> None:
        self.renderer, self.board = renderer, board
        self.sea = Sea(board, renderer.lexicon)
        self.names = mermaid_names(renderer.lexicon)

    def place(self, space: int) -> str:
        return self.sea.at(space).name

    def who(self, mermaids: Iterable[int]) -> Listing:
        return Listing([self.names[mermaid] for mermaid in mermaids])

    def sound_at(self, name: str, space: int) -> None:
        """Start is on the left and low; the island is on the right and high."""
        way = space / self.board.island
        self.renderer.sound(name, pan=1.6 * way - 0.8, pitch=0.85 + 0.45 * way)

    def place_sound(self, space: int) -> None:
        """It keeps its own pitch, so that she knows it on any board."""
        self.renderer.sound(f"place-{self.sea.at(space).kind}", pan=1.6 * space / self.board.island - 0.8)

    def signature(self, character: str) -> None:
        self.renderer.sound(character, pan=_PANS[character])
