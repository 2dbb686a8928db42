"""Saved games, one file each. A running game locks its files, so two at once never write to one."""

import itertools
import os
from collections.abc import Callable, Container, Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from filelock import BaseFileLock, FileLock, Timeout

from voicegame.engine.counts import Counts
from voicegame.engine.match import Move, SavedGame, Setup
from voicegame.engine.players import group_key
from voicegame.errors import UserError
from voicegame.language.names import name_key
from voicegame.runtime.locked import retry_if_locked
from voicegame.runtime.trouble import Trouble
from voicegame.storage.versioned import UNREADABLE, VersionedFile


@dataclass(frozen=True)
class SaveHead:
    """What a save says of itself, unchecked. One that cannot be read has no players."""

    path: Path
    slot: str
    # In Unix seconds.
    played_at: float
    game: str
    setup: Setup
    players: tuple[str, ...]


class Saves:
    """A stored game's slot is its file's name. A new game gets the first name that no file has."""

    def __init__(
        self, home: Path, can_resume: Callable[[SavedGame], bool], report: Callable[[Trouble], None]
    ) -> None:
        self._folder, self._can_resume, self._report = home / "saves", can_resume, report
        self._files: dict[str, VersionedFile[SavedGame]] = {}
        self._locks: dict[Path, BaseFileLock] = {}

    def newest(
        self, game: str | None, group: frozenset[str] | None, skip: Container[str] = ()
    ) -> SavedGame | None:
        """The newest that nobody else is playing. It stays locked until `close`."""
        own = {file.path for slot, file in self._files.items() if slot != file.path.name}
        for path, its_game, players in self.listing():
            # A file that cannot be listed is read all the same, so that it is set aside and reported.
            fits = not players or (game in (None, its_game) and group in (None, group_key(players)))
            if fits and path.name not in skip and path not in own and (record := self.claim(path)):
                return record
        return None

    def listing(self) -> Iterator[tuple[Path, str, tuple[str, ...]]]:
        """Each file with its game and players, newest first."""
        return ((head.path, head.game, head.players) for head in self.heads())

    def heads(self) -> Iterator[SaveHead]:
        """Newest first. It replays nothing, so it is quick."""
        stamped = []
        with suppress(OSError):
            for path in self._folder.glob("*.json"):
                with suppress(OSError):
                    stamped.append((path.stat().st_mtime_ns, path))
        for stamp, path in sorted(stamped, reverse=True):
            try:
                fields = self._file(path).fields()
                game, setup = str(fields["game"]), fields["setup"]
                players = tuple(map(str, setup["players"]))
            except UNREADABLE:
                game, setup, players = "", {}, ()
            yield SaveHead(path, self._slot_of(path), stamp / 1e9, game, setup, players)

    def claim(self, path: Path) -> SavedGame | None:
        """None if another game has it, or if it cannot be read."""
        if not self._lock(path):
            return None
        slot = self._slot_of(path)
        record = self._files.setdefault(slot, self._file(path)).read()
        return record and replace(record, slot=slot)

    def claim_all_of(self, name: str) -> list[SavedGame]:
        """Raises UserError if another game has one of them."""
        records = []
        for path, _, players in list(self.listing()):
            if name_key(name) in group_key(players):
                record = self.claim(path)
                if record is None and path.exists():
                    raise UserError(f"A running game has one of {name}'s saves open. Stop it, and try again.")
                records += [record] if record else []
        return records

    def peek(self, path: Path) -> SavedGame | None:
        """For looking at: it takes no lock, and sets nothing aside."""
        with suppress(*UNREADABLE):
            return self._parse(self._file(path).fields())
        return None

    def amend(self, slot: str, record: SavedGame | None) -> None:
        """Like `keep`, for a claimed game that has not been played since. Raises OSError."""
        path = self._files[slot].path
        before = path.stat()
        self.keep(slot, record)
        with suppress(OSError):
            os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))

    def keep(self, slot: str, record: SavedGame | None) -> None:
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
        counts = {name: asdict(counts) for name, counts in record.counts.items()}
        self._files[slot].write(fields | story | {"moves": moves, "kept": record.kept, "counts": counts})

    def close(self) -> None:
        for lock in self._locks.values():
            lock.release()
        self._locks.clear()
        self._files.clear()

    def _slot_of(self, path: Path) -> str:
        return next((slot for slot, file in self._files.items() if file.path == path), path.name)

    def _free_file(self, game: str) -> VersionedFile[SavedGame]:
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

    def _file(self, path: Path) -> VersionedFile[SavedGame]:
        return VersionedFile(path, "save", self._parse, self._report)

    def _parse(self, fields: dict[str, Any]) -> SavedGame:
        moves = tuple(Move(move["action"], move["chosen"]) for move in fields["moves"])
        quest, seated_at = str(fields.get("quest", "")), int(fields.get("seated_at", 0))
        counts = {name: Counts.from_json(dict(of)) for name, of in dict(fields.get("counts", {})).items()}
        record = SavedGame(
            fields["game"],
            fields["seed"],
            fields["setup"],
            moves,
            fields["kept"],
            "",
            quest,
            seated_at,
            counts,
        )
        typed = (
            type(record.seed) is int and isinstance(record.kept, dict) and isinstance(fields["moves"], list)
        )
        if not (typed and all(type(move.chosen) is bool for move in moves) and self._can_resume(record)):
            raise ValueError("not a game that can go on")
        return record
