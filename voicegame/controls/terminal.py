"""A terminal that gives each key at once, so that a switch needs no Enter."""

import codecs
import os
import sys
from collections.abc import Iterator
from contextlib import suppress

from voicegame.controls.console import is_terminal

# Stands for any key that sends a sequence, such as an arrow.
_SPECIAL = "\x1b"
_END_OF_INPUT = ("\x04", "\x1a")


class Terminal:
    """Standard input in cbreak mode, until `close` restores it."""

    def __init__(self) -> None:
        if sys.platform != "win32":
            import termios
            import tty

            self._saved_mode = termios.tcgetattr(0)
            tty.setcbreak(0, termios.TCSANOW)

    @classmethod
    def open(cls) -> "Terminal | None":
        """None for a pipe, and for a job in the background, which the system would suspend if it read."""
        with suppress(OSError):
            if is_terminal(0) and (sys.platform == "win32" or os.tcgetpgrp(0) == os.getpgrp()):
                return cls()
        return None

    def keystrokes(self) -> Iterator[str]:
        for key in _keys():
            if key in _END_OF_INPUT:
                return
            yield key

    def echo(self, text: str) -> None:
        print(text, end="", file=sys.stderr, flush=True)

    def close(self) -> None:
        if sys.platform != "win32":
            import termios

            with suppress(termios.error):
                termios.tcsetattr(0, termios.TCSANOW, self._saved_mode)


def _keys() -> Iterator[str]:
    if sys.platform == "win32":
        import _thread
        import msvcrt

        while True:
            key = msvcrt.getwch()
            if key == "\x03":
                _thread.interrupt_main()
            elif key in ("\0", "\xe0"):
                msvcrt.getwch()
                yield _SPECIAL
            else:
                yield key
    else:
        decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
        while chunk := os.read(0, 256):
            text = decoder.decode(chunk)
            yield from _SPECIAL if text.startswith(_SPECIAL) else text
