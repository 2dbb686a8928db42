"""The public event stream, as JSON Lines."""

import json
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, TextIO

from voicegame.dialogue.types.cues import Cue, Say, Sound
from voicegame.dialogue.types.events import Event
from voicegame.errors import UserError

STANDARD_OUTPUT = "-"


class Events:
    """Writes to a file, to standard output, or nowhere."""

    def __init__(self, where: str | None) -> None:
        self._file: TextIO | None = sys.stdout if where == STANDARD_OUTPUT else None
        if where and not self._file:
            try:
                self._file = Path(where).open("w", encoding="utf-8")  # noqa: SIM115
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
        try:
            self._file.write(json.dumps({"event": event, "t": round(time.time(), 3), **fields}) + "\n")
            self._file.flush()
        except OSError as error:
            if self._file is sys.stdout:
                raise
            print(f"The event file cannot be written: {error.strerror}. Play goes on.", file=sys.stderr)
            self.close()

    def close(self) -> None:
        file, self._file = self._file, None
        if file and file is not sys.stdout:
            with suppress(OSError):
                file.close()
