"""Saved games, one file each. A process locks the file of the game that it plays, and no other."""

import hashlib
import itertools
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

from voicegame.engine.match import Move, SavedGame, Setup
from voicegame.engine.play_entry import PlayEntry
from voicegame.engine.players import group_key, people
from voicegame.engine.registry import Games
from voicegame.errors import UserError
from voicegame.language.names import check_name
from voicegame.runtime.locked import retry_if_locked
from voicegame.runtime.trouble import Trouble
from voicegame.storage.children import Children
from voicegame.storage.earlier import entry_of_save
from voicegame.storage.locks import Lock
from voicegame.storage.save_format import Results, parse_played_at, parse_save, save_json
from voicegame.storage.versioned import DAMAGED, Stamp, VersionedFile, stamp_of

# Another process may hold a lock for a moment, only to see whether it is free.
_LOCK_SECONDS = 0.1
# One child's name, day and part.
_EarlierPlay = tuple[str, date, PlayEntry]


@dataclass(frozen=True)
class SaveHead:
    """What a save says of itself, unchecked. One that cannot be read has no players."""

    id: str
    game: str
    setup: Setup
    players: tuple[str, ...]
    # Neither is set for a game that the disk has refused.
    path: Path | None = None
    # In Unix seconds. A copy changes a file's time, so that stands in only where the save has none.
    played_at: float | None = None
    # A stop came while its end was being stored, or taken back.
    has_results: bool = False
    # Its moves are in its players' logs of play. Those of an earlier release are not.
    is_logged: bool = True


