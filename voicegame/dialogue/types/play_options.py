"""What is settled before anything is asked."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from voicegame.engine.game import Game


@dataclass(frozen=True)
class PlayOptions:
    """From the flags of `play`, or from the page's home screen."""

    game: str | None = None
    players: tuple[str, ...] = ()
    table: bool = False
    # Start afresh, in place of these players' saved game.
    new: bool = False
    # The values of the games' own flags.
    options: Mapping[str, Any] = field(default_factory=dict)

    @property
    def ready(self) -> bool:
        """With a game and its players named, the rest has defaults and nothing is asked."""
        return bool(self.game and self.players)

    def options_of(self, game: Game) -> dict[str, Any]:
        return {flag.name: self.options[flag.name] for flag in game.flags if flag.name in self.options}
