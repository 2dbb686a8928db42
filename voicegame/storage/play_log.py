"""A child's log of play: a folder with a file for each day, to which each answer adds one line of JSON.

A write reads nothing, so it costs the same after years. A later line can take back what an earlier one holds.
"""

import itertools
import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from pathlib import Path

from voicegame.runtime.locked import retry_if_locked
from voicegame.storage.play_format import LogLine, Try, line_json, parse_line
from voicegame.storage.versioned import DAMAGED, MAX_BYTES

# A full file is followed by DAY.2.jsonl. A sync tool's copy has another name, and would count twice.
_NAME = re.compile(r"(\d{4}-\d\d-\d\d)(?:\.(\d+))?\.jsonl")


def today() -> date:
    return date.today()


def append(folder: Path, line: LogLine, day: date | None = None) -> None:
    """To today's file, unless a day is given. An OSError leaves nothing of it, so it can be repeated."""
    content, day = json.dumps(line_json(line), separators=(",", ":")).encode() + b"\n", day or today()
    folder.mkdir(exist_ok=True)
    path = _file_with_room(folder, day, len(content))
    with retry_if_locked(lambda: path.open("a+b", buffering=0)) as file:
        if size := file.seek(0, os.SEEK_END):
            file.seek(size - 1)
            # A power cut may have left half a line, which must not spoil this one.
            content = b"\n" * (file.read(1) != b"\n") + content
        try:
            while content:
                content = content[file.write(content) :]
            if not _is_only_time(line):
                os.fsync(file.fileno())
        except OSError:
            with suppress(OSError):
                file.truncate(size)
            raise


def read(folder: Path, first: date) -> Iterator[tuple[date, LogLine]]:
    """From that day on, in order. A damaged line costs only itself. Raises OSError."""
    for day, _, path in sorted(_files(folder)):
        for text in retry_if_locked(path.read_bytes).splitlines() if day >= first else ():
            try:
                line = parse_line(json.loads(text))
            except DAMAGED:
                continue
            yield day, line


def _file_with_room(folder: Path, day: date, size: int) -> Path:
    """The day's last, or the next. A short line that went into an earlier one would be out of order."""
    paths = (folder / f"{day}{f'.{part}' * (part > 1)}.jsonl" for part in itertools.count(1))
    last, following = next(pair for pair in itertools.pairwise(paths) if not pair[1].exists())
    return following if last.exists() and last.stat().st_size + size >= MAX_BYTES else last


def _is_only_time(line: LogLine) -> bool:
    """Each player gets such a line at another's answer, and play should not wait for the disk for each."""
    if isinstance(line, Try):
        return False
    return not (line.counts or line.moments or line.outcome) and line.back_to is line.taken_up_at is None


def _files(folder: Path) -> Iterator[tuple[date, int, Path]]:
    try:
        paths = list(folder.iterdir())
    except (FileNotFoundError, NotADirectoryError):
        return
    for path in paths:
        if found := _NAME.fullmatch(path.name):
            with suppress(ValueError):
                yield date.fromisoformat(found[1]), int(found[2] or 1), path
