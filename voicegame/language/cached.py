"""The lexicons as they were last parsed, because reading the YAML would be a large part of the start."""

import hashlib
import marshal
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import fields
from pathlib import Path
from typing import Any

from voicegame.files import yamlfile
from voicegame.language.lexicon import Lexicon, load_lexicons
from voicegame.language.rules import LanguageRules
from voicegame.runtime import folders
from voicegame.runtime.atomic import write_atomically

_DIGEST_BYTES = 32


def cached_lexicons(folder: Path, games: Sequence[str]) -> dict[str, Lexicon]:
    """The same as `load_lexicons`. A copy that is out of date or damaged is made again."""
    name = hashlib.sha256(os.fsencode(f"{folder} {games}")).hexdigest()[:16]
    path = folders.cache() / "lexicon" / name
    try:
        sources = _fingerprint(folder)
    except OSError:  # The reader says what is wrong.
        return load_lexicons(folder, games)
    with suppress(OSError):
        stored = path.read_bytes()
        digest, content = stored[:_DIGEST_BYTES], stored[_DIGEST_BYTES:]
        if digest == hashlib.sha256(sources + content).digest():
            return {game: _restored(parts) for game, parts in marshal.loads(content).items()}
    lexicons = load_lexicons(folder, games)
    content = marshal.dumps({game: _plain(lexicon) for game, lexicon in lexicons.items()})
    with suppress(OSError):
        write_atomically(path, hashlib.sha256(sources + content).digest() + content)
    return lexicons


def _fingerprint(folder: Path) -> bytes:
    """A digest of all that the result depends on: the files, the code that reads them, and Python."""
    summed = hashlib.sha256(sys.version.encode())
    readers = (*Path(__file__).parent.glob("*.py"), Path(yamlfile.__file__))
    for path in sorted((*folder.rglob("*.yaml"), *readers)):
        with path.open("rb") as file:
            content = file.read(yamlfile.MAX_BYTES + 1)
        summed.update(os.fsencode(f"{path.name} {len(content)} ") + content)
    return summed.digest()


def _plain(lexicon: Lexicon) -> dict[str, Any]:
    parts = {field.name: getattr(lexicon, field.name) for field in fields(lexicon) if field.init}
    return parts | {"path": str(lexicon.path), "rules": vars(lexicon.rules)}


def _restored(parts: dict[str, Any]) -> Lexicon:
    parts.update(path=Path(parts["path"]), rules=LanguageRules(**parts["rules"]))
    return Lexicon(**parts)
