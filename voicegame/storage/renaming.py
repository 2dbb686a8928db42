"""Giving a child another name, in all her files and saves.

The two names are written down first. Each later step can be repeated, so the next start finishes a renaming
that a kill has cut short.
"""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from voicegame.dialogue.flow.saved_games import renamed
from voicegame.engine.players import group_key
from voicegame.errors import UserError
from voicegame.language.names import check_name, name_key
from voicegame.runtime.trouble import Trouble
from voicegame.storage.profiles import Profiles
from voicegame.storage.saves import Saves
from voicegame.storage.versioned import VersionedFile


class Renaming:
    """The caller makes sure that no other child has the new name."""

    def __init__(
        self, home: Path, profiles: Profiles, saves: Saves, report: Callable[[Trouble], None]
    ) -> None:
        self._profiles, self._saves = profiles, saves
        self._journal = VersionedFile(home / "players" / "renaming.json", "profile", _parse, report)

    def rename(self, old: str, new: str) -> None:
        """Raises OSError, or UserError before anything has changed."""
        self._finish()
        for record in self._saves.claim_all_of(old):
            # A guest has no profile, and yet may be in a save.
            if name_key(new) in group_key(record.players) - {name_key(old)}:
                raise UserError(f"{old} shares a saved game with another {new}. Finish or drop it first.")
        self._journal.write({"old": old, "new": new})
        self._finish()

    def recover(self) -> None:
        with suppress(OSError, UserError):
            self._finish()

    def _finish(self) -> None:
        if names := self._journal.read():
            for record in self._saves.claim_all_of(names[0]):
                self._saves.amend(record.slot, renamed(record, *names))
            self._profiles.rename(*names)
            self._journal.path.unlink(missing_ok=True)


def _parse(fields: dict[str, Any]) -> tuple[str, str]:
    return check_name(fields["old"]), check_name(fields["new"])
