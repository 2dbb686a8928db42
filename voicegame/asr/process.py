"""The recogniser's process. Loading it cannot stall the sound, and its crash does not end the game."""

from collections.abc import Callable, Sequence
from typing import Any

from voicegame.asr.result import NOTHING_HEARD, Recognition
from voicegame.audio.samples import Samples
from voicegame.language.choices import Choice
from voicegame.language.rules import LanguageRules
from voicegame.runtime.trouble import Trouble, cannot_hear
from voicegame.runtime.workers import Worker, WorkerGone

_LOAD_SECONDS = 120
_CALL_SECONDS = 30


class RecogniserProcess:
    """A `Recogniser` in a worker process. It loads on first use, and rejects everything once it is gone."""

    def __init__(self, name: str, rules: LanguageRules, on_trouble: Callable[[Trouble], None]) -> None:
        self._worker = Worker(
            "recogniser",
            "voicegame.asr.recognisers:open_recogniser",
            name,
            rules,
            load_seconds=_LOAD_SECONDS,
            on_give_up=lambda why: on_trouble(cannot_hear(why)),
        )

    @property
    def gone(self) -> bool:
        return self._worker.gone

    def prepare(self, choices: Sequence[Choice]) -> None:
        self._call("prepare", choices)

    def judge(self, speech: Samples, choices: Sequence[Choice]) -> Recognition:
        return self._call("judge", speech, choices) or NOTHING_HEARD

    def transcribe(self, speech: Samples, vocabulary: Sequence[str] = ()) -> str:
        return self._call("transcribe", speech, vocabulary) or ""

    def close(self) -> None:
        self._worker.close()

    def _call(self, method: str, *arguments: object) -> Any:
        try:
            return self._worker.call(method, *arguments, timeout=_CALL_SECONDS)
        except WorkerGone:
            return None
