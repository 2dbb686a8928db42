"""The family's own boards, in the home folder's `boards/`. The editor names a file by a digest."""

import itertools
import json
import os
import re
import tempfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

from voicegame.files.filenames import SPARE, find_file
from voicegame.files.yamlfile import parse_yaml, tidied
from voicegame.game_api import UserError, name_digest, name_key
from voicegame.games.mermaid.board import BOARDS, MAX_NAME, MAX_PLACE_NAME, Board, load_board, read_board
from voicegame.runtime import folders
from voicegame.runtime.atomic import write_atomically
from voicegame.runtime.locked import retry_if_locked
from voicegame.runtime.printable import printable
from voicegame.runtime.removing import remove
from voicegame.storage.own_files import rewrite
from voicegame.storage.repairs import keep_original

MOST_BOARDS = 100
UNUSABLE_SIGNS = "This name has a sign that the game cannot keep. Use letters, numbers and spaces."


def own_boards() -> dict[Path, Board]:
    """In the order of their names."""
    return _survey()[0]


def board_warnings() -> list[str]:
    """One for each file that is left out, or is listed under another name."""
    return _survey()[1]


def find_own(name: str) -> tuple[Path, Board] | None:
    return next((own for own in own_boards().items() if name_key(own[1].name) == name_key(name)), None)


def find_own_file(name: str) -> Path | None:
    """By the file's name, whether or not it holds a board."""
    return find_file(_folder() / name).path if name.strip(". ") and name == Path(name).name else None


def save_own(board: Board, replaces: str) -> bool:
    """In place of the one that it `replaces`, which is thus renamed. False if another has this name."""
    if not board.name:
        raise UserError("Give the board a name first.")
    if name_key(board.name) in BOARDS:
        raise UserError(f"{board.name} comes with the game. Give yours another name.")
    old = find_own(replaces)
    if find_own(board.name) not in (None, old):
        return False
    if not old and len(own_boards()) >= MOST_BOARDS:
        raise UserError(f"There is room for {MOST_BOARDS} boards. Delete one under Boards, and come back.")
    if not _reads_as(_written(board), board):
        raise UserError(UNUSABLE_SIGNS)
    # Her comments would be lost.
    if old and (typed := old[0].read_bytes()) != _written(old[1]).encode():
        keep_original(old[0], typed)
    _write(old[0] if old else _free_path(board.name), _written(board), board.name)
    return True


def reword_own(change: Callable[[str], str]) -> dict[str, str]:
    """Changes the names of the boards and their places. Gives each changed board's new name, by its old."""
    names = {}
    for path, board in own_boards().items():
        if (new := reworded(board, change)) != board:
            others = (other.name for at, other in own_boards().items() if at != path)
            new = replace(new, name=_free_name(new.name, [*BOARDS, *others], MAX_NAME))
            # One that is held must not keep the others from being changed.
            with suppress(OSError):
                if rewrite(path, partial(_retyped, new, change)):
                    names[board.name] = new.name
                    _move(path, new.name)
    return names


def reworded(board: Board, change: Callable[[str], str]) -> Board:
    if name_key(board.name) in BOARDS and board == load_board(name_key(board.name)):
        return board
    places: dict[int, str] = {}
    for first, name in board.places.items():
        others = (other for at, other in (board.places | places).items() if at != first)
        places[first] = _free_name(change(name), others, MAX_PLACE_NAME)
    return replace(board, name=change(board.name)[:MAX_NAME].strip(), places=places)


def can_be_written(name: str) -> bool:
    """Whether a board's file gives this name back as it is."""
    with suppress(UserError):
        return not name or parse_yaml(_folder(), tidied(_folder(), _quoted(name).encode())).text() == name
    return False


def remove_own(name: str) -> None:
    if own := find_own(name):
        remove(own[0])


def _free_name(wanted: str, others: Iterable[str], longest: int) -> str:
    taken = set(map(name_key, others))
    numbered = (f"{wanted[: longest - 5].strip()} {number}" for number in itertools.count(2))
    return next(n for n in itertools.chain([wanted[:longest].strip()], numbered) if name_key(n) not in taken)


