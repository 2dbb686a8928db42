"""What the commands about one child share: opening the home folder, and finding her profile."""

import sys
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager

from voicegame.cli import opening
from voicegame.engine.players import check_child
from voicegame.engine.profile import Profile
from voicegame.engine.registry import Games
from voicegame.errors import UserError
from voicegame.language.lexicon import Lexicon
from voicegame.runtime import folders
from voicegame.runtime.trouble import Trouble
from voicegame.storage.home import Home


def print_trouble(trouble: Trouble) -> None:
    print(trouble.detail, file=sys.stderr)


@contextmanager
def opened_home(games: Games, lexicons: Mapping[str, Lexicon]) -> Iterator[Home]:
    """For a command that does not play, and so cannot go on when the disk refuses."""
    try:
        home = Home(folders.home(), games, lexicons, print_trouble)
        with closing(home):
            yield home
    except BrokenPipeError:
        raise
    except OSError as error:
        raise UserError(
            f"{error.filename or folders.home()} cannot be changed: {error.strerror}. "
            "Check its rights and the free space."
        ) from None


def profile_for(home: Home, name: str, lexicon: Lexicon) -> tuple[Profile | None, Profile]:
    """Her stored profile, and the one to go on with, which is new if she has none."""
    try:
        name = check_child(name, lexicon.said_as("and")[:1])
    except ValueError as error:
        raise UserError(f"Name one child: {error}.") from None
    opening.check_room(home.children(), [name])
    stored = home.profiles.find(name)
    return stored, stored or Profile(name)
