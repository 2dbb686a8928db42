"""Solved boards: kept in the cache, and worked out in a child process that cannot disturb the audio."""

import hashlib
import json
import os
import sys
import threading
import time
import zlib
from contextlib import suppress
from pathlib import Path

import numpy as np

from voicegame.games.mermaid.ai.solver import Positions, Table, TooLarge, solve
from voicegame.games.mermaid.board import Board
from voicegame.runtime import folders
from voicegame.runtime.atomic import write_atomically
from voicegame.runtime.workers import Worker, WorkerFailed

MAX_CACHE_BYTES = 128 * 2**20

_FORMAT = 1  # Raise it when the rules or the numbering of positions change.
_CHUNK = 2**20
_LONGEST_SOLVE = 600.0  # Seconds, for a small and busy computer.


class Shelf:
    """A board's place in the cache. The file is the bare table, and its name ends in its checksum."""

    def __init__(self, positions: Positions) -> None:
        self._folder = folders.cache() / "boards"
        self._shape = positions.shape
        # The table covers every place of the witch, so her start matters as little as the name.
        layout = positions.board.to_json() | {"name": "", "witch": 0, "format": _FORMAT}
        self._key = hashlib.sha256(json.dumps(layout).encode()).hexdigest()[:24]

    def load(self) -> Table | None:
        """Mapped, so that only the pages which a game visits take memory."""
        with suppress(OSError, ValueError):
            for path in self._folder.glob(f"{self._key}-*.table"):
                if path == self._path(_checksum(path)):
                    with suppress(OSError):
                        os.utime(path)
                    return np.asarray(np.memmap(path, np.uint16, "r", shape=self._shape))
        return None

    def store(self, table: Table) -> bool:
        try:
            write_atomically(self._path(zlib.crc32(table.data)), table.tobytes())
        except OSError:
            return False
        with suppress(OSError):
            self._drop_oldest()
        return True

    def _path(self, checksum: int) -> Path:
        return self._folder / f"{self._key}-{checksum:08x}.table"

    def _drop_oldest(self) -> None:
        kept = 0
        for path in sorted(self._folder.iterdir(), key=lambda path: -path.stat().st_mtime):
            kept += path.stat().st_size
            if kept > MAX_CACHE_BYTES:
                path.unlink()


def solved(positions: Positions) -> Table:
    """From the cache, or worked out here and now. Raises `TooLarge`."""
    shelf = Shelf(positions)
    table = shelf.load()
    if table is None:
        table = solve(positions)
        shelf.store(table)
    return table


class Background:
    """Gets a board's solution while the game goes on. `solution` stays None where there is none."""

    def __init__(self, board: Board) -> None:
        self.solution: tuple[Positions, Table] | None = None
        self.finished = threading.Event()
        self._lock = threading.Lock()
        self._closed = False
        self._child: Worker | None = None
        threading.Thread(target=self._run, args=(board,), name="solver", daemon=True).start()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._child:
                self._child.close()
        self.finished.wait()

    def _run(self, board: Board) -> None:
        try:
            with suppress(TooLarge, WorkerFailed):
                positions = Positions(board)
                shelf = Shelf(positions)
                table = shelf.load()
                if table is None:
                    table = self._ask_child(board, shelf)
                self.solution = None if table is None else (positions, table)
        finally:
            self.finished.set()

    def _ask_child(self, board: Board, shelf: Shelf) -> Table | None:
        with self._lock:
            if self._closed:
                return None
            child = self._child = Worker(f"{__name__}:SolverWorker", os.getpid())
        unstored: Table | None = child.call("solve", board, timeout=_LONGEST_SOLVE)
        child.close()
        return shelf.load() if unstored is None else unstored


class SolverWorker:
    """The child's side."""

    def __init__(self, parent: int) -> None:
        # On Windows it ends only once it has finished, a few seconds after a parent that was killed.
        if sys.platform != "win32":
            os.nice(19)
            threading.Thread(target=self._end_with, args=(parent,), daemon=True).start()

    def solve(self, board: Board) -> Table | None:
        """The table itself only where the cache cannot take it."""
        positions = Positions(board)
        table = solve(positions)
        return None if Shelf(positions).store(table) else table

    @staticmethod
    def _end_with(parent: int) -> None:
        while os.getppid() == parent:
            time.sleep(0.1)
        os._exit(1)


def _checksum(path: Path) -> int:
    checksum = 0
    with path.open("rb") as file:
        while chunk := file.read(_CHUNK):
            checksum = zlib.crc32(chunk, checksum)
    return checksum
