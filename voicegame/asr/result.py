"""What a recogniser must do."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from voicegame.audio.samples import Samples
from voicegame.language.choices import Choice, Judgement


@dataclass(frozen=True)
class Recognition(Judgement):
    """A judgement, with what the end of speech needs to know about it."""

    # It may be only the start of an answer, such as "um" or "I want".
    unfinished: bool = False
    # Beyond doubt, even if the voice detector was not sure of a voice.
    certain: bool = False


class Recogniser(Protocol):
    """Speech is one utterance, mono at `RATE`."""

    def prepare(self, choices: Sequence[Choice]) -> None:
        """Do ahead of the answer whatever depends only on the question."""

    def judge(self, speech: Samples, choices: Sequence[Choice]) -> Judgement: ...

    def transcribe(self, speech: Samples) -> str:
        """Free text, of up to about 15 seconds."""
