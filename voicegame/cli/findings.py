"""What `voicegame check` has found, printed as it goes."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from voicegame.audio.devices import NoDevice
from voicegame.errors import UserError

_FAULT, _MISTAKE = 1, 2


class Findings:
    """Prints each finding, and keeps the exit status."""

    def __init__(self) -> None:
        self.status = 0
        self._part = ""

    @contextmanager
    def about(self, part: str) -> Iterator[None]:
        """A part that fails does not keep the others from being checked."""
        self._part = part
        try:
            yield
        except UserError as error:
            self.problem(str(error), _FAULT if isinstance(error, NoDevice) else _MISTAKE)

    def fine(self, text: str) -> None:
        print(f"ok       {self._part}: {text}", flush=True)

    def warning(self, text: str) -> None:
        print(f"warning  {self._part}: {text}", flush=True)

    def problem(self, text: str, status: int = _FAULT) -> None:
        print(f"PROBLEM  {self._part}: {text}", file=sys.stderr, flush=True)
        self.status = max(self.status, status)
