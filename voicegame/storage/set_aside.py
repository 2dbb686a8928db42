"""A child's name in the files that the game no longer reads: damaged, half written, or copied by others."""

import json
import re
from contextlib import suppress
from functools import partial
from pathlib import Path

from voicegame.storage.own_files import kind_of, read_text, rewrite

# As the game writes them, and as people type them in `settings.json`.
_PLAYERS = r"(?i)players\W?\s*[:=]\s*\[[^]]*\]?"
_OPENS, _CLOSES = r"(?:(?<!\w)[\"'\u201c\u2018]|[\[,])\s*", r"\s*(?:[\"\u201d\],]|['\u2019](?!\w)|$)"


def replace_name(home: Path, old: str, new: str, *, is_known: bool = True) -> bool:
    """False if no file had it. Raises OSError.

    Such a file may hold other children's games, and cannot be parsed. A name may also be a word of a game,
    or part of another child's name, so only a whole item counts, and only if the players include her.
    One who `is_known` is also replaced in a save that has lost its list of players.
    """
    name = rf"(?i)({_OPENS})(?:{re.escape(old)}|{re.escape(json.dumps(old)[1:-1])})(?={_CLOSES})"
    settings = {path for path in home.glob("*") if kind_of(path.name) == "settings"} - {
        home / "settings.json"
    }
    others = {path for path in home.glob("saves/*.json*") if path.suffix not in (".json", ".lock")}
    others |= set(home.glob("players/*renaming*")) - {home / "players" / "renaming.json"}
    found = False
    for path in filter(Path.is_file, settings | others):
        with suppress(FileNotFoundError):
            text = read_text(path)
            players = "".join(re.findall(_PLAYERS, text))
            if re.search(name, players or text * (is_known and path in others)):
                rewrite(path, partial(re.sub, name, lambda item: item[1] + json.dumps(new)[1:-1]))
                found = True
    return found
