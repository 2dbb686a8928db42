"""`voicegame forget NAME`: removes all that is stored about one child."""

import difflib
import json
import re
import shutil
from argparse import Namespace
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from voicegame.cli import opening
from voicegame.cli.children import opened_home
from voicegame.dialogue.saved_games import silent_host
from voicegame.engine.match import Record
from voicegame.engine.players import group_key, people
from voicegame.engine.registry import Games
from voicegame.errors import UserError
from voicegame.language.lexicon import Lexicon
from voicegame.language.names import name_key
from voicegame.runtime import folders
from voicegame.runtime.yamlfile import decode_text
from voicegame.storage.home import Home
from voicegame.storage.versioned import MAX_BYTES


def forget(flags: Namespace, games: Games) -> None:
    typed, lexicons = " ".join(flags.name), opening.lexicons(games)
    with opened_home(games, lexicons) as home:
        profile = home.profiles.find(typed)
        name, files, saved = (
            profile.name if profile else typed,
            home.profiles.files_of(typed),
            _claim_saves(home, typed),
        )
        if not files and not saved:
            close = difflib.get_close_matches(typed[:80], [child.name for child in home.children()], n=1)
            fix = f"Did you mean {close[0]!r}?" if close else "See the names with `voicegame players`."
            raise UserError(f"Nothing is stored about {typed[:60]!r}. {fix}")
        remaining = {record.slot: _without(record, name, games, lexicons) for record in saved}
        for slot, record in remaining.items():
            home.saves.keep(slot, record)
        # Its files do not say which lines they hold, and some hold her name.
        shutil.rmtree(folders.cache() / "speech", ignore_errors=True)
        for path in files:
            path.unlink(missing_ok=True)
        shared = sum(record is not None for record in remaining.values())
        print(f"{name} is forgotten." + f" Shared games that go on: {shared}." * bool(shared))
        for path in _still_naming(home.folder, name):
            print(f"{path} still holds that name. The game does not change this file: edit or delete it.")


def _claim_saves(home: Home, name: str) -> list[Record]:
    records = []
    for path, _, players in list(home.saves.listing()):
        if name_key(name) in group_key(players):
            record = home.saves.claim(path)
            if record is None and path.exists():
                raise UserError(f"A running game has one of {name}'s saves open. Stop it, and try again.")
            records += [record] if record else []
    return records


def _without(record: Record, name: str, games: Games, lexicons: Mapping[str, Lexicon]) -> Record | None:
    leaving = [player for player in record.players if name_key(player) == name_key(name)]
    if len(leaving) == len(people(record.players)):
        return None
    host = silent_host(games, lexicons, record)
    for player in leaving:
        host.reseat(leaving=player)
    return host.match.record()


def _still_naming(home: Path, name: str) -> Iterator[Path]:
    """The family's own words, and files that were set aside, which may hold other children's games."""
    ways = re.compile(rf"(?i)(?<!\w)(?:{re.escape(name)}|{re.escape(json.dumps(name)[1:-1])})(?!\w)")
    # The first is `words.yaml`, under any name that an editor gave it.
    for pattern in ("*[Ww][Oo][Rr][Dd]*", "**/*.damaged-*", "**/*.newer-*"):
        for path in sorted(home.glob(pattern)):
            with suppress(OSError), path.open("rb") as file:
                if ways.search(decode_text(file.read(MAX_BYTES))):
                    yield path
