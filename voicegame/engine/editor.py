"""What a game gives the page's board editor."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from voicegame.language.lexicon import Lexicon

# A board as JSON, with its `name`.
Design = Mapping[str, Any]


@dataclass(frozen=True)
class Editor:
    """Each function raises UserError, whose message is for the grown-up."""

    # The flag that picks a board. Its offers are the boards to start from.
    flag: str
    # One of the flag's values as a design.
    design: Callable[[Any], Design]
    # Applies the checks of a board file. Gives the design in order, and whatever else the editor shows.
    review: Callable[[Design, Lexicon], Mapping[str, Any]]
    # Takes the name of the family's own board that may be replaced. False if another has this one's name.
    save: Callable[[Design, str], bool]
    remove: Callable[[str], None]
    # As `package.module:callable`, for a worker process. It takes the game's process id, and builds an
    # object whose `rate(design, exact)` gives the chance to win and the length, as JSON.
    rater: str
