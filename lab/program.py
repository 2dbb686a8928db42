"""The real program in a process of its own, driven through its standard input and its event stream."""

import json
import os
import queue
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

import psutil

ROOT = Path(__file__).parents[1]
VOICEGAME = (sys.executable, "-m", "voicegame")
TYPED = ("--input", "keys", "--voice", "none")
# A game of a few spins.
TINY_BOARD = "name: Puddle\nisland: 4\nwitch: 1\nwands: [3]\nspinner: [2, 2, 2, 3, witch]\n"


def run(*arguments, typed="", env=None, cwd=ROOT, timeout=300):
    return subprocess.run(
        [*VOICEGAME, *map(str, arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | (env or {}),
        cwd=cwd,
        timeout=timeout,
    )


def origin_of(url):
    """The `Origin` header that the page's socket requires."""
    return f"http://{urlsplit(url).netloc}"


class Program:
    """Use it in a `with`. `events` holds all that have been read so far."""

    def __init__(self, *arguments, env=None, command=VOICEGAME, cwd=ROOT):
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115
        self.process = subprocess.Popen(
            [*command, *map(str, arguments), "--events", "-"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            env=os.environ | (env or {}),
            cwd=cwd,
        )
        self.events = []
        self._coming = queue.SimpleQueue()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        # Its own children too: a wrapper such as strace would leave the game running.
        with suppress(psutil.Error):
            for child in psutil.Process(self.process.pid).children(recursive=True):
                with suppress(psutil.Error):
                    child.kill()
        self.process.kill()
        self.process.wait()
        self._reader.join(5)
        for file in (self.process.stdin, self.process.stdout, self._errors):
            file.close()

    @property
    def stderr(self):
        """Messages, and the captions."""
        return os.pread(self._errors.fileno(), 2**24, 0).decode(errors="replace")

    def named(self, name):
        return [event for event in self.events if event["event"] == name]

    def poll(self, *names, timeout):
        """The next event with one of these names, or None once the time is up or the program has ended."""
        deadline = time.monotonic() + timeout
        while True:
            try:
                event = self._coming.get(timeout=max(deadline - time.monotonic(), 0))
            except queue.Empty:
                return None
            if event is None:
                self._coming.put(None)
                return None
            self.events.append(event)
            if event["event"] in names:
                return event

    def wait_for(self, *names, timeout=60):
        event = self.poll(*names, timeout=timeout)
        assert event, f"no {names} came. The program wrote:\n{self.stderr[-3000:]}"
        return event

    def wait_until_rendered(self, timeout=90):
        """Until the voice has stopped rendering ahead, which it does for a while after each question."""

        def used():
            workers = psutil.Process(self.process.pid).children()
            return sum(sum(w.cpu_times()[:2]) for w in workers if ".tts." in "".join(w.cmdline()[-1:]))

        deadline, before = time.monotonic() + timeout, None
        while before != (before := used()):
            assert time.monotonic() < deadline, "the voice is still rendering"
            time.sleep(1)

    @contextmanager
    def suspended(self):
        """Its processes stand still while the clocks run on, as when Windows sleeps."""
        game = psutil.Process(self.process.pid)
        family = [game, *game.children(recursive=True)]
        for process in family:
            process.suspend()
        try:
            yield
        finally:
            for process in family:
                process.resume()

    def type(self, text=""):
        os.write(self.process.stdin.fileno(), f"{text}\n".encode())

    def finish(self):
        """End the input, read the remaining events, and give the exit status."""
        self.process.stdin.close()
        self.poll(timeout=60)
        return self.process.wait(10)

    def type_to_the_end(self):
        """Types the first option at every question, and gives the `end` event."""
        while (event := self.wait_for("ask", "end"))["event"] == "ask":
            self.type(event["options"][0]["say"])
        return event

    def _read(self):
        for line in self.process.stdout:
            if line.endswith(b"\n"):
                self._coming.put(json.loads(line))
        self._coming.put(None)
