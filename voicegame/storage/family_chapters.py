"""Taking a child out of the family's chapters, so that each still plays and is still found by its key."""

import itertools
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

from voicegame.files.filenames import SPARE
from voicegame.language.chapters import FOLDER, chapter_name, with_chapter
from voicegame.language.lexicon import Lexicon
from voicegame.language.mentions import Mentions
from voicegame.storage.own_files import first_that_loads, is_guarded, read_text

SHAPE = re.compile(r"(?im)^\W*(opening|won|lost)\W*:")
_IN_KEY = re.compile(r"(quest|chat)\.([^.]+)(.*)")


class FamilyChapters:
    """Saves and profiles hold a key that comes from a file's name, so all new names are chosen beforehand."""

    def __init__(self, home: Path, her: Mentions, lexicons: Collection[Lexicon]) -> None:
        self._her, self._lexicons = her, [lexicon for lexicon in lexicons if lexicon.chapters]
        paths = sorted(path for path in home.glob(f"{FOLDER}/*") if not SPARE.search(path.name))
        self._taken = {*map(chapter_name, paths), *(name for it in lexicons for name in it.chapters)}
        self._keys = {key: key for key in self._taken}
        self.moves = {path: path for path in paths}
        for path in paths:
            with suppress(OSError):
                if her.in_file_name(path.name) != path.name and self._may_move(path):
                    self.moves[path] = self._free(path, her.in_file_name(path.name))
        # Of two files with one key, only one is played. A key that is still a file's stays.
        staying = {chapter_name(old) for old, new in self.moves.items() if old == new}
        staying |= {name for lexicon in lexicons for name in lexicon.chapters}
        for old, new in reversed(self.moves.items()):
            if chapter_name(old) not in staying:
                self._keys[chapter_name(old)] = chapter_name(new)

    def key(self, old: str) -> str:
        """What a chapter's key, or a key that holds one, is afterwards."""
        if inside := _IN_KEY.fullmatch(old):
            return f"{inside[1]}.{self.key(inside[2])}{inside[3]}"
        if old in self._keys:
            return self._keys[old]
        # Its file may have been deleted, and it must not become another's key.
        new = self._her.replaced(old)
        return f"{new}-gone" if new != old and new in self._taken else new

    def without_child(self, text: str) -> str:
        """As it is, if it could then no longer be played."""
        told = self._her.replaced(text, is_story=True)
        # A reply's key is often in small letters, and must be among the answers that are offered.
        keyed = re.sub(r"(?m)^[^:\n]*:", lambda key: self._her.replaced(key[0]), told)
        return first_that_loads(
            lambda path: [with_chapter(it, path) for it in self._lexicons], text, told, keyed
        )

    def _may_move(self, path: Path) -> bool:
        return path.is_file() and not is_guarded(path) and bool(SHAPE.search(read_text(path)))

    def _free(self, path: Path, name: str) -> Path:
        free = next(new for new in numbered(path, name) if chapter_name(new) not in self._taken)
        self._taken.add(chapter_name(free))
        return free


def numbered(path: Path, name: str) -> Iterator[Path]:
    """The free paths beside it: with this name, and then with a number in it."""
    bare = re.sub(r"(?i)\.(ya?ml|json)\b.*|\.\w+$", "", name)
    names = (f"{bare}{f'-{n}' * (n > 1)}{name[len(bare) :]}" for n in itertools.count(1))
    return (new for new in map(path.with_name, names) if not new.exists())
