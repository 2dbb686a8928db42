"""A terminal that gives each key at once, so that a switch needs no Enter."""

import codecs
import os
import re
import select
import sys
from collections.abc import Iterator
from contextlib import suppress

from voicegame.controls.console import is_terminal

# The keys that send a sequence are given by these names, and any other such key as Escape.
LEFT, RIGHT, HOME, END, DELETE, _ESCAPE = "left", "right", "home", "end", "delete", "\x1b"
_BY_SEQUENCE = {"D": LEFT, "C": RIGHT, "H": HOME, "F": END, "1~": HOME, "7~": HOME, "4~": END, "8~": END}
_BY_SEQUENCE["3~"] = DELETE
_ON_WINDOWS = {"K": LEFT, "M": RIGHT, "G": HOME, "O": END, "S": DELETE}
_KEY = re.compile(r"\x1b(?:\[\[|[\[O])(\d*)[0-?]*([@-~])|.", re.DOTALL)
_UNFINISHED = re.compile(r"\x1b([\[O][0-?]*)?\Z")
# Seconds in which the rest of a sequence arrives.
_SEQUENCE_SECONDS = 0.05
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
            if is_terminal(0) and not _is_in_background():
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


def _is_in_background() -> bool:
    """A terminal that is not this process's own has no foreground."""
    with suppress(OSError):
        return sys.platform != "win32" and os.tcgetpgrp(0) != os.getpgrp()
    return False


def _keys() -> Iterator[str]:
    if sys.platform == "win32":
        import _thread
        import msvcrt

        while True:
            key = msvcrt.getwch()
            if key == "\x03":
                _thread.interrupt_main()
            elif key in ("\0", "\xe0"):
                yield _ON_WINDOWS.get(msvcrt.getwch(), _ESCAPE)
            else:
                yield key
    else:
        decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
        text = ""
        while chunk := os.read(0, 256):
            text += decoder.decode(chunk)
            if _UNFINISHED.search(text) and select.select([0], [], [], _SEQUENCE_SECONDS)[0]:
                continue
            for key in _KEY.finditer(text):
                number, last = key.groups()
                yield _BY_SEQUENCE.get(number + last if last == "~" else last, _ESCAPE) if last else key[0]
            text = ""
