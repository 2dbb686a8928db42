"""A recogniser in a child process. Loading it cannot stall the sound, and its crash does not end the game."""

import time
from collections.abc import Callable, Sequence
from typing import Any

from voicegame.audio.samples import Samples
from voicegame.language.choices import REJECTED, Choice, Judgement
from voicegame.language.rules import LanguageRules
from voicegame.runtime.trouble import Trouble
from voicegame.runtime.workers import Worker, WorkerFailed

_LOAD_SECONDS = 120
_CALL_SECONDS = 30
# A second failure within this time is no accident.
_FORGIVEN_AFTER = 300


class RecogniserProcess:
    """Loads when it is first needed. Once it is lost, it rejects everything."""

    def __init__(self, name: str, rules: LanguageRules, on_trouble: Callable[[Trouble], None]) -> None:
        self._name, self._rules, self._on_trouble = name, rules, on_trouble
        self._child: Worker | None = None
        self._failed_at: float | None = None
        self.gone = False

    def prepare(self, choices: Sequence[Choice]) -> None:
        self._call("prepare", choices)

    def judge(self, speech: Samples, choices: Sequence[Choice]) -> Judgement:
        return self._call("judge", speech, choices) or REJECTED

    def transcribe(self, speech: Samples) -> str:
        return self._call("transcribe", speech) or ""

    def close(self) -> None:
        self.gone = True
        if child := self._child:
            child.close()

    def _call(self, method: str, *arguments: object) -> Any:
        while not self.gone:
            try:
                self._child = self._child or Worker(
                    "voicegame.asr.recognisers:open_recogniser", self._name, self._rules
                )
                self._child.wait_until_built(_LOAD_SECONDS)
                return self._child.call(method, *arguments, timeout=_CALL_SECONDS)
            except WorkerFailed as error:
                self._child, before, self._failed_at = None, self._failed_at, time.monotonic()
                if not self.gone and before is not None and self._failed_at - before < _FORGIVEN_AFTER:
                    self.gone = True
                    detail = f"The recogniser failed ({error}). Keys still work. Run `voicegame check`."
                    self._on_trouble(Trouble("ears-lost", detail))
        return None
