"""Whisper that times itself, and hears lightly while full hearing would keep a child waiting."""

import time
from collections.abc import Callable, Sequence

from voicegame.asr.result import Recognition
from voicegame.asr.whisper.recogniser import FULL, LIGHT, WhisperRecogniser
from voicegame.asr.whisper.slowness import Slowness
from voicegame.audio.samples import SPEECH_RATE, Samples
from voicegame.language.choices import Choice
from voicegame.language.rules import LanguageRules


class AutomaticRecogniser(WhisperRecogniser):
    """Switches between full and light hearing. `now` gives the time in seconds."""

    def __init__(self, rules: LanguageRules, now: Callable[[], float] = time.monotonic) -> None:
        super().__init__(rules)
        self._now, self._slowness = now, Slowness()

    def judge(self, speech: Samples, choices: Sequence[Choice]) -> Recognition:
        began = self._now()
        found = super().judge(speech, choices)
        self._slowness.add(self._now() - began, len(speech) / SPEECH_RATE)
        self.effort = LIGHT if self._slowness.too_slow else FULL
        return found
