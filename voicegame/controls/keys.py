"""Standard input: lines from a pipe, or single keys from a terminal."""

import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass

from voicegame.controls.terminal import Terminal

LONGEST_LINE = 1000
# An endless pipe is read no faster than it is played.
_LINES_AHEAD = 256


@dataclass(frozen=True)
class Key:
    at: float
    # Space or Enter with nothing typed, as against the first key of a word.
    bare: bool


@dataclass(frozen=True)
class Entered:
    text: str
    at: float
    # A script's lines wait for the question. A person's interrupt it.
    piped: bool


@dataclass(frozen=True)
class Closed:
    pass


class Keyboard:
    def __init__(self, report: Callable[[Key | Entered | Closed], None]) -> None:
        self._report = report
        self._room = threading.Semaphore(_LINES_AHEAD)
        self._terminal = Terminal.open()
        # While this is set, every key is a press and nothing is typed.
        self.presses_only = False
        threading.Thread(target=self._read, name="keys", daemon=True).start()

    def taken(self) -> None:
        """A piped line has been dealt with."""
        self._room.release()

    def close(self) -> None:
        if self._terminal:
            self._terminal.close()

    def _read(self) -> None:
        with suppress(OSError, ValueError):
            if self._terminal:
                self._read_keys(self._terminal)
            elif sys.stdin and not sys.stdin.isatty():
                for text in _lines(sys.stdin.fileno()):
                    self._report(Entered(text, time.monotonic(), piped=True))
                    self._room.acquire()
        self._report(Closed())

    def _read_keys(self, terminal: Terminal) -> None:
        typed = ""
        for key in terminal.strokes():
            now, enter = time.monotonic(), key in ("\r", "\n")
            if self.presses_only or (not typed and (enter or key == " ")):
                typed = ""
                self._report(Key(now, bare=True))
                continue
            if not typed:
                self._report(Key(now, bare=False))
            if enter:
                terminal.echo("\n")
                self._report(Entered(typed, now, piped=False))
                typed = ""
            elif key in ("\b", "\x7f") and typed:
                terminal.echo("\b \b")
                typed = typed[:-1]
            elif key.isprintable() and len(typed) < LONGEST_LINE:
                terminal.echo(key)
                typed += key


def _lines(descriptor: int) -> Iterator[str]:
    """Unbuffered, because a thread that holds sys.stdin's lock would hang the exit."""
    rest = b""
    while chunk := os.read(descriptor, 4096):
        *lines, rest = (rest + chunk).split(b"\n")
        rest = rest[:LONGEST_LINE]
        yield from map(_text, lines)
    if rest:
        yield _text(rest)


def _text(line: bytes) -> str:
    return line[:LONGEST_LINE].decode("utf-8-sig", errors="replace").strip()
