"""The public event stream, as JSON Lines."""

import json
import os
import sys
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TextIO

from voicegame.dialogue.types.cues import Cue, Say, Sound
from voicegame.dialogue.types.events import Event
from voicegame.errors import UserError
from voicegame.runtime.background_writer import BackgroundWriter, can_stall
from voicegame.runtime.private import owner_only

STANDARD_OUTPUT = "-"
_STANDARD_ERROR = ("/dev/stderr", "/dev/fd/2", "/proc/self/fd/2")


class Events:
    """Writes to a file, to standard output, or nowhere. A slow reader loses nothing, and delays no play."""

    def __init__(self, where: str | None) -> None:
        # During play, standard error's descriptor leads to the null device.
        standard = {STANDARD_OUTPUT: sys.stdout} | dict.fromkeys(_STANDARD_ERROR, sys.stderr)
        self._file: TextIO | BackgroundWriter | None = standard.get(where or "")
        self._is_standard = bool(self._file)
        if where and not self._file:
            try:
                self._file = _open(Path(where))
            except OSError as error:
                raise UserError(
                    f"--events cannot write {where}: {error.strerror}. Name another file."
                ) from None

    def show(self, cue: Cue) -> None:
        match cue:
            case Say():
                self._write("say", text=cue.text, speaker=cue.speaker)
            case Sound():
                self._write("sound", name=cue.name)
            case Event():
                self._write(cue.name, **cue.fields)

    def _write(self, event: str, **fields: Any) -> None:
        if not self._file:
            return
        line = json.dumps({"event": event, "t": round(time.time(), 3), **fields}) + "\n"
        try:
            if isinstance(self._file, BackgroundWriter):
                self._file.write(line.encode())
            else:
                self._file.write(line)
                self._file.flush()
        except OSError as error:
            if self._is_standard:
                raise
            print(f"The event file cannot be written: {error.strerror}. Play goes on.", file=sys.stderr)
            self.close()

    def close(self) -> None:
        """Waits until a pipe's reader has taken every event."""
        file, self._file = self._file, None
        if file and not self._is_standard:
            with suppress(OSError), closing(file):
                if isinstance(file, BackgroundWriter):
                    file.drain()


def _open(path: Path) -> TextIO | BackgroundWriter:
    # Opening a FIFO waits for its reader. On Windows, a look at a named pipe would use up its connection.
    if os.name == "posix" and path.is_fifo() and os.access(path, os.W_OK):
        return BackgroundWriter(path)
    # The events hold the page's token, and the children's names.
    file = open(path, "w", encoding="utf-8", opener=owner_only)  # noqa: SIM115
    if not can_stall(file.fileno()):
        return file
    with file:
        return BackgroundWriter(os.dup(file.fileno()))
