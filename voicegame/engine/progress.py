"""What one child takes from a game to the next of its kind."""

from dataclasses import dataclass, field

from voicegame.engine.fading import Fading


@dataclass(frozen=True)
class Progress:
    # The chapters that she has finished, the latest last.
    chapters: tuple[str, ...] = ()
    # Her best moment of the last game, by its kind, and the key of the character who remembers it.
    moment: str = ""
    character: str = ""
    # Goes up with each right count, and down with each wrong one.
    counting: int = 0
    # The id of the last match that is included, so that none is included twice.
    match: str = ""
    fading: Fading = field(default_factory=Fading)
    # Her wins in a row since a change of step was last offered, or below zero her losses.
    run: int = 0
