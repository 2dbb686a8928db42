"""Everything that the parent's page shows. It is always sent whole, so a page can join at any moment."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Button:
    """A button, or one option of a list."""

    key: str
    label: str


@dataclass(frozen=True)
class Field:
    """One drop-down list. `value` is the key of the chosen option."""

    name: str
    label: str
    value: str = ""
    options: tuple[Button, ...] = ()


@dataclass(frozen=True)
class View:
    """The page's whole content."""

    title: str = ""
    # SVG, or nothing before a game.
    picture: str = ""
    # The board in words.
    position: tuple[str, ...] = ()
    players: tuple[str, ...] = ()
    turn: str = ""
    # The lines since the last answer. They end with the question.
    story: tuple[str, ...] = ()
    # Answers name this id, so that a late one is known to be late. 0 while nothing is asked.
    question: int = 0
    options: tuple[Button, ...] = ()
    # Other things that can be said.
    more: tuple[Button, ...] = ()
    heard: str = ""
    verdict: str = ""
    hint: str = ""
    # The team's chance to win, from 0 to 1.
    chance: float | None = None
    parent_narrates: bool = False
    paused: bool = False
    settings: tuple[Field, ...] = ()
    # In table mode, the position as a form.
    corrections: tuple[Field, ...] = ()
    # A fault, or why a correction was refused.
    notice: str = ""
    over: bool = False
