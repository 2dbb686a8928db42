"""Giving a child another name, in all her files and saves.

The two names are written down first. Each later step can be repeated, so the next start finishes a renaming
that a kill has cut short.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from voicegame.errors import UserError
from voicegame.files.text import decode_text
from voicegame.language.mentions import Mentions
from voicegame.language.names import check_name, name_key
from voicegame.runtime.removing import remove
from voicegame.runtime.trouble import Trouble
from voicegame.storage.children import Children
from voicegame.storage.saves import Saves
from voicegame.storage.set_aside import replace_name
from voicegame.storage.versioned import VersionedFile

# The files in which somebody may have named a thing after a child.
_NAMING = (
    "boards/*",
    "chapters/*",
    "*[Ww]ord*.y*ml*",
    "devices.json",
    "saves/*.json",
    "players/*.profile.json",
)


class Renaming:
    def __init__(self, children: Children, saves: Saves, report: Callable[[Trouble], None]) -> None:
        self._children, self._saves = children, saves
        self._journal = VersionedFile(children.folder / "renaming.json", "profile", _parse, report)

    def rename(self, old: str, new: str) -> None:
        """Raises OSError, or UserError before anything has changed."""
        self._finish()
        if new.casefold() != old.casefold() and self._children.is_taken(new):
            raise UserError(f"Files of another {new} are stored. Choose another name, or forget that child.")
        for head in self._saves.all_of(old):
            # A guest has no profile, and yet may be in a save.
            if name_key(new) in (name_key(player) for player in head.players if player != old):
                raise UserError(f"{old} shares a saved game with another {new}. Finish or drop it first.")
        self._journal.write({"old": old, "new": new})
        self._finish()

    def recover(self) -> None:
        with suppress(OSError, UserError):
            self._finish()

    def unfinished(self, name: str) -> tuple[str, ...]:
        """Her old name and her new one, if a renaming of hers is under way. Raises OSError."""
        names = self._journal.read_to_change() or ()
        return names if name.casefold() in map(str.casefold, names) else ()

    def abandon(self) -> None:
        """For a child who has been forgotten under both names. Raises OSError."""
        remove(self._journal.path)

    def _finish(self) -> None:
        if names := self._journal.read_to_change():
            old, new = names
            self._saves.change_all_of(old, lambda saved: saved.renamed({old: new}))
            with suppress(OSError):  # No file that is set aside is worth a child with two names.
                replace_name(self._saves.folder.parent, old, new)
            with suppress(OSError):
                if self._is_left_behind(old, new):
                    self._children.keep_former_name(old)
            self._children.rename(old, new)
            remove(self._journal.path)

    def _is_left_behind(self, old: str, new: str) -> bool:
        """A board such as "Mia's sea" keeps its name, and forgetting her must still find it."""
        home, her, stem = self._saves.folder.parent, Mentions(old, others=[new]), self._children.stem_of(old)
        paths = (path for pattern in _NAMING for path in home.glob(pattern) if stem not in path.name)
        return name_key(old) != name_key(new) and any(
            her.is_in(f"{path.name} {decode_text(path.read_bytes())}") for path in paths if path.is_file()
        )


def _parse(fields: dict[str, Any]) -> tuple[str, str]:
    return check_name(fields["old"]), check_name(fields["new"])
