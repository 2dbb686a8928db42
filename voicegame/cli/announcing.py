"""While models are fetched and prepared, the system's voice says so. It needs no download itself."""

import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

from voicegame.errors import UserError
from voicegame.language.lexicon import COMMON, load_lexicons
from voicegame.runtime import folders
from voicegame.runtime.supervisor import Supervisor
from voicegame.runtime.waits import Wait

# A wait that is over by then, as when there is no network, is not announced.
_FIRST_SECONDS = 1.0
_REMINDER_SECONDS = 40.0
_LONGEST_LINE_SECONDS = 30.0


class WaitAnnouncer:
    """Says one line for each kind of wait, and reminders. If it cannot speak, the wait is only silent."""

    def __init__(self, loudspeaker: str | None) -> None:
        self._loudspeaker = loudspeaker
        self._announced: set[Wait] = set()

    @contextmanager
    def __call__(self, wait: Wait) -> Iterator[None]:
        over = threading.Event()
        supervisor = Supervisor("announcer", lambda _: None)
        supervisor.start(lambda: self._announce(wait, over))
        try:
            yield
        finally:
            over.set()
            # What comes next must not talk over the line. Ctrl-C does not wait for it.
            if not isinstance(sys.exc_info()[1], KeyboardInterrupt):
                supervisor.join(_LONGEST_LINE_SECONDS)

    def _announce(self, wait: Wait, over: threading.Event) -> None:
        while not over.wait(_REMINDER_SECONDS if wait in self._announced else _FIRST_SECONDS):
            self._say("waiting.still" if wait in self._announced else f"waiting.{wait}")
            self._announced.add(wait)

    def _say(self, key: str) -> None:
        """The loudspeaker is held only for the line, so that the game can open it afterwards."""
        from voicegame.tts.narrator import Narrator

        text = load_lexicons(folders.shipped("lexicon"), [])[COMMON].wordings(key)[0]
        with suppress(UserError):  # The command itself reports a loudspeaker that is missing.
            narrator = Narrator(
                "system", loudspeaker=self._loudspeaker, recording=None, on_trouble=lambda _: None
            )
            with closing(narrator):
                finished = threading.Event()
                narrator.say(text, finished.set)
                finished.wait()