def _retyped(board: Board, change: Callable[[str], str], text: str) -> str:
    """With the layout that it was typed in, where that gives this board."""
    typed = re.sub(r"(?m)^[^#\n]+", lambda line: change(line[0]), text)
    # Without a `name:` it is called as its file is.
    named = f"{typed.rstrip()}\nname: {_quoted(board.name)}\n"
    return next((it for it in (typed, named) if _reads_as(it, board)), _comments(text) + _written(board))


def _reads_as(text: str, board: Board) -> bool:
    # A virus scanner may still hold the trial, when the board is saved already.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, suppress(UserError):
        (trial := Path(folder) / "board.yaml").write_bytes(text.encode(errors="replace"))
        return read_board(trial) == board
    return False


def _write(path: Path, text: str, name: str) -> None:
    """The file is moved only after it is written, so a kill leaves one board, and never two or none."""
    write_atomically(path.resolve(), text.encode())
    _move(path, name)


def _move(path: Path, name: str) -> None:
    # A digest of the old name could be that of a child's.
    if re.fullmatch("[0-9a-f]{16}", path.stem) and path.stem != name_digest(name):
        retry_if_locked(partial(path.rename, _free_path(name)))


def _folder() -> Path:
    return folders.home() / "boards"


def _survey() -> tuple[dict[Path, Board], list[str]]:
    boards, warnings = _read_all()
    taken, listed = {*BOARDS, *(name_key(board.name) for board in boards.values())}, set(BOARDS)
    for path, board in boards.items():
        if name_key(board.name) in listed:
            name = _free_name(board.name, taken, MAX_NAME)
            taken.add(name_key(name))
            boards[path] = replace(board, name=name)
            why = f"another board is called {board.name!r}. Give it a `name:` of its own"
            warnings.append(printable(f"{path} is listed as {name!r}, because {why}."))
        listed.add(name_key(board.name))
    return dict(sorted(boards.items(), key=lambda own: name_key(own[1].name))), warnings


def _read_all() -> tuple[dict[Path, Board], list[str]]:
    """Any file may be a board. Those that end in `.yaml` come first, and so keep a name that two have."""
    try:
        paths = sorted(_folder().iterdir(), key=lambda path: (path.suffix != ".yaml", path))
    except FileNotFoundError:
        return {}, []
    except OSError as error:
        fix = f"cannot be read: {error.strerror}. Check its rights."
        return {}, [printable(f"{_folder()} {fix}")] * os.path.exists(_folder())  # noqa: PTH110 (never raises)
    boards, warnings = {}, []
    for path in (path for path in paths if path.suffix == ".yaml" or not SPARE.search(path.name)):
        try:
            boards[path] = _read(path, *_stamp(path))
        except UserError as error:
            if not SPARE.search(path.name):
                warnings.append(f"{error} Until then, that board is left out.")
    return boards, warnings


def _stamp(path: Path) -> tuple[int, ...]:
    with suppress(OSError):  # Reading it says why.
        status = path.stat()
        return status.st_mtime_ns, status.st_ino, status.st_size
    return ()


def _free_path(name: str) -> Path:
    """A file that was edited by hand may have this stem and another name, or a mistake."""
    stem = name_digest(name)
    while (path := _folder() / f"{stem}.yaml").exists():
        stem = name_digest(stem)
    return path


@lru_cache(maxsize=2 * MOST_BOARDS)
def _read(path: Path, *stamp: int) -> Board:
    return read_board(path, migrate=True)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _comments(text: str) -> str:
    return "".join(f"{comment}\n" for comment in re.findall(r"(?<!\S)#.*", text))


def _written(board: Board) -> str:
    lines = [
        f"name: {_quoted(board.name)}",
        f"island: {board.island}",
        f"witch: {board.witch}",
        f"bridges: {board.bridges}",
        f"wands: {list(board.wands)}",
        f"spinner: [{', '.join(map(str, board.spinner))}]",
        *["places:"] * bool(board.places),
        *(f"  {first}: {_quoted(name)}" for first, name in board.places.items()),
    ]
    return "\n".join([*lines, ""])
