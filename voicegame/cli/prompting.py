"""Running a script from the command line, one step at a time."""

import queue
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from voicegame.asr.result import Utterance
from voicegame.audio.onset import Onset
from voicegame.dialogue.types.question import Line
from voicegame.dialogue.wording.wording import Wording
from voicegame.engine.registry import shipped_sounds
from voicegame.runtime.trouble import Trouble
from voicegame.session.activities.script import Listen, Play, Script
from voicegame.tts.narrator import Narrator

Reports = queue.SimpleQueue[Utterance | Onset | Trouble]

# Seconds by which speech that is under way, or a recogniser that is loading, may lengthen a wait.
_SPEECH_GRACE = 20.0
_POLL_SECONDS = 0.1


class Prompter:
    """Prints and says the lexicon's lines, and waits for each step to end."""

    def __init__(
        self,
        wording: Wording,
        narrator: Narrator | None,
        reports: Reports,
        on_trouble: Callable[[Trouble], None],
    ) -> None:
        self._wording, self._narrator = wording, narrator
        self._reports, self._on_trouble = reports, on_trouble

    def run(self, script: Script[None], is_hearing: Callable[[], bool]) -> None:
        """While `is_hearing`, speech is under way or waits to be judged, and a wait for it goes on."""
        heard = None
        with suppress(StopIteration):
            while True:
                step, heard = script.send(heard), None
                if isinstance(step, Listen):
                    heard = self._listen(step, is_hearing)
                elif isinstance(step, Play):
                    self._play(step.sound)
                else:
                    self._say(step)

    def _say(self, told: Line) -> None:
        said = self._wording.worded(told)[0]
        print(said.text, flush=True)
        if self._narrator:
            finished = threading.Event()
            self._narrator.say(said.spoken, finished.set)
            finished.wait()

    def _play(self, name: str) -> None:
        if self._narrator:
            finished = threading.Event()
            self._narrator.play(shipped_sounds(name)[name], finished.set)
            finished.wait()

    def _listen(self, step: Listen, is_hearing: Callable[[], bool]) -> Utterance | None:
        since = time.monotonic()
        if step.cue:
            self._play(step.cue)
        while time.monotonic() < since + step.seconds + _SPEECH_GRACE * is_hearing():
            with suppress(queue.Empty):
                report = self._reports.get(timeout=_POLL_SECONDS)
                if isinstance(report, Trouble):
                    self._on_trouble(report)
                elif isinstance(report, Utterance) and step.wanted(report, since):
                    return report
        return None
