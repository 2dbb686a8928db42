"""A game's definition. The command line, the dialogue, the page and the mixer read all they need from it."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from voicegame.engine.actions import Action
from voicegame.engine.character import Character
from voicegame.engine.editor import Editor
from voicegame.engine.match import Match, SavedGame, Setup
from voicegame.engine.players import MOST_PLAYERS, check_players
from voicegame.engine.rules import Rules
from voicegame.engine.seating import Seating
from voicegame.engine.settings import Setting
from voicegame.language.lexicon import NARRATOR_KEY, Lexicon


@dataclass(frozen=True)
class Offer:
    """One value of a flag, as the home screen lists it."""

    key: str
    label: str
    # What `Flag.parse` would give. The page's text is never parsed, so it cannot name a file.
    value: Any
    note: str = ""
    # The family made it.
    is_own: bool = False


@dataclass(frozen=True)
class Flag:
    """A flag of `play` and `demo` that sets one game up. Giving it also picks that game."""

    name: str
    purpose: str
    # Turns the text into the value that the host gets. Raises UserError.
    parse: Callable[[str], Any] = str
    choices: tuple[str, ...] = ()
    metavar: str | None = None
    # Makes it a flag of `check` too, which prints what this says of the value.
    report: Callable[[Any], str] | None = None
    # Makes it a flag of `print` too.
    printed: bool = False
    # What the home screen lists, with the usual one first. Without this it lists `choices`.
    offers: Callable[[], Sequence[Offer]] | None = None
    # It matters only where the computer plays.
    for_computer: bool = False

    def offered(self) -> Sequence[Offer]:
        if self.offers:
            return self.offers()
        return [Offer(choice, choice.capitalize(), self.parse(choice)) for choice in self.choices]


@dataclass(frozen=True)
class Subcommand:
    """A command of the command line that belongs to one game."""

    name: str
    purpose: str
    add_arguments: Callable[[ArgumentParser], None]
    run: Callable[[Namespace], None]


def _plain_setup(options: Mapping[str, Any], players: Sequence[str]) -> Setup:
    return {**options, "players": list(players)}


@dataclass(frozen=True)
class Game:
    """`voicegame/games/NAME/game.py` holds one of these as `GAME`."""

    # Also the name of its folder in `lexicon/`.
    name: str
    # Raises ValueError, LookupError or TypeError for a set-up that is not this game's.
    rules: Callable[[Setup], Rules[Any]]
    # Its subclasses of `Host` and `Guide`. They belong to the dialogue, which is a layer above.
    host: type[Any]
    guide: type[Any]
    seating: type[Seating[Any]] = Seating
    # A new game's set-up, from the values of its flags and the players in turn order.
    setup: Callable[[Mapping[str, Any], Sequence[str]], Setup] = _plain_setup
    # Raises as `rules` does, for what else a save holds.
    check_save: Callable[[SavedGame], None] = lambda saved: None
    most_players: int = MOST_PLAYERS
    # Whether the computer can be a player.
    computer: bool = False
    flags: Sequence[Flag] = ()
    settings: Sequence[Setting] = ()
    commands: Sequence[Subcommand] = ()
    # Each of its own effects, and the file that holds it.
    sounds: Mapping[str, Path] = field(default_factory=dict)
    # Those of them that go with the lexicon's line `intro`, before a newcomer picks a game.
    intro_sounds: Sequence[str] = ()
    # Those that she can ask to hear, in the order in which they are taught, by the topic that each is of.
    topic_sounds: Mapping[str, str] = field(default_factory=dict)
    characters: Sequence[Character] = ()
    # A position as SVG, from the set-up, the state and the lexicon.
    picture: Callable[[Setup, Any, Lexicon], str] | None = None
    # For the close-up: SVG figures by name, each within 50 of the origin. A part has one of the colours of
    # close-up.css as `data-colour`, or is black. An option gets the figure of its key or label, and the
    # game that of its own name. `session/parent/figures.py` has those that every game can name.
    figures: Mapping[str, str] = field(default_factory=dict)
    # The name of an option's figure, from the state, the question's key and the option's.
    option_figure: Callable[[Any, str, str], str] = lambda state, question, key: key
    # The few figures that show a moment, from left to right. It takes the set-up, the state, the state
    # before the latest action with that action, and the question's key, which is "" while a move is told.
    scene: Callable[[Setup, Any, tuple[Any, Action] | None, str], Sequence[str]] | None = None
    # Sheets to print as SVG, from the flags' values and the lexicon.
    printout: Callable[[Mapping[str, Any], Lexicon], Sequence[str]] | None = None
    editor: Editor | None = None
    # For `check`, by heading. Each says what it found, or raises UserError.
    checks: Mapping[str, Callable[[], str]] = field(default_factory=dict)
    # What is wrong with the family's files for this game. For the start of play, `check` and the page.
    warnings: Callable[[], Sequence[str]] = tuple
    # Games are offered in this order, and then by name.
    order: int = 100

    @property
    def speakers(self) -> list[str]:
        """The keys of the parts that a grown-up can read."""
        return [NARRATOR_KEY, *(character.key for character in self.characters)]

    def replay(self, saved: SavedGame) -> Match[Any]:
        """Raises ValueError, LookupError or TypeError for a save that is not a game of this kind."""
        check_players(saved.setup["players"])
        if "table" not in saved.setup:
            raise ValueError("not a set-up")
        self.check_save(saved)
        return Match(self.rules(saved.setup), saved)
