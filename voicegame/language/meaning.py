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
# The solver stops at a residual of this length, and never divides by less than the second.
_TOLERANCE, _TINY = 1e-3, 1e-20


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
        postings: dict[str, dict[int, float]] = {}
        for number, text in enumerate(texts):
            for term, weight in self._weights(text).items():
                postings.setdefault(term, {})[number] = weight
        self._postings = {
            term: (np.array(list(found)), np.array(list(found.values()), np.float32))
            for term, found in postings.items()
        }
        self._count = len(texts)
        self._vectors = encoder.encode(texts) if encoder else None
        targets = np.array([[key == other for other in self._keys] for key, _ in pairs], np.float32)
        kernel = self._kernel(texts, self._vectors)
        kernel[np.diag_indices_from(kernel)] += _RIDGE
        self._coefficients = _solved(kernel, targets)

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
        """Worked out in place, because for the examples it is the largest array that the game holds."""
        if vectors is None or self._vectors is None:
            likeness, words_share = np.zeros((len(texts), self._count), np.float32), 1.0
        else:
            likeness, words_share = (_ENCODER_SHARE * vectors) @ self._vectors.T, 1 - _ENCODER_SHARE
        for row, text in enumerate(texts):
            for term, weight in self._weights(text).items():
                if postings := self._postings.get(term):
                    columns, weights = postings
                    likeness[row][columns] += words_share * weight * weights
        likeness *= _SHARPNESS
        # Zero for no likeness, so that a text unlike every example fits nothing.
        np.expm1(likeness, out=likeness)
        likeness /= math.expm1(_SHARPNESS)
        return likeness

    def _weights(self, text: str) -> dict[str, float]:
        weights = {term: self._rarity.get(term, self._unseen) / (1 + (" " in term)) for term in _terms(text)}
        length = math.hypot(*weights.values()) or 1.0
        return {term: weight / length for term, weight in weights.items()}


def _solved(kernel: Vectors, targets: Vectors) -> Vectors:
    """By conjugate gradients. NumPy's own solver would make two copies of the kernel in double precision."""
    solution, residual, direction = np.zeros_like(targets), targets.copy(), targets.copy()
    error = np.square(residual).sum(axis=0)
    for _ in range(len(kernel)):
        if error.max() < _TOLERANCE**2:
            break
        image = kernel @ direction
        step = error / np.maximum((direction * image).sum(axis=0), _TINY)
        solution += step * direction
        residual -= step * image
        previous, error = error, np.square(residual).sum(axis=0)
        direction = residual + error / np.maximum(previous, _TINY) * direction
    return solution


def _terms(text: str) -> set[str]:
    words = [_stem(word) for word in text.replace("'", " ").split()]
    return {*words, *(" ".join(pair) for pair in pairwise(words))}


def _stem(word: str) -> str:
    """Five letters stand for a word, so that "frightened" meets "frightening" in any language."""
    return word[:5]
