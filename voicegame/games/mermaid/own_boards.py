"""The family's own boards, in the home folder's `boards/`. A file's stem is a digest of the board's name."""

import json
import tempfile
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from voicegame.errors import UserError
from voicegame.games.mermaid.board import BOARDS, Board, read_board
from voicegame.language.names import name_digest, name_key
from voicegame.runtime import folders
from voicegame.runtime.atomic import write_atomically

MOST_BOARDS = 100


def own_boards() -> dict[Path, Board]:
    """In the order of their names. A file that is no board is left out, and so is a second of one name."""
    found: dict[str, tuple[Path, Board]] = {}
    with suppress(OSError):
        for path in sorted(_folder().glob("*.yaml")):
            with suppress(OSError, UserError):
                stamp = path.stat()
                board = _read(path, stamp.st_mtime_ns, stamp.st_ino)
                found.setdefault(name_key(board.name), (path, board))
    return dict(found[key] for key in sorted(found) if key not in BOARDS)


def find_own(name: str) -> tuple[Path, Board] | None:
    return next((own for own in own_boards().items() if name_key(own[1].name) == name_key(name)), None)


def save_own(board: Board, replaces: str) -> bool:
    """False if there is a board of this name already, and it is not the one that it `replaces`."""
    if not board.name:
        raise UserError("Give the board a name first.")
    if name_key(board.name) in BOARDS:
        raise UserError(f"{board.name} comes with the game. Give yours another name.")
    old = find_own(board.name)
    if old and name_key(replaces) != name_key(board.name):
        return False
    if not old and len(own_boards()) >= MOST_BOARDS:
        raise UserError(f"There is room for {MOST_BOARDS} boards. Delete one first.")
    content = _written(board).encode()
    with tempfile.TemporaryDirectory() as folder:
        (trial := Path(folder) / "board.yaml").write_bytes(content)
        with suppress(UserError):
            if read_board(trial) == board:
                write_atomically(old[0] if old else _free_path(board.name), content, durable=True)
                return True
    raise UserError("A name here has signs that a board file cannot hold. Use letters and spaces.")


def remove_own(name: str) -> None:
    if own := find_own(name):
        own[0].unlink(missing_ok=True)


def _folder() -> Path:
    return folders.home() / "boards"


def _free_path(name: str) -> Path:
    """A file that was edited by hand may have this stem and another name, or a mistake."""
    stem = name_digest(name)
    while (path := _folder() / f"{stem}.yaml").exists():
        stem = name_digest(stem)
    return path


@lru_cache(maxsize=2 * MOST_BOARDS)
def _read(path: Path, *stamp: int) -> Board:
    return read_board(path)


def _written(board: Board) -> str:
    def quoted(text: str) -> str:
        return json.dumps(text, ensure_ascii=False)

    lines = [
        f"name: {quoted(board.name)}",
        f"island: {board.island}",
        f"witch: {board.witch}",
        f"bridges: {board.bridges}",
        f"wands: {list(board.wands)}",
        f"spinner: [{', '.join(map(str, board.spinner))}]",
        *["places:"] * bool(board.places),
        *(f"  {first}: {quoted(name)}" for first, name in board.places.items()),
    ]
    return "\n".join([*lines, ""])
