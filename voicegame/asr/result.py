"""What a recogniser is asked, and what comes back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from voicegame.audio.samples import Samples
from voicegame.engine.answering import NORMAL, EndOfSpeech
from voicegame.language.choices import Choice, Judgement


@dataclass(frozen=True)
class Recognition(Judgement):
    """A judgement, with what the end of speech needs to know about it."""

    # It may be only the start of an answer, such as "um" or "I want".
    unfinished: bool = False
    # Beyond doubt, even if the voice detector was not sure of a voice.
    certain: bool = False


@dataclass(frozen=True)
class RecognitionRequest:
    """What to listen for, and how."""

    choices: tuple[Choice, ...]
    end_of_speech: EndOfSpeech = NORMAL
    # Report the onset of every sound. `sensitivity` divides the power that an onset needs.
    any_sound: bool = False
    transcribe: bool = False
    sensitivity: float = 1.0


@dataclass(frozen=True)
class Utterance:
    """All the evidence about one stretch of speech. The turn policy decides whether it counts."""

    judgement: Judgement
    request: RecognitionRequest
    # In seconds: by the session's clock from a microphone, and from its start in a recording.
    began: float
    ended: float
    # False where the voice detector was never sure of a voice: a whisper, or a noise.
    clear: bool = True
    # Only where the request asked for it.
    transcript: str = ""
    # It was cut off at the longest answer's length, as a television's talk is, and was not judged.
    too_long: bool = False


class Recogniser(Protocol):
    """Speech is one utterance, mono at `SPEECH_RATE`."""

    def prepare(self, choices: Sequence[Choice]) -> None:
        """Do ahead of the answer whatever depends only on the question."""

    def judge(self, speech: Samples, choices: Sequence[Choice]) -> Judgement: ...

    def transcribe(self, speech: Samples) -> str:
        """Free text, of up to about 15 seconds."""
