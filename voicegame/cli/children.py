"""What the commands about one child share: opening the home folder, and finding her profile."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

from voicegame.cli import opening
from voicegame.engine.players import check_child
from voicegame.engine.profile import Profile
from voicegame.engine.registry import Games
from voicegame.errors import UserError
from voicegame.language.lexicon import Lexicon
from voicegame.runtime import folders
from voicegame.runtime.trouble import print_trouble
from voicegame.storage.home import Home


@contextmanager
def opened_home(games: Games) -> Iterator[Home]:
    """For a command that does not play, and so cannot go on when the disk refuses."""
    try:
        home = Home(folders.home(), games, print_trouble)
        with closing(home):
            yield home
    except BrokenPipeError:
        raise
    except OSError as error:
        raise UserError(
            f"{error.filename or folders.home()} cannot be used: {error.strerror}. "
            "Check its rights and the free space."
        ) from None


def child_named(home: Home, name: str, lexicon: Lexicon) -> Profile:
    """Her stored profile, or a new one that is not stored yet."""
    try:
        name = check_child(name, lexicon.said_as("and")[:1])
    except ValueError as error:
        raise UserError(f"Name one child: {error}.") from None
    opening.check_room(home.writer.children(), [name])
    return home.children.find(name) or Profile(name)


def store_change(
    home: Home, child: Profile, changed: Callable[[Profile], Profile], *, is_new: bool
) -> Profile:
    """A change that is refused adds no child, and one who has been forgotten meanwhile stays so."""
    changed(child)
    if is_new:
        home.children.add(child)
    if not (stored := home.children.change(child.name, changed)):
        raise UserError(f"{child.name} has been forgotten or renamed meanwhile, so nothing is stored.")
    return stored
