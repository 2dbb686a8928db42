"""Saved games, one file each. A running game locks its files, so two at once never write to one."""

import itertools
from collections.abc import Callable, Container, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from filelock import BaseFileLock, FileLock, Timeout

from voicegame.engine.match import Move, Record
from voicegame.engine.players import group_key
from voicegame.runtime.locked import retry_if_locked
from voicegame.runtime.trouble import Trouble
from voicegame.storage.versioned import UNREADABLE, VersionedFile


class Saves:
    """A stored game's slot is its file's name. A new game gets the first name that no file has."""

    def __init__(
        self, home: Path, can_resume: Callable[[Record], bool], report: Callable[[Trouble], None]
    ) -> None:
        self._folder, self._can_resume, self._report = home / "saves", can_resume, report
        self._files: dict[str, VersionedFile[Record]] = {}
        self._locks: dict[Path, BaseFileLock] = {}

    def newest(
        self, game: str | None, group: frozenset[str] | None, skip: Container[str] = ()
    ) -> Record | None:
        """The newest that nobody else is playing. It stays locked until `close`."""
        own = {file.path for slot, file in self._files.items() if slot != file.path.name}
        for path, its_game, players in self.listing():
            # A file that cannot be listed is read all the same, so that it is set aside and reported.
            fits = not players or (game in (None, its_game) and group in (None, group_key(players)))
            if fits and path.name not in skip and path not in own and (record := self.claim(path)):
                return record
        return None

    def listing(self) -> Iterator[tuple[Path, str, tuple[str, ...]]]:
        """Each file with its game and players, newest first. It replays nothing, so it is quick."""
        stamped = []
        with suppress(OSError):
            for path in self._folder.glob("*.json"):
                with suppress(OSError):
                    stamped.append((path.stat().st_mtime_ns, path))
        for _, path in sorted(stamped, reverse=True):
            try:
                fields = self._file(path).fields()
                game, players = str(fields["game"]), tuple(map(str, fields["setup"]["players"]))
            except UNREADABLE:
                game, players = "", ()
            yield path, game, players

    def claim(self, path: Path) -> Record | None:
        """None if another game has it, or if it cannot be read."""
        if not self._lock(path):
            return None
        record = self._files.setdefault(path.name, self._file(path)).read()
        return record and replace(record, slot=path.name)

    def keep(self, slot: str, record: Record | None) -> None:
        """None drops the save of a game that has ended. Raises OSError."""
        if record is None:
            if slot in self._files:
                retry_if_locked(lambda: self._files[slot].path.unlink(missing_ok=True))
            return
        if slot not in self._files:
            self._files[slot] = self._free_file(record.game)
        moves = [{"action": move.action, "chosen": move.chosen} for move in record.moves]
        fields = {"game": record.game, "seed": record.seed, "setup": record.setup}
        story = {"quest": record.quest, "seated_at": record.seated_at}
        self._files[slot].write(fields | story | {"moves": moves, "kept": record.kept})

    def close(self) -> None:
        for lock in self._locks.values():
            lock.release()
        self._locks.clear()
        self._files.clear()

    def _free_file(self, game: str) -> VersionedFile[Record]:
        used = {file.path for file in self._files.values()}
        paths = (self._folder / (f"{game}-{n}.json" if n > 1 else f"{game}.json") for n in itertools.count(1))
        # It is looked for again once locked, because another game may have made it and ended meanwhile.
        return self._file(
            next(p for p in paths if p not in used and not p.exists() and self._lock(p) and not p.exists())
        )

    def _lock(self, path: Path) -> bool:
        if path in self._locks:
            return True
        lock = FileLock(path.with_suffix(".lock"), timeout=0)
        try:
            lock.acquire()
            self._locks[path] = lock
            for part in self._folder.glob(f".{path.name}.*.part"):
                part.unlink()
        except Timeout:
            return False
        except (OSError, NotImplementedError):
            pass  # A read-only home can still be resumed from.
        return True

    def _file(self, path: Path) -> VersionedFile[Record]:
        return VersionedFile(path, "save", self._parse, self._report)

    def _parse(self, fields: dict[str, Any]) -> Record:
        moves = tuple(Move(move["action"], move["chosen"]) for move in fields["moves"])
        quest, seated_at = str(fields.get("quest", "")), int(fields.get("seated_at", 0))
        record = Record(
            fields["game"], fields["seed"], fields["setup"], moves, fields["kept"], "", quest, seated_at
        )
        typed = (
            type(record.seed) is int and isinstance(record.kept, dict) and isinstance(fields["moves"], list)
        )
        if not (typed and all(type(move.chosen) is bool for move in moves) and self._can_resume(record)):
            raise ValueError("not a game that can go on")
        return record
