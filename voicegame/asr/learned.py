"""All that is learned about one player's speech, as one value that a profile can store."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from voicegame.asr.pauses import Pauses
from voicegame.asr.personal import PersonalWords
from voicegame.asr.result import Embedding, Recognition, Utterance
from voicegame.asr.voices.voiceprint import Voiceprint, VoiceVector


class Vectors(NamedTuple):
    """All that is learned from an utterance. The utterance itself holds its whole question."""

    voice: VoiceVector
    embedding: Embedding

    @staticmethod
    def of(utterance: Utterance) -> "Vectors":
        found = utterance.judgement
        return Vectors(utterance.voice, found.embedding if isinstance(found, Recognition) else ())


@dataclass(frozen=True)
class Learned:
    """Her voice and her way of saying words, both averaged over time, and her pauses. None holds audio."""

    voice: Voiceprint = field(default_factory=Voiceprint)
    words: PersonalWords = field(default_factory=PersonalWords)
    pauses: Pauses = field(default_factory=Pauses)

    def taught(
        self, phrase: str, utterance: Utterance, *, vouched: bool = False, own_sound: bool = False
    ) -> "Learned":
        """`vouched`: a grown-up says that it is hers. `own_sound`: it need not resemble the phrase."""
        voice, embedding = Vectors.of(utterance)
        return Learned(
            self.voice.taught(phrase, voice, vouched=vouched),
            self.words.taught(phrase, embedding, own_sound=own_sound),
            self.pauses,
        )

    def paused(self, seconds: float) -> "Learned":
        return replace(self, pauses=self.pauses.noted(seconds))

    def untaught(self, vectors: Vectors) -> "Learned":
        return replace(
            self, voice=self.voice.untaught(vectors.voice), words=self.words.untaught(vectors.embedding)
        )

    def to_json(self) -> dict[str, Any]:
        return {
            "voice": self.voice.to_json(),
            "words": self.words.to_json(),
            "pauses": list(self.pauses.recent),
        }

    @staticmethod
    def from_json(data: Any) -> "Learned":
        """Raises ValueError, with the cause, if it is malformed."""
        if not (isinstance(data, dict) and data.keys() >= {"voice", "words"}):
            raise ValueError("what was learned must have a voice and words")
        return Learned(
            Voiceprint.from_json(data["voice"]),
            PersonalWords.from_json(data["words"]),
            Pauses.from_json(data.get("pauses", [])),
        )
