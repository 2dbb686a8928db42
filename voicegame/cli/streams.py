"""Standard streams that may be closed, full, or unable to show a letter."""

import errno
import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO, cast

from voicegame.errors import OutputLost


@contextmanager
def guarded_streams() -> Iterator[None]:
    """Standard output fails once, with `OutputLost` or `BrokenPipeError`. Standard error never does."""
    _fill_closed_descriptors()
    with (
        redirect_stdout(_guarded(sys.stdout, 1, _raise_for_output)),
        redirect_stderr(_guarded(sys.stderr, 2, lambda _: None)),
    ):
        yield


def _fill_closed_descriptors() -> None:
    """Else the next file to be opened would take the number, and get what libraries print."""
    while (descriptor := os.open(os.devnull, os.O_RDONLY)) <= 2:
        os.set_inheritable(descriptor, True)
    os.close(descriptor)


def _guarded(stream: TextIO | None, descriptor: int, on_failure: Callable[[OSError], None]) -> TextIO:
    if stream is None:
        stream = open(descriptor, "w", closefd=False)  # noqa: SIM115
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(errors="replace")
    return cast(TextIO, _GuardedStream(stream, on_failure))


def _raise_for_output(error: OSError) -> None:
    # Windows reports a pipe whose reader has gone as an invalid argument.
    if isinstance(error, BrokenPipeError) or (sys.platform == "win32" and error.errno == errno.EINVAL):
        raise BrokenPipeError from None
    why = "it is closed" if error.errno == errno.EBADF else error.strerror
    raise OutputLost(f"Standard output cannot be written: {why}. Send it somewhere else.") from None


class _GuardedStream:
    """After a failure, all that is written goes to the null device, and so does the flush at exit."""

    def __init__(self, stream: TextIO, on_failure: Callable[[OSError], None]) -> None:
        self._stream, self._on_failure = stream, on_failure

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        with self._guard():
            self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        with self._guard():
            self._stream.flush()

    @contextmanager
    def _guard(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            nowhere = os.open(os.devnull, os.O_WRONLY)
            os.dup2(nowhere, self._stream.fileno())
            os.close(nowhere)
            self._on_failure(error)
