"""An object that lives in a process of its own, where it can crash, hang or hold Python's lock harmlessly."""

import contextlib
import importlib
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
from pathlib import Path
from typing import Any

from voicegame.errors import UserError


class WorkerFailed(Exception):
    """The child raised an error, ended or took too long. It is gone now."""


class Worker:
    def __init__(self, factory: str, *arguments: object) -> None:
        """Starts to build `package.module:callable`. Arguments and results must be picklable."""
        # The package may be run from a checkout that is not installed.
        path = os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), str(Path(__file__).parents[2])]))
        try:
            self._process = subprocess.Popen(
                [
                    sys.executable,
                    "-c",
                    f"import sys; sys.path.pop(0); import {__name__} as c; c.serve()",
                    factory,
                ],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env={
                    "OPENBLAS_NUM_THREADS": "1",
                    **os.environ,
                    "PYTHONPATH": path,
                    "ORT_DISABLE_TELEMETRY": "1",
                },
                start_new_session=True,  # Ctrl-C is the parent's business.
            )
        except OSError as error:
            raise WorkerFailed(str(error)) from None
        self._requests: queue.SimpleQueue[object] = queue.SimpleQueue()
        self._replies: queue.SimpleQueue[tuple[bool, Any]] = queue.SimpleQueue()
        self._built = False
        self._requests.put(arguments)
        threading.Thread(target=self._converse, name=factory, daemon=True).start()

    def wait_until_built(self, timeout: float) -> None:
        if not self._built:
            self._reply(timeout)
            self._built = True

    def call(self, method: str, *arguments: object, timeout: float) -> Any:
        """For one thread at a time."""
        self.wait_until_built(timeout)
        self._requests.put((method, arguments))
        return self._reply(timeout)

    def close(self) -> None:
        self._requests.put(None)
        self._replies.put((False, "it was closed"))
        self._process.kill()
        self._process.wait()

    def _reply(self, timeout: float) -> Any:
        try:
            ok, result = self._replies.get(timeout=timeout)
        except queue.Empty:
            ok, result = False, f"it gave no answer in {timeout:.0f} seconds"
        if not ok:
            self.close()
            raise WorkerFailed(result)
        return result

    def _converse(self) -> None:
        """A write to a child that hangs can block as a read does, so both happen on this thread."""
        requests, replies = self._process.stdin, self._process.stdout
        assert requests and replies
        with contextlib.suppress(OSError, EOFError, pickle.UnpicklingError), requests, replies:
            while (request := self._requests.get()) is not None:
                pickle.dump(request, requests)
                requests.flush()
                self._replies.put(pickle.load(replies))
        self._replies.put((False, "its process ended"))


def serve() -> None:
    """The child's side. It ends with its input, and so with its parent."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # Some libraries print.

    def reply(ok: bool, result: object) -> None:
        pickle.dump((ok, result), replies)
        replies.flush()

    try:
        module, name = sys.argv[1].split(":")
        served = getattr(importlib.import_module(module), name)(*pickle.load(sys.stdin.buffer))
        reply(True, None)
        while True:
            method, arguments = pickle.load(sys.stdin.buffer)
            reply(True, getattr(served, method)(*arguments))
    except Exception as error:
        reply(False, str(error) if isinstance(error, UserError) else f"{type(error).__name__}: {error}")
