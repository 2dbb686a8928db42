"""What is known of one person's voice: the vectors of a few of her answers. It holds no audio."""

import base64
import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

# An utterance's vector from the embedding network, rounded to bytes. Empty where there is none.
VoiceVector = tuple[int, ...]

# Families have stored these vectors, so a new network must give the same ones, and this never changes.
_VERSION = 1
# Most answers are "spin". A cap for each phrase keeps the print about her voice and not about that word.
_MOST_FOR_A_PHRASE, _MOST_EXAMPLES = 4, 20
# Cosine similarities, averaged over a print's examples. Above this a voice may be hers, and is named so.
LIKELY = 0.12
# Two single utterances are taken for one person's above this.
ALIKE = 0.22


@dataclass(frozen=True)
class Example:
    """One answer's voice. It is `vouched` for if a grown-up said whose it is, as with `learn`."""

    phrase: str
    voice: VoiceVector
    vouched: bool = False


@dataclass(frozen=True)
class Voiceprint:
    """Examples, oldest first. One that was picked up in play counts only once others agree with it."""

    examples: tuple[Example, ...] = ()

    @property
    def is_known(self) -> bool:
        return bool(self._trusted)

    def similarity(self, voice: VoiceVector) -> float:
        """From -1 to 1. It is -1 while the voice is not known."""
        if not self._trusted:
            return -1.0
        return sum(cosine(voice, trusted) for trusted in self._trusted) / len(self._trusted)

    def taught(self, phrase: str, voice: VoiceVector, *, vouched: bool = False) -> "Voiceprint":
        """With one more example. The oldest make room, so the print follows a voice that changes."""
        if not any(voice):
            return self
        examples = [*self.examples, Example(phrase, voice, vouched)]
        same = [example for example in examples if (example.phrase, example.vouched) == (phrase, vouched)]
        if len(same) > _MOST_FOR_A_PHRASE:
            examples.remove(same[0])
        return Voiceprint(tuple(examples[-_MOST_EXAMPLES:]))

    def untaught(self, voice: VoiceVector) -> "Voiceprint":
        return Voiceprint(tuple(example for example in self.examples if example.voice != voice))

    def to_json(self) -> dict[str, Any]:
        examples = [
            {
                "phrase": example.phrase,
                "voice": base64.b64encode(np.array(example.voice, np.int8).tobytes()).decode(),
                "vouched": example.vouched,
            }
            for example in self.examples
        ]
        return {"version": _VERSION, "examples": examples}

    @staticmethod
    def from_json(data: Any) -> "Voiceprint":
        """Raises ValueError if it is malformed. Examples that another network made are dropped."""
        try:
            if data["version"] != _VERSION:
                return Voiceprint()
            return Voiceprint(tuple(map(_read_example, data["examples"][-_MOST_EXAMPLES:])))
        except (KeyError, TypeError, ValueError) as error:
            raise ValueError(f"the learned voice is malformed ({error})") from None

    @cached_property
    def _trusted(self) -> list[VoiceVector]:
        """The vouched examples, and the largest group that agrees with one example."""
        voices = [example.voice for example in self.examples]
        groups = ([other for other in voices if cosine(voice, other) >= ALIKE] for voice in reversed(voices))
        largest = max(groups, key=len, default=[])
        agreed = largest if len(largest) > 1 else []
        return [example.voice for example in self.examples if example.vouched or example.voice in agreed]


def cosine(one: VoiceVector, other: VoiceVector) -> float:
    """-1 if they cannot be compared."""
    if len(one) != len(other) or not (any(one) and any(other)):
        return -1.0
    return float(np.dot(one, other)) / math.hypot(*one) / math.hypot(*other)


def identify(voice: VoiceVector, prints: Mapping[str, Voiceprint]) -> str | None:
    """Whose voice it is most like, if it is likely to be any of theirs."""
    similarities = {name: known.similarity(voice) for name, known in prints.items()}
    best = max(similarities, key=similarities.__getitem__, default=None)
    return best if best is not None and similarities[best] >= LIKELY else None


def _read_example(data: Any) -> Example:
    voice = tuple(map(int, np.frombuffer(base64.b64decode(data["voice"], validate=True), np.int8)))
    if not (isinstance(data["phrase"], str) and isinstance(data["vouched"], bool) and any(voice)):
        raise ValueError("an example needs a phrase, a voice and vouched")
    return Example(data["phrase"], voice, data["vouched"])
