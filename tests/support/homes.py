"""A home folder as a later start finds it, and a sitting with speech that takes time."""

import itertools
import random
from contextlib import closing, contextmanager
from pathlib import Path

from pytest import MonkeyPatch

from lab.playing import GAMES
from lab.session import Session
from voicegame.controls.keys import Entered
from voicegame.dialogue.types.events import Asked
from voicegame.storage.home import Home


class Killed(BaseException):
    """Stands for the end of the process. Nothing in the game catches it."""


@contextmanager
def opened(folder, troubles=None):
    with closing(Home(folder, GAMES, (troubles if troubles is not None else []).append)) as home:
        yield home


def is_killed(step, changes, action, *arguments):
    """Calls `action`, and lets it make only `step` calls of these methods of `Path`."""
    left = itertools.count(step, -1)

    def dying(real):
        def call(*arguments, **more):
            if next(left) <= 0:
                raise Killed
            return real(*arguments, **more)

        return call

    with MonkeyPatch.context() as planted:
        for change in changes:
            planted.setattr(Path, change, dying(getattr(Path, change)))
        try:
            action(*arguments)
        except Killed:
            return True
    return False


def files_naming(folder, name):
    return [path for path in folder.rglob("*") if path.is_file() and name.encode() in path.read_bytes()]


class Sitting(Session):
    """After each question has been spoken, `answer(sitting)` gives what to type, or None to stop."""

    def __init__(self, folder, options, **more):
        super().__init__(options, folder=folder, **more)
        self.rng = random.Random(more.get("seed", 1))

    @property
    def match(self):
        return self.dialogue.driver and self.dialogue.driver.match

    @property
    def waiting(self):
        return self.loop._waiting

    def any_option(self):
        if self.waiting.question.key == "try slide":
            return "no"
        return self.rng.choice(self.waiting.question.options).label

    def play(self, answer):
        def reader(cue):
            if isinstance(cue, Asked):
                self.clock.at(self.clock.time + 1, give)

        def give():
            given = answer(self)
            if given is None:
                self.clock.limit = 0
            else:
                self.inbox.put(
                    Entered(given, self.clock.time, piped=False) if isinstance(given, str) else given
                )

        self.sequencer.add_readers(reader)
        return self.run(10**6)
