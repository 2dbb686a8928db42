"""A child's name in the files that the game no longer reads: damaged, half written, or copied by others."""

import json
import re
from contextlib import suppress
from pathlib import Path

from voicegame.files.text import decode_text
from voicegame.runtime.atomic import write_atomically

_PLAYERS = r"""players["']?\s*:\s*\["""


def replace_name(home: Path, old: str, new: str, *, is_known: bool = True) -> bool:
    """False if no file had it. Raises OSError.

    Such a file may hold other children's games, and cannot be parsed. A name may also be a word of a game,
    or part of another child's name, so only a whole string counts, and only if the players include her.
    One who `is_known` is also replaced where the list of players is lost.
    """
    name = rf"""(?<=["'])(?:{re.escape(old)}|{re.escape(json.dumps(old)[1:-1])})(?=["']|\s*$)"""
    paths = [path for path in home.glob("saves/*") if path.suffix not in (".json", ".lock")]
    paths += {*home.glob("players/*renaming*"), *home.glob("*settings*")} - {
        home / "players" / "renaming.json",
        home / "settings.json",
    }
    found = False
    for path in filter(Path.is_file, paths):
        with suppress(FileNotFoundError):
            text = decode_text(path.read_bytes())
            if re.search(rf"(?i){_PLAYERS}[^]]*{name}", text) or (is_known and not re.search(_PLAYERS, text)):
                text, count = re.subn(f"(?i){name}", lambda _: json.dumps(new)[1:-1], text)
                if count:
                    write_atomically(path, text.encode(errors="replace"))
                    found = True
    return found
