"""The two recognisers behind one interface. Nothing heavy is imported until one is opened."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol

from voicegame.errors import UserError
from voicegame.samples import Samples
from voicegame.words.choices import Choice, Judgement

RATE = 16_000
NAMES = ("whisper", "vosk")


@dataclass(frozen=True)
class Unfinished(Judgement):
    """The judgement of what sounds like only the start of an answer, such as "um" or "I want"."""


class Ears(Protocol):
    """Speech is one utterance, mono at `RATE`."""

    def prepare(self, choices: Sequence[Choice]) -> None:
        """Do ahead of the answer whatever depends only on the question."""

    def judge(self, speech: Samples, choices: Sequence[Choice]) -> Judgement: ...

    def transcribe(self, speech: Samples) -> str:
        """Free text, of up to about 15 seconds."""


def fetch_ears(name: str) -> None:
    """Download and convert what is missing. Quick when all is there."""
    if _is_vosk(name):
        from voicegame.hearing.vosk import fetch_vosk

        fetch_vosk()
    else:
        from voicegame.hearing.weights import fetch_graphs

        fetch_graphs()


def open_ears(name: str) -> Ears:
    if _is_vosk(name):
        from voicegame.hearing.vosk import VoskEars

        return VoskEars()
    from voicegame.hearing.whisper import WhisperEars

    return WhisperEars()


def unknown_words(name: str, words: Iterable[str]) -> list[str]:
    """The words, of these words or phrases, that the recogniser can never hear. Whisper can hear any."""
    if not _is_vosk(name):
        return []
    from voicegame.hearing.vosk import VoskEars

    return VoskEars().unknown(words)


def _is_vosk(name: str) -> bool:
    if name not in NAMES:
        raise UserError(f"There is no recogniser called {name!r}. Use one of: {', '.join(NAMES)}.")
    return name == "vosk"
