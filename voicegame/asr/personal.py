"""One player's way of saying words, learned from examples, and applied to a recogniser's result."""

import base64
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from voicegame.asr.result import Candidate, Embedding, Recognition
from voicegame.language.choices import Choice, Judgement

# Families have stored these embeddings, so `training.adapter` keeps their meaning and this never changes.
_EMBEDDING_VERSION = 1
_MOST_FOR_A_PHRASE, _MOST_EXAMPLES = 5, 300
# Log-odds for each unit of cosine similarity.
_SLOPE = 20.0
# An ordinary example is neutral at this similarity, and moves a word's log-odds within this range.
_WORD_SIMILARITY, _WORD_RANGE = 0.28, (-1.0, 3.0)
# An own sound is as likely as not at this similarity. It needs more to overrule a sure answer.
_OWN_SOUND_SIMILARITY, _OVERRULING = 0.4, 0.2


@dataclass(frozen=True)
class Example:
    """One take of a phrase. An own sound stands for the phrase without having to resemble it."""

    phrase: str
    embedding: Embedding
    own_sound: bool = False


@dataclass(frozen=True)
class PersonalWords:
    """A player's examples, oldest first. They hold no audio."""

    examples: tuple[Example, ...] = ()

    @property
    def has_own_sounds(self) -> bool:
        return any(example.own_sound for example in self.examples)

    def taught(self, phrase: str, embedding: Embedding, *, own_sound: bool = False) -> "PersonalWords":
        """With one more example. The oldest make room, and an own sound only for another."""
        if not (phrase and any(embedding)):
            return self
        examples = [*self.examples, Example(phrase, embedding, own_sound)]
        alike = [
            example for example in examples if (example.phrase, example.own_sound) == (phrase, own_sound)
        ]
        if len(alike) > _MOST_FOR_A_PHRASE:
            examples.remove(alike[0])
        if len(examples) > _MOST_EXAMPLES:
            examples.remove(min(examples, key=lambda example: example.own_sound))
        return PersonalWords(tuple(examples))

    def untaught(self, embedding: Embedding) -> "PersonalWords":
        return PersonalWords(tuple(example for example in self.examples if example.embedding != embedding))

    def apply(self, recognition: Recognition, choices: Sequence[Choice]) -> Recognition:
        """The recognition, judged again in the light of the examples."""
        if not (self.examples and any(recognition.embedding)):
            return recognition
        meanings = {found.meaning.choice: found.meaning for found in recognition.candidates}
        odds = {
            found.meaning.choice: found.chance * self._word_ratio(found.meaning.text, recognition.embedding)
            for found in recognition.candidates
        }
        for phrase in dict.fromkeys(example.phrase for example in self.examples if example.own_sound):
            if key := next((choice.key for choice in choices if phrase in choice.phrases), None):
                own = self._own_sound_odds(phrase, key, recognition)
                if own >= odds.get(key, 0.0):
                    meanings[key] = Judgement("accept", key, phrase)
                odds[key] = odds.get(key, 0.0) + own
        no_choice = max(0.0, 1 - sum(found.chance for found in recognition.candidates))
        total = no_choice + sum(odds.values())
        return recognition.with_candidates([Candidate(meanings[key], odds[key] / total) for key in odds])

    def to_json(self) -> dict[str, Any]:
        examples = [
            {
                "phrase": example.phrase,
                "embedding": base64.b64encode(np.array(example.embedding, np.int8).tobytes()).decode(),
                "own_sound": example.own_sound,
            }
            for example in self.examples
        ]
        return {"version": _EMBEDDING_VERSION, "examples": examples}

    @staticmethod
    def from_json(data: Any) -> "PersonalWords":
        """Raises ValueError if it is malformed. Examples that another model made are dropped."""
        try:
            if data["version"] != _EMBEDDING_VERSION:
                return PersonalWords()
            return PersonalWords(tuple(map(_read_example, data["examples"])))
        except (KeyError, TypeError, ValueError) as error:
            raise ValueError(f"the learned words are malformed ({error})") from None

    def _word_ratio(self, phrase: str, embedding: Embedding) -> float:
        """The likelihood ratio for the phrase, from how she has said it before."""
        similarities = self._similarities(phrase, embedding, own_sound=False)
        if not similarities:
            return 1.0
        return math.exp(np.clip(_SLOPE * (similarities[0] - _WORD_SIMILARITY), *_WORD_RANGE))

    def _own_sound_odds(self, phrase: str, key: str, recognition: Recognition) -> float:
        # The mean of the two nearest, so that one bad example cannot make a move alone.
        nearest = self._similarities(phrase, recognition.embedding, own_sound=True)[:2] or [-1.0]
        rival = max(
            (found.chance for found in recognition.candidates if found.meaning.choice != key), default=0
        )
        return math.exp(_SLOPE * (sum(nearest) / len(nearest) - _OWN_SOUND_SIMILARITY - _OVERRULING * rival))

    def _similarities(self, phrase: str, embedding: Embedding, *, own_sound: bool) -> list[float]:
        """The cosine similarity to each example of that phrase and kind, highest first."""
        found = [
            float(np.dot(embedding, example.embedding))
            / math.hypot(*embedding)
            / math.hypot(*example.embedding)
            for example in self.examples
            if (example.phrase, example.own_sound, len(example.embedding))
            == (phrase, own_sound, len(embedding))
        ]
        return sorted(found, reverse=True)


def _read_example(data: Any) -> Example:
    embedding = tuple(map(int, np.frombuffer(base64.b64decode(data["embedding"], validate=True), np.int8)))
    if not (isinstance(data["phrase"], str) and isinstance(data["own_sound"], bool) and any(embedding)):
        raise ValueError("an example needs a phrase, an embedding and own_sound")
    return Example(data["phrase"], embedding, data["own_sound"])
