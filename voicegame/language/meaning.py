"""Which meaning a free text has, by its likeness to the lexicon's examples. It generates nothing."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from voicegame.language.plain import plain

Vectors = NDArray[np.float32]

# The share of a likeness that comes from the sentence encoder. The rest is shared words.
_ENCODER_SHARE = 0.75
# Kernel ridge regression: how quickly likeness falls off, and the regularisation.
_SHARPNESS, _RIDGE = 2.0, 0.1


class Encoder(Protocol):
    """Turns plain texts into vectors of unit length."""

    def encode(self, texts: Sequence[str]) -> Vectors: ...


@dataclass(frozen=True)
class Meaning:
    """A meaning's key, and how well a text fits it: about 1 for one of its examples, and 0 for no fit."""

    key: str
    fit: float


class Classifier:
    """With no encoder it goes by keywords alone: shared words and word pairs, the rarer the better."""

    def __init__(self, examples: Mapping[str, Sequence[str]], encoder: Encoder | None) -> None:
        pairs = [(key, plain(text)) for key, texts in examples.items() for text in texts]
        self._keys, self._encoder = list(examples), encoder
        texts = [text for _, text in pairs]
        counts = Counter(term for text in texts for term in _terms(text))
        self._rarity = {term: math.log(len(texts) / count) for term, count in counts.items()}
        self._unseen = math.log(2 * len(texts))
        self._postings: dict[str, list[tuple[int, float]]] = {}
        for number, text in enumerate(texts):
            for term, weight in self._weights(text).items():
                self._postings.setdefault(term, []).append((number, weight))
        self._count = len(texts)
        self._vectors = encoder.encode(texts) if encoder else None
        targets = np.array([[key == other for other in self._keys] for key, _ in pairs], np.float32)
        kernel = self._kernel(texts, self._vectors) + _RIDGE * np.eye(len(texts), dtype=np.float32)
        self._coefficients = np.linalg.solve(kernel, targets)

    def meanings(self, text: str) -> list[Meaning]:
        """The best fit first."""
        texts = [plain(text)]
        fits = (
            self._kernel(texts, self._encoder.encode(texts) if self._encoder else None) @ self._coefficients
        )[0]
        return sorted(
            (Meaning(key, float(fit)) for key, fit in zip(self._keys, fits, strict=True)),
            key=lambda m: -m.fit,
        )

    def _kernel(self, texts: Sequence[str], vectors: Vectors | None) -> Vectors:
        likeness = np.zeros((len(texts), self._count), np.float32)
        for row, text in enumerate(texts):
            for term, weight in self._weights(text).items():
                if postings := self._postings.get(term):
                    columns, weights = zip(*postings, strict=True)
                    likeness[row, list(columns)] += weight * np.array(weights, np.float32)
        if vectors is not None and self._vectors is not None:
            likeness = _ENCODER_SHARE * (vectors @ self._vectors.T) + (1 - _ENCODER_SHARE) * likeness
        # Zero for no likeness, so that a text unlike every example fits nothing.
        return np.asarray(np.expm1(_SHARPNESS * likeness) / math.expm1(_SHARPNESS), np.float32)

    def _weights(self, text: str) -> dict[str, float]:
        weights = {term: self._rarity.get(term, self._unseen) / (1 + (" " in term)) for term in _terms(text)}
        length = math.hypot(*weights.values()) or 1.0
        return {term: weight / length for term, weight in weights.items()}


def _terms(text: str) -> set[str]:
    words = [_stem(word) for word in text.replace("'", " ").split()]
    return {*words, *(" ".join(pair) for pair in pairwise(words))}


def _stem(word: str) -> str:
    """Five letters stand for a word, so that "frightened" meets "frightening" in any language."""
    return word[:5]
