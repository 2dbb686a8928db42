"""The long waits of a first start, for whoever wants to announce them."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from typing import Literal

Wait = Literal["download", "prepare"]
# Gives a context that is entered for as long as the wait lasts.
Announcer = Callable[[Wait], AbstractContextManager[None]]

_announcer: ContextVar[Announcer | None] = ContextVar("announcer", default=None)


@contextmanager
def announced_by(announcer: Announcer) -> Iterator[None]:
    """Applies to the waits of this thread."""
    token = _announcer.set(announcer)
    try:
        yield
    finally:
        _announcer.reset(token)


def waiting_for(wait: Wait) -> AbstractContextManager[None]:
    announcer = _announcer.get()
    return announcer(wait) if announcer else nullcontext()
