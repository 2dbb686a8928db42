"""Moving a child's file or folder to a name under which she may have played already."""

from functools import partial
from pathlib import Path

from voicegame.runtime.atomic import write_atomically
from voicegame.runtime.locked import retry_if_locked
from voicegame.storage.lines import common_length


def move(old: Path, new: Path) -> None:
    """Two files of lines are joined, the old one first. It can be repeated after a kill. Raises OSError."""
    if old.is_dir():
        new.mkdir(exist_ok=True)
        # The newest first, so that play after a failure is logged behind all that has yet to move.
        for path in sorted(old.iterdir(), reverse=True):
            move(path, new / path.name)
        retry_if_locked(old.rmdir)
    elif old.suffix == ".jsonl" and new.exists():
        before, after = (retry_if_locked(path.read_bytes).splitlines() for path in (old, new))
        # They begin alike if they were joined already, and the old one could not be removed.
        lines = before + after[common_length(before, after) :]
        write_atomically(new, b"".join(line + b"\n" for line in lines))
        retry_if_locked(old.unlink)
    else:
        retry_if_locked(partial(old.replace, new))
