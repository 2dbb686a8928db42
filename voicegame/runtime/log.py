"""The fault log, for bug reports. It holds where the code failed, and never the data that it was given.

An exception's message can quote heard words, a spoken line or a name, and a file's path can hold the user's
name. So a traceback here has only exception types, modules, functions and line numbers.
"""

import errno
import logging
import os
import platform
import traceback
from contextlib import closing, suppress
from importlib import metadata
from logging.handlers import RotatingFileHandler
from pathlib import Path

from voicegame.runtime import folders

# The size of the log, and of the one older file that is kept.
MAX_BYTES = 128 * 1024
_MOST_FRAMES = 40
_MOST_CAUSES = 5


class ReportedError(Exception):
    """An error that brings its own text for the log, such as another process's `safe_traceback`."""

    def __init__(self, message: str, for_log: str) -> None:
        super().__init__(message)
        self.for_log = for_log


class _QuietHandler(RotatingFileHandler):
    def handleError(self, record: logging.LogRecord) -> None:
        """A full disk, or another game that rotates the file at this moment, costs only the entry."""


def path() -> Path:
    return folders.logs() / "voicegame.log"


def write(event: str, error: BaseException) -> None:
    """Appends an entry, if the disk takes it. `event` must be fixed text, with no data in it."""
    with suppress(Exception):  # Callers are handling a failure, and must get on with that.
        path().parent.mkdir(parents=True, exist_ok=True)
        # The file is open only for the moment, so that two games can share it, on Windows too.
        with closing(_QuietHandler(path(), maxBytes=MAX_BYTES, backupCount=1, encoding="utf-8")) as handler:
            handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
            entry = f"{event} ({versions()}, process {os.getpid()})\n{safe_traceback(error)}"
            handler.handle(logging.makeLogRecord({"msg": entry}))


def safe_traceback(error: BaseException) -> str:
    """The error's type and stack, then those of its causes, with no messages and no paths."""
    lines: list[str] = []
    current: BaseException | None = error
    while current is not None and len(lines) < _MOST_CAUSES:
        lines.append(_described(current))
        current = current.__cause__ or (None if current.__suppress_context__ else current.__context__)
    return "\n  caused by\n".join(lines)


def _described(error: BaseException) -> str:
    if isinstance(error, ReportedError):
        return error.for_log
    code = errno.errorcode.get(error.errno or 0, "") if isinstance(error, OSError) else ""
    frames = [
        f"    {frame.f_globals.get('__name__')}, line {line}, in {frame.f_code.co_name}"
        for frame, line in traceback.walk_tb(error.__traceback__)
    ]
    return "\n".join([f"  {type(error).__name__} {code}".rstrip(), *frames[-_MOST_FRAMES:]])


def versions() -> str:
    try:
        version = metadata.version("voicegame")
    except metadata.PackageNotFoundError:
        version = "not installed"
    return (
        f"voicegame {version}, Python {platform.python_version()}, {platform.system()} {platform.machine()}"
    )
