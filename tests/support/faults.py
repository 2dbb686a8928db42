"""Planting faults in real parts, and waiting for what follows."""

import math
import os
import time
from pathlib import Path

from voicegame.runtime import log

ONCE, ALWAYS = 1, math.inf
# What an exception's message may quote, and the log must never hold.
PRIVATE = "Mia said spin"


def plant(monkeypatch, owner, name, times):
    """Makes the next `times` calls of `owner.name` raise. The result counts the calls that went through."""
    real, failed, passed = getattr(owner, name), [], []

    def faulty(*arguments, **keywords):
        if len(failed) < times:
            failed.append(True)
            raise RuntimeError(PRIVATE)
        passed.append(True)
        return real(*arguments, **keywords)

    monkeypatch.setattr(owner, name, faulty)
    return passed


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, f"it never happened. The log holds:\n{logged()}"
        time.sleep(0.01)


def logged():
    return log.path().read_text(encoding="utf-8") if log.path().exists() else ""


class FaultyWorker:
    """For a worker process. It counts its failures in a file, because each one ends the process."""

    def __init__(self, counter: Path, fault, times):
        self._counter, self._fault, self._times = counter, fault, times
        if fault == "cannot load":
            self._fail_if_due()

    def double(self, number):
        return self._fail_if_due() or 2 * number

    def _fail_if_due(self):
        failures = self._counter.read_text() if self._counter.exists() else ""
        if len(failures) >= self._times:
            return None
        self._counter.write_text(f"{failures}x")
        if self._fault == "crashes":
            os._exit(3)
        if self._fault == "hangs":
            time.sleep(600)
        if self._fault == "sends garbage":
            return _FailsToUnpickle()
        raise ValueError(PRIVATE)


class _FailsToUnpickle:
    def __reduce__(self):
        return int, (PRIVATE,)


class BrokenBoard:
    """Makes the real solver raise, in whichever process it is used."""

    @property
    def wands(self):
        raise RuntimeError(PRIVATE)
