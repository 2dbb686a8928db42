"""What a recogniser is asked, and what comes back."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol

from voicegame.asr.voices.voiceprint import Voiceprint, VoiceVector
from voicegame.audio.samples import Samples
from voicegame.engine.answering import NORMAL, EndOfSpeech
from voicegame.language.choices import REJECTED, Choice, Judgement

# The probabilities that an answer needs: to be checked, to be accepted, and to count as certain.
CONFIRM_CHANCE, ACCEPT_CHANCE, CERTAIN_CHANCE = 0.1, 0.7, 0.95

# Seconds. Speech that is longer than this and is no answer is somebody's talk, and not a missed answer.
_LONGEST_SHORT = 1.2

# An utterance's features, averaged over time and rounded to bytes. Speech cannot be rebuilt from them.
Embedding = tuple[int, ...]


@dataclass(frozen=True)
class Candidate:
    """What an utterance may mean, and the probability that it does."""

    meaning: Judgement
    chance: float


@dataclass(frozen=True)
class Recognition(Judgement):
    """A recogniser's judgement, with the evidence that end-pointing and learning need."""

    # More words may follow and change the meaning, as after "um", "not" or the "go" of "go back".
    unfinished: bool = False
    # It is only an "um" or the like.
    is_filler: bool = False
    # Beyond doubt, even if the voice detector was not sure of a voice.
    certain: bool = False
    # The likeliest choices, best first, whatever the verdict. Vosk gives neither these nor an embedding.
    candidates: tuple[Candidate, ...] = ()
    embedding: Embedding = ()
    # The log-odds that the voice is a young child's. Vosk cannot tell.
    child_odds: float = 0.0

    @property
    def chance(self) -> float:
        """The probability of the likeliest choice."""
        return self.candidates[0].chance if self.candidates else 0.0

    def with_candidates(self, candidates: Sequence[Candidate]) -> "Recognition":
        """The same utterance, with the verdict that these candidates earn."""
        ranked = tuple(sorted(candidates, key=lambda candidate: -candidate.chance))
        chance = ranked[0].chance if ranked else 0.0
        best = ranked[0].meaning if chance >= CONFIRM_CHANCE else REJECTED
        return replace(
            self,
            verdict="confirm" if best.choice and chance < ACCEPT_CHANCE else best.verdict,
            choice=best.choice,
            text=best.text,
            certain=chance >= CERTAIN_CHANCE,
            candidates=ranked,
        )


NOTHING_HEARD = Recognition("reject")


@dataclass(frozen=True)
class RecognitionRequest:
    """What to listen for, and how."""

    choices: tuple[Choice, ...]
    end_of_speech: EndOfSpeech = NORMAL
    # Report the onset of every sound. `sensitivity` divides the power that an onset needs.
    any_sound: bool = False
    transcribe: bool = False
    # With any words here, a player's speech is transcribed where it may be more than one of the choices.
    vocabulary: tuple[str, ...] = field(default=(), repr=False)
    sensitivity: float = 1.0
    # A grown-up reads aloud. For so many seconds, long speech is expected and is not taken for other talk.
    follows_reader: bool = False
    reading_seconds: float = field(default=0.0, compare=False)
    # Her voice, which may be learned while the question is open.
    reader: Voiceprint = field(default_factory=Voiceprint, compare=False)
    # The phrases that may end the turn early, at `end_of_speech.wait_whole`.
    whole_phrases: frozenset[str] = frozenset()
    # The players' voices, and whether a sound that is no voice, such as a hum, may be one of their words.
    voices: tuple[Voiceprint, ...] = ()
    by_level: bool = False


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
    voice: VoiceVector = ()
    # How far it stands out from the other talk in the room: see voices/prominence.py. None without any.
    prominence: float | None = None
    # The log-odds that two people spoke at once. It is rated only for a choice, and not in other talk.
    overlap: float = float("-inf")
    # A short sound that came just before it was left out, and may have been a "not".
    after_fragment: bool = False
    # It has a pause or a stammer in it.
    is_hesitant: bool = False

    @property
    def is_short(self) -> bool:
        return self.ended - self.began <= _LONGEST_SHORT

    @property
    def child_odds(self) -> float:
        return self.judgement.child_odds if isinstance(self.judgement, Recognition) else 0.0


class Recogniser(Protocol):
    """Judges one utterance at a time, mono at `SPEECH_RATE`, and remembers nothing of it."""

    def prepare(self, choices: Sequence[Choice]) -> None:
        """Do ahead of the answer whatever depends only on the question."""

    def judge(self, speech: Samples, choices: Sequence[Choice]) -> Recognition:
        """With no choices, the result holds only the embedding and `child_odds`."""

    def transcribe(self, speech: Samples, vocabulary: Sequence[str] = ()) -> str:
        """Free text, of up to about 15 seconds. `vocabulary` has likely words, in alphabetical order."""
