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
    # Takes the name of the family's own board that it replaces, or renames. False if another has its name.
    save: Callable[[Design, str], bool]
    remove: Callable[[str], None]
    # For forgetting a child. Each takes what to do to the names of a board and its parts. The first gives
    # a design that can still be played, and the second changes the family's boards, and gives their new
    # names by their old.
    reworded: Callable[[Design, Callable[[str], str]], Design]
    reword_own: Callable[[Callable[[str], str]], Mapping[str, str]]
    # As `package.module:callable`, for a worker process. It takes the game's process id, and builds an
    # object whose `rate(design, exact)` gives the chance to win and the length, as JSON.
    rater: str
