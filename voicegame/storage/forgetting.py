"""Removing all that is stored about one child."""

import json
import re
import shutil
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from voicegame.engine.match import SavedGame
from voicegame.engine.players import people
from voicegame.engine.registry import Games
from voicegame.files.text import decode_text
from voicegame.language.names import matched_names
from voicegame.runtime import folders
from voicegame.runtime.atomic import write_atomically
from voicegame.storage.home import Home

# Stands for her in a file that may hold other children's games, and cannot be read to take her out.
_NOBODY = "forgotten"


@dataclass(frozen=True)
class Forgotten:
    """Her name as it was stored, the number of shared games that go on, and the files that still name her."""

    name: str
    shared: int
    leftovers: tuple[Path, ...]

    def report(self) -> list[str]:
        fix = "still holds that name. The game does not change this file: edit or delete it."
        shared = f" Shared games that go on: {self.shared}." * bool(self.shared)
        return [f"{self.name} is forgotten.{shared}", *(f"{path} {fix}" for path in self.leftovers)]


def forget_child(home: Home, typed: str) -> Forgotten | None:
    """None if nothing is stored. Raises OSError, or UserError before anything has changed.

    Her profile goes last, so that it can be repeated after a kill.
    """
    home.renaming.recover()
    # One whose profile is lost may still be in a save.
    in_saves = matched_names([typed], {name for head in home.saves.files() for name in head.players})[0]
    name = profile.name if (profile := home.children.find(typed)) else in_saves
    saved = home.saves.change_all_of(name, partial(_without, home.games, name))
    home.writer.discard(child=name)
    spelled = f"(?:{re.escape(name)}|{re.escape(json.dumps(name)[1:-1])})"
    ways = re.compile(rf"(?i)(?<!\w){spelled}(?!\w)")
    # A mistyped name may be any word of a file, so one that is not known counts only in a list of players.
    listed = ways if profile or saved else re.compile(rf'(?i)"players": *\[[^]]*"{spelled}"')
    copies = list(_naming(_set_aside(home), listed))
    for path, text in copies:
        write_atomically(path, ways.sub(_NOBODY, text).encode(errors="replace"))
    if profile or saved:
        # Its files do not say which lines they hold, and some hold her name.
        shutil.rmtree(folders.cache() / "speech", ignore_errors=True)
    if not (home.children.remove(name) or saved or copies):
        return None
    shared = len({head.id for head in saved if len(people(head.players)) > 1})
    words = (path for path, _ in _naming(home.folder.glob("*[Ww][Oo][Rr][Dd]*"), ways))
    return Forgotten(name, shared, tuple(words))


def _without(games: Games, name: str, saved: SavedGame) -> SavedGame | None:
    """The game as it goes on without her. None if she was its only child."""
    if len(people(saved.players)) == 1:
        return None
    game = games[saved.game]
    match = game.replay(saved)
    leaving = next(player for player in saved.players if player.casefold() == name.casefold())
    match.reseat(game.seating(match).changed(None, leaving))
    return match.saved()


def _set_aside(home: Home) -> Iterator[Path]:
    """The files that the game has set aside or left half written, and the copies that others have made."""
    yield from (path for path in home.saves.folder.glob("*") if path.suffix not in (".json", ".lock"))
    yield from home.children.folder.glob("*renaming*")
    yield from (path for path in home.folder.glob("*settings*") if path != home.settings.path)


def _naming(paths: Iterable[Path], ways: re.Pattern[str]) -> Iterator[tuple[Path, str]]:
    for path in sorted(paths):
        with suppress(FileNotFoundError):
            if path.is_file() and ways.search(text := decode_text(path.read_bytes())):
                yield path, text
