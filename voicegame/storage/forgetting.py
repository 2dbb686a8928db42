"""Removing all that is stored about one child."""

import json
import re
import shutil
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from voicegame.dialogue.flow.saved_games import without
from voicegame.engine.registry import Games
from voicegame.files.yamlfile import decode_text
from voicegame.language.lexicon import Lexicon
from voicegame.runtime import folders
from voicegame.storage.home import Home
from voicegame.storage.versioned import MAX_BYTES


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


def forget_child(home: Home, typed: str, games: Games, lexicons: Mapping[str, Lexicon]) -> Forgotten | None:
    """None if nothing is stored. Raises OSError, or UserError before anything has changed."""
    profile = home.profiles.find(typed)
    name = profile.name if profile else typed
    files, saved = home.profiles.files_of(typed), home.saves.claim_all_of(typed)
    if not files and not saved:
        return None
    remaining = {record.slot: without(games, lexicons, record, name) for record in saved}
    for slot, record in remaining.items():
        home.saves.amend(slot, record)
    # Its files do not say which lines they hold, and some hold her name.
    shutil.rmtree(folders.cache() / "speech", ignore_errors=True)
    for path in files:
        path.unlink(missing_ok=True)
    shared = sum(record is not None for record in remaining.values())
    return Forgotten(name, shared, tuple(_still_naming(home.folder, name)))


def _still_naming(home: Path, name: str) -> Iterator[Path]:
    """The family's own words, and files that were set aside, which may hold other children's games."""
    ways = re.compile(rf"(?i)(?<!\w)(?:{re.escape(name)}|{re.escape(json.dumps(name)[1:-1])})(?!\w)")
    # The first is `words.yaml`, under any name that an editor gave it.
    for pattern in ("*[Ww][Oo][Rr][Dd]*", "**/*.damaged-*", "**/*.newer-*"):
        for path in sorted(home.glob(pattern)):
            with suppress(OSError), path.open("rb") as file:
                if ways.search(decode_text(file.read(MAX_BYTES))):
                    yield path