class Saves:
    """The games under way. Players are named as the store of children spells them."""

    def __init__(
        self, home: Path, games: Games, children: Children, report: Callable[[Trouble], None]
    ) -> None:
        self.folder, self._games, self._children, self._report = home / "saves", games, children, report
        self._heads: dict[Path, tuple[Stamp, SaveHead]] = {}
        # By id: the games that this process is playing, and those that it could not write. None has ended.
        self._held: dict[str, tuple[Path, Lock]] = {}
        self._unwritten: dict[str, SavedGame | None] = {}
        # By id: what an earlier release's save holds, from when it is held until the logs have it.
        self._to_log: dict[str, list[_EarlierPlay]] = {}
        # By id: the moves with which a game was claimed, and when they were played, until it is played on.
        self._claimed: dict[str, tuple[tuple[Move, ...], float | None]] = {}

    def heads(self) -> list[SaveHead]:
        """One for each game, the newest first. It replays nothing, and reads only files that have changed."""
        found = {
            id_: saved and SaveHead(id_, saved.game, saved.setup, saved.players)
            for id_, saved in reversed(self._unwritten.items())
        }
        for head in self.files():
            found.setdefault(head.id, head)
        return [head for head in found.values() if head and head.players]

    def files(self) -> list[SaveHead]:
        """With a sync tool's copies, and those that cannot be read."""
        spelled, stamped = self._children.speller(), []
        with suppress(OSError):
            # Not the `._NAME.json` that macOS keeps beside a file on a memory stick or a share.
            for path in self.folder.glob("[!.]*.json"):
                with suppress(OSError):
                    stamped += [(stamp_of(path), path)] if path.is_file() else []
        heads = [self._head(path, stamp) for stamp, path in sorted(stamped, reverse=True)]
        heads.sort(key=lambda head: head.played_at or 0, reverse=True)
        return [replace(head, players=spelled(head.players)) for head in heads]

    def waiting(self, game: str | None, group: frozenset[str] | None) -> Iterator[SavedGame]:
        """Those that no other process is playing. It locks none, and sets aside what is damaged."""
        for head in (*(head for head in self.files() if not head.players), *self.heads()):
            fits = not head.players or (
                game in (None, head.game) and group in (None, group_key(head.players))
            )
            if fits and not self.is_taken(head) and (saved := self._read(head)):
                yield saved

    def is_taken(self, head: SaveHead) -> bool:
        """Whether another process is playing it."""
        is_ours = any(path == head.path for path, _ in self._held.values())
        return bool(head.path and not is_ours and _lock_of(head.path).is_taken())

    def peek(self, id_: str) -> SavedGame | None:
        return next((self._read(head) for head in self.heads() if head.id == id_), None)

    def claim(self, id_: str) -> SavedGame | None:
        """It stays locked until `release`. None if it is gone, or another process has it."""
        saved = None
        with suppress(OSError):
            saved = self.peek(id_) if id_ in self._unwritten or self._hold_stored(id_) else None
        if not saved:
            self.release(id_)
        else:
            self._claimed[id_] = saved.moves, next((h.played_at for h in self.heads() if h.id == id_), None)
        return saved

    def keep(self, saved: SavedGame, results: Results, *, is_over: bool = False, replaces: str = "") -> None:
        """The save first, then the results, and the save of a finished game is deleted last.

        So wherever a kill comes, the save has all that `recover` needs. Raises OSError.
        """
        self._unwritten.pop(saved.id, None)
        self._unwritten[saved.id] = None if is_over else saved
        if replaces in self._unwritten:
            self._unwritten[replaces] = None
        if not self._hold_stored(saved.id):
            if replaces and self._hold_stored(replaces):
                self.log_earlier_play(replaces)
                self._delete_copies(self._held[replaces][0], replaces)
                self._held[saved.id] = self._held.pop(replaces)
            else:
                self._hold_free(saved)
        path = self._held[saved.id][0]
        with suppress(OSError):  # A log that is refused holds up no save, which then still counts.
            self.log_earlier_play(saved.id)
        if results or not is_over:
            is_logged, played_at = not self._to_log.get(saved.id), self._played_at(saved)
            self._file(path).write(save_json(saved, results, is_logged=is_logged, played_at=played_at))
        if results or is_over:
            self.log_earlier_play(saved.id)
        self._settle(path, saved, results, is_over)
        del self._unwritten[saved.id]

    def drop(self, id_: str) -> None:
        """One that has been claimed. Raises OSError."""
        if id_ in self._held:
            self.log_earlier_play(id_)
            self._delete(self._held[id_][0], id_)
        if id_ in self._unwritten:
            self._unwritten[id_] = None
        self.release(id_)

    def release(self, id_: str) -> None:
        self._to_log.pop(id_, None)
        self._claimed.pop(id_, None)
        if held := self._held.pop(id_, None):
            held[1].release()

    def close(self) -> None:
        for id_ in list(self._held):
            self.release(id_)

    def recover(self) -> None:
        """Finishes storing each end that a kill has cut short, and removes the locks that a kill has left."""
        with suppress(OSError):
            for path in self.folder.glob("*.lock"):
                Lock(path).is_taken()
        for head in self.files():
            if head.has_results:
                with suppress(OSError, UserError):
                    self._amend(head, lambda saved: saved)

    def change_all_of(self, name: str, changed: Callable[[SavedGame], SavedGame | None]) -> list[SaveHead]:
        """Gives those that were hers. None deletes one. Raises OSError, or UserError before any change."""
        hers = self.all_of(name)
        for head in hers:
            self._amend(head, changed)
        for id_, saved in self._unwritten.items():
            if saved and name in saved.players:
                self._unwritten[id_] = changed(saved)
        return hers

    def all_of(self, name: str) -> list[SaveHead]:
        """Raises UserError if another process is playing one, or OSError if any may be hers and is unread."""
        for head in self.files():
            if head.path and not head.players and not self.is_taken(head):
                self._file(head.path).read_to_change()
        hers = [head for head in self.files() if name.casefold() in group_key(head.players)]
        if any(map(self.is_taken, hers)):
            raise UserError(f"A running game has one of {name}'s saves open. Stop it, and try again.")
        return hers

    def unlogged(self, name: str) -> Iterator[tuple[date, PlayEntry]]:
        """Her part in each save that an earlier release wrote."""
        for head in self.heads():
            with suppress(OSError):
                parts = self._earlier_play(head) if name in head.players else []
                yield from ((day, entry) for child, day, entry in parts if child == name)

    def log_earlier_play(self, id_: str) -> None:
        """Before a held game's next line is logged, or its save is given up. Raises OSError."""
        self._log(self._to_log.get(id_, []))

    def _played_at(self, saved: SavedGame) -> float:
        """A game that is only opened is written anew, and yet has not been played."""
        moves, played_at = self._claimed.get(saved.id, (None, None))
        if played_at and moves == saved.moves:
            return played_at
        self._claimed.pop(saved.id, None)
        return time.time()

    def _earlier_play(self, head: SaveHead) -> list[_EarlierPlay]:
        """The last day on which it was played is the only one that is known. Raises OSError."""
        if head.is_logged or not (head.path and head.played_at):
            return []
        if not (found := self._file(head.path).read_to_change()):
            return []
        (saved, results), day = found, date.fromtimestamp(head.played_at)
        return [(name, day, entry_of_save(saved, name, results.get(name))) for name in people(saved.players)]

    def _log(self, due: list[_EarlierPlay]) -> None:
        """What an OSError has kept out of the logs stays in `due`."""
        while due:
            name, day, entry = due[0]
            self._children.log_play(name, entry, day)
            del due[0]

    def _amend(self, head: SaveHead, changed: Callable[[SavedGame], SavedGame | None]) -> None:
        """It does not count as played, so it keeps its time."""
        assert head.path
        with self._briefly_locked(head.path):
            due = self._earlier_play(head)
            with suppress(OSError):  # Then the save goes on holding it.
                self._log(due)
            if found := (file := self._file(head.path)).read_to_change():
                saved, results = found
                is_over = bool(self._games[saved.game].replay(saved).winner)
                if results:
                    self._log(due)
                self._settle(head.path, saved, results, is_over)
                if not is_over and (after := changed(saved)):
                    file.write(save_json(after, {}, is_logged=not due, played_at=head.played_at))
                else:
                    retry_if_locked(partial(head.path.unlink, True))

    def _settle(self, path: Path, saved: SavedGame, results: Results, is_over: bool) -> None:
        for name, result in results.items():
            self._children.set_result(name, saved.id, saved.game, result)
        if is_over:
            self._delete(path, saved.id)

    def _delete(self, path: Path, id_: str) -> None:
        self._delete_copies(path, id_)
        retry_if_locked(partial(path.unlink, True))

    def _delete_copies(self, path: Path, id_: str) -> None:
        """A sync tool's, which would bring the game back."""
        for head in self.files():
            if head.id == id_ and head.path and head.path != path and not self.is_taken(head):
                retry_if_locked(partial(head.path.unlink, True))

    def _read(self, head: SaveHead) -> SavedGame | None:
        if not head.path:
            return self._unwritten[head.id]
        saved, results = self._file(head.path).read() or (None, {})
        return None if saved and results and self._games[saved.game].replay(saved).winner else saved

    def _head(self, path: Path, stamp: Stamp) -> SaveHead:
        if path not in self._heads or self._heads[path][0] != stamp:
            try:
                fields = self._file(path).fields()
                players = tuple(map(check_name, fields["setup"]["players"]))
                found = _id_of(path, fields), str(fields["game"]), fields["setup"], players
            except (OSError, *DAMAGED):
                return SaveHead("", "", {}, (), path)
            marks = "results" in fields, "logged" in fields
            played_at = parse_played_at(fields) or stamp[0] / 1e9
            self._heads[path] = stamp, SaveHead(*found, path, played_at, *marks)
        return self._heads[path][1]

    def _file(self, path: Path) -> VersionedFile[tuple[SavedGame, Results]]:
        def parse(fields: dict[str, Any]) -> tuple[SavedGame, Results]:
            saved, results = parse_save(fields, _id_of(path, fields))
            if self._games[saved.game].replay(saved).winner and not results:
                raise ValueError("not a game that can go on")
            spelled = self._children.speller()(tuple(map(check_name, saved.players)))
            return saved.renamed(dict(zip(saved.players, spelled, strict=True))), results

        return VersionedFile(path, "save", parse, self._report)

    def _hold_stored(self, id_: str) -> bool:
        """Raises OSError."""
        if id_ in self._held:
            return True
        head = next((head for head in self.files() if head.id == id_), None)
        if not (head and head.path and self._hold(id_, head.path, _LOCK_SECONDS)):
            return False
        try:
            self._to_log[id_] = self._earlier_play(head)
        except OSError:
            self.release(id_)
            raise
        return True

    def _hold_free(self, saved: SavedGame) -> None:
        used = {path for path, _ in self._held.values()}
        for number in itertools.count(1):
            path = self.folder / (f"{saved.game}-{number}.json" if number > 1 else f"{saved.game}.json")
            if path not in used and not os.path.lexists(path) and self._hold(saved.id, path, 0):
                # Another game may have made it and stopped meanwhile.
                if not os.path.lexists(path):
                    return
                self.release(saved.id)

    def _hold(self, id_: str, path: Path, seconds: float) -> bool:
        if not (lock := _lock_of(path)).acquire(seconds):
            return False
        self._held[id_] = path, lock
        with suppress(OSError):
            for part in self.folder.glob(f".{path.name}.*.part"):
                part.unlink()
        return True

    @contextmanager
    def _briefly_locked(self, path: Path) -> Iterator[None]:
        lock = _lock_of(path)
        if all(path != held for held, _ in self._held.values()) and not lock.acquire(_LOCK_SECONDS):
            raise UserError(f"A running game has {path.name} open. Stop it, and try again.")
        try:
            yield
        finally:
            lock.release()


def _lock_of(path: Path) -> Lock:
    return Lock(path.with_suffix(".lock"))


def _id_of(path: Path, fields: dict[str, Any]) -> str:
    """Formats 1 and 2 have none, and get one that stays the same until it is written with the next move."""
    game = f"{path.name}{fields['seed']}{fields['moves']}"
    return str(fields.get("id") or hashlib.sha256(game.encode(errors="replace")).hexdigest()[:16])
