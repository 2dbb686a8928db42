"""Finding a file that an editor saved under a slightly different name, such as `Words.yaml.txt`."""

import difflib
import os
import re
from dataclasses import dataclass
from pathlib import Path

from voicegame.runtime.printable import printable

_YAML = r"\.ya?ml"
_DOCUMENTS = (".rtf", ".rtfd", ".doc", ".docx", ".odt", ".pages")
# Copies that were set aside on purpose, and editors' own files.
_BACKUP = re.compile(r"^[.~#]|(~|\.bak|\.old|\.orig|\.tmp|\.(damaged|newer)-\d+)$")
_SIMILAR_STEM = 0.8


@dataclass(frozen=True)
class Found:
    """The file to read, if any, and a warning for each other file that may have been meant."""

    path: Path | None
    warnings: tuple[str, ...] = ()


def find_file(wanted: Path) -> Found:
    """The exact name wins. Else it may differ in letter case, `.yml`, a doubled extension or `.txt`."""
    stem, others = _split(wanted.name)[0], _others(wanted)
    same_stem = [path for path in others if _split(path.name)[0] == stem]
    readable = [path for path in same_stem if _is_spelling(path.name, wanted)]
    if os.path.exists(wanted):  # noqa: PTH110 (this one takes a locked folder for an empty one)
        readable.insert(0, wanted)
    if not readable:
        similar = (path for path in others if path in same_stem or _is_similar(path.name, wanted))
        return Found(None, tuple(_unread(path, wanted) for path in similar))
    chosen = readable[0]
    unread = [path for path in same_stem if path != chosen and (path in readable or _is_document(path))]
    fix = f"is not read, because {chosen.name} is. Move what you need into that file, and delete this one."
    return Found(chosen, tuple(printable(f"{path} {fix}") for path in unread))


def bare_name(path: Path) -> str:
    """The file's name without its extension, and without what an editor added to that."""
    return re.sub(f"(?i)({_YAML})+$", "", path.stem) or path.stem


def _others(wanted: Path) -> list[Path]:
    """The other files of its folder. Where letter case is ignored, one of another name may be `wanted`."""
    try:
        paths = sorted(path for path in wanted.parent.iterdir() if not _BACKUP.search(path.name.casefold()))
    except (OSError, ValueError):
        return []
    return [path for path in paths if not _is_same(path, wanted)]


def _is_same(path: Path, wanted: Path) -> bool:
    try:
        return path.name == wanted.name or (
            path.name.casefold() == wanted.name.casefold() and path.samefile(wanted)
        )
    except OSError:
        return False


def _split(name: str) -> tuple[str, str]:
    """The stem and all the extensions, in lower case."""
    found = re.fullmatch(r"(?s)(.*?)((?:\.[a-z]{1,5})*)[.\s]*", name.casefold())
    assert found
    return found[1].strip(), found[2]


def _extension(wanted: Path) -> str:
    """As a pattern. A name that is given without one is taken for YAML."""
    first = "".join(re.findall(r"^\.\w+", _split(wanted.name)[1]))
    return _YAML if first in ("", ".yaml", ".yml") else re.escape(first)


def _is_spelling(name: str, wanted: Path) -> bool:
    return bool(re.fullmatch(rf"({_extension(wanted)})+(\.txt)*", _split(name)[1]))


def _is_similar(name: str, wanted: Path) -> bool:
    """Such as `word.yaml`, `my words.yaml` or `words (1).yaml`."""
    stem, wanted_stem = _split(name)[0], _split(wanted.name)[0]
    alike = difflib.SequenceMatcher(None, stem, wanted_stem).ratio() >= _SIMILAR_STEM
    return _is_spelling(name, wanted) and (alike or wanted_stem in re.split(r"[\W_]+", stem))


def _is_document(path: Path) -> bool:
    return path.suffix.casefold() in _DOCUMENTS


def _unread(path: Path, wanted: Path) -> str:
    fix = "save it as plain text, named" if _is_document(path) else "rename it to"
    return printable(f"{path} is not read. If it is meant to be, {fix} {wanted.name}.")
