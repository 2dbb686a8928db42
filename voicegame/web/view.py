"""Everything that the parent's page shows. It is always sent whole, so a page can join at any moment."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Button:
    """A button, or one option of a list."""

    key: str
    label: str
    # What is at stake with an answer.
    note: str = ""


@dataclass(frozen=True)
class Field:
    """One drop-down list. `value` is the key of the chosen option."""

    name: str
    label: str
    value: str = ""
    options: tuple[Button, ...] = ()
    # Why the value that was last sent for it was not taken.
    problem: str = ""


@dataclass(frozen=True)
class SettingField(Field):
    """A setting. The fields are those of the dialogue's `SettingForm`."""

    owner: str = ""
    kind: str = ""
    note: str = ""
    remark: str = ""
    keep: str = ""
    check: tuple[str, ...] = ()


@dataclass(frozen=True)
class Passage:
    """What one speaker says in a row, and in one manner."""

    # The speaker's key, and name.
    speaker: str
    name: str
    text: str
    # The grown-up reads it, in the manner of `acting`. Otherwise the game says it.
    to_read: bool = False
    acting: str = ""
    # A question that a character asks the child.
    is_chat: bool = False
    # "question", "hint", "notice", at a real table "instruction", or else "story".
    role: str = "story"
    # It was told before the latest reply, which was only an aside.
    is_earlier: bool = False


@dataclass(frozen=True)
class Team:
    """One side of a game that has sides."""

    key: str
    name: str
    # As in the view's `players`.
    players: tuple[str, ...]
    has_won: bool = False


@dataclass(frozen=True)
class Tile:
    """An option in the close-up."""

    key: str
    label: str
    # SVG.
    picture: str
    # Shown in its place, on a device that has this emoji.
    emoji: str = ""


@dataclass(frozen=True)
class CloseUp:
    """What a child with some sight is shown."""

    # SVG. It is empty in a game that draws none, which has `words` in its place.
    scene: str = ""
    words: str = ""
    # The moves that led to it. A scene may look the same after one more.
    moves: int = 0
    # The id that a touch names, or 0 while none counts.
    question: int = 0
    options: tuple[Tile, ...] = ()
    # The item that a scan is reading. It may be a menu's, and so none of the options.
    reading: Tile | None = None
    # Any answer will do, so a touch beside the first option picks it too.
    anywhere: bool = False
    # In seconds: how long a touch must last, and how long a gap must come before the next.
    hold: float = 0.0
    ignore_repeats: float = 0.0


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
    # Who is asked for her vote, which may be on another child's turn.
    voter: str = ""
    # The lines since the last move or answer, and then the latest aside's. They end with the question.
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
    # The same lines as `story`, with who speaks them.
    script: tuple[Passage, ...] = ()
    # Counts the replies that have said something.
    telling: int = 0
    # Everybody who speaks in this game, and the keys of those whose parts the grown-up reads.
    parts: tuple[Button, ...] = ()
    parents_parts: tuple[str, ...] = ()
    # The game waits for her to finish a part before it speaks on.
    awaits_reader: bool = False
    # Nothing that is said counts until she has finished.
    improvising: bool = False
    # The luck that is still to be played, or the result.
    status: str = ""
    # At a real table: where the last move put the pieces, once the story has moved on from it.
    instructions: tuple[str, ...] = ()
    close_up: CloseUp = CloseUp()
    # Empty where all play together.
    teams: tuple[Team, ...] = ()
