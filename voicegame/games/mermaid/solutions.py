"""Solved boards: kept in the cache, and worked out in a child process that cannot disturb the audio.

`python -m voicegame.games.mermaid.solutions BOARD_JSON FOLDER` is that child.
"""

import hashlib
import json
import os
import subprocess
import sys
import threading
import zlib
from contextlib import suppress
from math import prod
from pathlib import Path

import numpy as np

from voicegame import folders
from voicegame.atomic import write_atomically
from voicegame.games.mermaid.board import Board
from voicegame.games.mermaid.solver import Positions, Table, TooLarge, solve

MAX_CACHE_BYTES = 128 * 2**20

_FORMAT = 1  # Raise it when the rules or the numbering of positions change.
_CHUNK = 2**20


class Shelf:
    """A board's place in the cache. The file is the bare table, and its name ends in its checksum."""

    def __init__(self, positions: Positions, folder: Path | None = None) -> None:
        self.folder = (folder or folders.cache() / "boards").absolute()
        self._shape = positions.shape
        # The table covers every place of the witch, so her start matters as little as the name.
        layout = positions.board.to_json() | {"name": "", "witch": 0, "format": _FORMAT}
        self._key = hashlib.sha256(json.dumps(layout).encode()).hexdigest()[:24]

    def load(self) -> Table | None:
        """Mapped, so that only the pages which a game visits take memory."""
        with suppress(OSError, ValueError):
            for path in self.folder.glob(f"{self._key}-*.table"):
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
        return self.folder / f"{self._key}-{checksum:08x}.table"

    def _drop_oldest(self) -> None:
        kept = 0
        for path in sorted(self.folder.iterdir(), key=lambda path: -path.stat().st_mtime):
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
        self._child: subprocess.Popen[bytes] | None = None
        threading.Thread(target=self._run, args=(board,), name="solver", daemon=True).start()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._child:
                self._child.kill()
        self.finished.wait()

    def _run(self, board: Board) -> None:
        try:
            with suppress(TooLarge, OSError):
                positions = Positions(board)
                shelf = Shelf(positions)
                table = shelf.load()
                if table is None:
                    table = self._ask_child(positions, shelf)
                self.solution = None if table is None else (positions, table)
        finally:
            self.finished.set()

    def _ask_child(self, positions: Positions, shelf: Shelf) -> Table | None:
        with self._lock:
            if self._closed:
                return None
            child = self._child = subprocess.Popen(
                [sys.executable, "-m", __name__, json.dumps(positions.board.to_json()), str(shelf.folder)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                cwd=Path(__file__).parents[3],  # So that it imports this very package.
                env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
                creationflags=getattr(subprocess, "IDLE_PRIORITY_CLASS", 0),
            )
        with child:
            assert child.stdout
            sent = child.stdout.read(2 * prod(positions.shape))
        if len(sent) == 2 * prod(positions.shape):
            return np.frombuffer(sent, np.uint16).reshape(positions.shape)
        return shelf.load()


def _checksum(path: Path) -> int:
    checksum = 0
    with path.open("rb") as file:
        while chunk := file.read(_CHUNK):
            checksum = zlib.crc32(chunk, checksum)
    return checksum


def _end_with_parent() -> None:
    """The pipe closes however the parent ends, a kill included."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


def _serve(board_json: str, folder: str) -> None:
    if sys.platform != "win32":
        os.nice(19)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    positions = Positions(Board.from_json(json.loads(board_json)))
    table = solve(positions)
    if not Shelf(positions, Path(folder)).store(table):
        sys.stdout.buffer.write(table.data)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    _serve(*sys.argv[1:])
