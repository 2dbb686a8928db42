"""Saved games. A running game locks its slot, so two at once never write to one file."""

import itertools
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from filelock import BaseFileLock, FileLock, Timeout

from voicegame.engine.match import Move, Record
from voicegame.runtime.trouble import Trouble
from voicegame.storage.versioned import VersionedFile

VERSION = 1


class Saves:
    """The folder of saved games."""

    def __init__(
        self, folder: Path, can_resume: Callable[[Record], bool], report: Callable[[Trouble], None]
    ) -> None:
        self._folder, self._can_resume, self._report = folder, can_resume, report
        self._slot: VersionedFile[Record] | None = None
        self._game = ""
        self._lock: BaseFileLock | None = None

    def latest(self, games: Sequence[str]) -> Record | None:
        """The newest unfinished game among these that nobody is playing. Its slot becomes ours."""
        paths: list[Path] = []
        with suppress(OSError):
            found = (path for game in games for path in self._folder.glob(f"{game}*.json"))
            paths = sorted(found, key=lambda path: path.stat().st_mtime_ns, reverse=True)
        for path in paths:
            if (slot := self._claim(path)) and (record := slot.read()):
                self._game = record.game
                return record
        self.close()
        return None

    def keep(self, record: Record | None) -> None:
        """None drops the save of a game that has ended. Raises OSError."""
        if record is None:
            if self._slot:
                self._slot.path.unlink(missing_ok=True)
            return
        slot = self._slot if self._slot and record.game == self._game else self._free_slot(record.game)
        moves = [{"action": move.action, "chosen": move.chosen} for move in record.moves]
        slot.write(
            {
                "game": record.game,
                "seed": record.seed,
                "setup": record.setup,
                "moves": moves,
                "kept": record.kept,
            }
        )

    def close(self) -> None:
        if self._lock:
            self._lock.release()
        self._slot = self._lock = None

    def _free_slot(self, game: str) -> VersionedFile[Record]:
        paths = (self._folder / (f"{game}-{n}.json" if n > 1 else f"{game}.json") for n in itertools.count(1))
        slot = next(filter(None, map(self._claim, paths)))
        # An older game may be written over, but not a file that is unreadable.
        slot.read()
        self._game = game
        return slot

    def _claim(self, path: Path) -> VersionedFile[Record] | None:
        self.close()
        lock = FileLock(path.with_suffix(".lock"), timeout=0)
        try:
            lock.acquire()
            self._lock = lock
            for part in self._folder.glob(f".{path.name}.*.part"):
                part.unlink()
        except Timeout:
            return None
        except (OSError, NotImplementedError):
            pass  # A read-only home can still be resumed from.
        self._slot = VersionedFile(path, "save", VERSION, self._parse, self._report)
        return self._slot

    def _parse(self, fields: dict[str, Any]) -> Record:
        moves = tuple(Move(move["action"], move["chosen"]) for move in fields["moves"])
        record = Record(fields["game"], fields["seed"], fields["setup"], moves, fields["kept"])
        typed = (
            type(record.seed) is int and isinstance(record.kept, dict) and isinstance(fields["moves"], list)
        )
        if not (typed and all(type(move.chosen) is bool for move in moves) and self._can_resume(record)):
            raise ValueError("not a game that can go on")
        return record
