"""What `voicegame check` has found, printed as it goes."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from voicegame.audio.portaudio import NoDevice
from voicegame.errors import UserError
from voicegame.runtime import log, memory

_FAULT, _MISTAKE = 1, 2


@dataclass(frozen=True)
class Finding:
    """One line of the check."""

    verdict: str
    part: str
    text: str
    # The text is the program's own, apart from paths, quotations and `Findings.device_names`.
    shareable: bool
    # Where in the code a problem was raised, with no data.
    stack: str = ""


class Findings:
    """Prints and keeps each finding, and keeps the exit status."""

    def __init__(self) -> None:
        self.status = 0
        self.found: list[Finding] = []
        # Those that a finding gives without quotes. People name their headphones after themselves.
        self.device_names: set[str] = set()
        self._part, self._shareable = "", False

    @contextmanager
    def about(self, part: str, *, shareable: bool = False) -> Iterator[None]:
        """A part that fails does not keep the others from being checked.

        A part is `shareable` in a bug report if it reads none of the family's files.
        """
        self._part, self._shareable = part, shareable
        try:
            yield
        except UserError as error:
            status = _FAULT if isinstance(error, NoDevice) else _MISTAKE
            self.problem(str(error), status, stack=log.safe_traceback(error))
        except Exception as error:
            if not memory.is_exhausted(error):
                raise
            self.problem(memory.ADVICE, stack=log.safe_traceback(error))

    def fine(self, text: str) -> None:
        self._add("ok", text)

    def warning(self, text: str) -> None:
        self._add("warning", text)

    def problem(self, text: str, status: int = _FAULT, *, stack: str = "") -> None:
        self.status = max(self.status, status)
        self._add("PROBLEM", text, stack)

    def _add(self, verdict: str, text: str, stack: str = "") -> None:
        self.found.append(Finding(verdict, self._part, text, self._shareable, stack))
        out = sys.stderr if verdict == "PROBLEM" else sys.stdout
        print(f"{verdict:9}{self._part}: {text}", file=out, flush=True)
