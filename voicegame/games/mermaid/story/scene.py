"""What all narration shares: the names of mermaids and places, and where each sound comes from."""

from collections.abc import Iterable

from voicegame.game_api import Lexicon, Listing, Teller
from voicegame.games.mermaid.board import Board
from voicegame.games.mermaid.rules import State
from voicegame.games.mermaid.settings import MERMAIDS
from voicegame.games.mermaid.story.audio import CHARACTERS
from voicegame.games.mermaid.story.places import Sea

_PANS = {character.key: character.pan for character in CHARACTERS}


def mermaid_names(lexicon: Lexicon) -> list[str]:
    return [lexicon.said_as(key)[0] for key in MERMAIDS]


class Scene:
    """A board with its places and its mermaids' names, and the teller that tells of them."""

    def __init__(self, teller: Teller, board: Board) -> None:
        self.teller, self.board = teller, board
        self.sea = Sea(board, teller.lexicon)

    @property
    def names(self) -> list[str]:
        """They change if a child with one of them joins."""
        return [self.teller.option(key).label for key in MERMAIDS]

    def place(self, space: int) -> str:
        return self.sea.at(space).name

    def who(self, mermaids: Iterable[int]) -> Listing:
        return Listing([self.names[mermaid] for mermaid in mermaids])

    def on(self, state: State, space: int) -> Listing:
        return self.who(mermaid for mermaid, at in enumerate(state.mermaids) if at == space)

    def sound_at(self, name: str, space: int) -> None:
        """Start is on the left and low; the island is on the right and high."""
        way = space / self.board.island
        self.teller.sound(name, pan=1.6 * way - 0.8, pitch=0.85 + 0.45 * way)

    def place_sound(self, space: int, *, in_passing: bool = False) -> None:
        """It keeps its own pitch, so that she knows it on any board."""
        pan = 1.6 * space / self.board.island - 0.8
        self.teller.sound(f"place-{self.sea.at(space).kind}", pan=pan, in_passing=in_passing)

    def signature(self, character: str) -> None:
        self.teller.sound(character, pan=_PANS[character])
