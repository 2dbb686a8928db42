"""Which of Whisper's tokens can spell a question's phrases.

Only letters are compared, so "Go back!", "go-back" and "Goback" are one phrase, and a made-up word needs
no dictionary.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

# Brackets are not among these: "[ Pause ]" is what Whisper writes for silence.
_MARKS = b" .,!?'\"-"

# The ways to read the tokens so far: the letters of an open phrase, and the phrases before it.
Readings = dict[bytes, tuple[str, ...]]
START: Readings = {b"": ()}


class Tokens:
    """Whisper's vocabulary, with its tokens indexed by their letters."""

    def __init__(self, path: Path, number_words: Sequence[str]) -> None:
        self._number_words = number_words
        self.texts = [bytes.fromhex(line) for line in path.read_text("ascii").split()]
        self._numbers = {text: token for token, text in enumerate(self.texts)}
        self.spelling: dict[bytes, list[int]] = defaultdict(list)
        for token, text in enumerate(self.texts):
            if (letters := _letters(text)) or text.strip() in (b".", b",", b"!", b"?", b"...", b"-", b"'"):
                self.spelling[letters].append(token)

    def text(self, tokens: Iterable[int]) -> str:
        return b"".join(self.texts[token] for token in tokens).decode(errors="ignore").strip()

    def usual_spellings(self, phrase: str) -> list[list[int]]:
        """How Whisper would write the phrase if it were all that was said."""
        ways = (self.adapted_spelling(phrase), self.encode(phrase), self.encode(phrase.capitalize()))
        return [list(way) for way in dict.fromkeys(map(tuple, ways))]

    def adapted_spelling(self, phrase: str) -> list[int]:
        """What the adapter is trained to write: lower case, unless a capital saves tokens, as in a name."""
        tokens: list[int] = []
        for word in phrase.split():
            ways = (word.capitalize(),) if word.split("'")[0] == "i" else (word, word.capitalize())
            fewest = min(map(self.encode, ways), key=len)
            tokens += fewest
        return tokens

    def in_digits(self, phrase: str) -> str:
        numbers = self._number_words
        return " ".join(str(numbers.index(word)) if word in numbers else word for word in phrase.split())

    def encode(self, text: str) -> list[int]:
        return [
            token for word in re.findall(r" [^ .]+|\.", f" {text}") for token in self._word(word.encode())
        ]

    def _word(self, word: bytes) -> list[int]:
        """Byte-pair encoding. Tokens are numbered in the order in which their pairs merge."""
        parts = [bytes([byte]) for byte in word]
        while pairs := [
            (self._numbers[a + b], at) for at, (a, b) in enumerate(pairwise(parts)) if a + b in self._numbers
        ]:
            token, at = min(pairs)
            parts[at : at + 2] = [self.texts[token]]
        return [self._numbers[part] for part in parts]


class Speller:
    """Follows tokens through any run of answers and of the padding around them."""

    def __init__(self, tokens: Tokens, answers: Sequence[str], padding: Sequence[str]) -> None:
        self._tokens = tokens
        self._whole: dict[bytes, str] = {}
        self._rests: dict[bytes, set[bytes]] = defaultdict(set)
        self._allowed: dict[bytes, NDArray[np.int64]] = {}
        self._answers = set(answers)
        self._openings = {
            letters[:cut]
            for phrase in answers
            for letters in _spellings(phrase, tokens)
            for cut in range(1, len(letters) + 1)
        }
        for phrase in (*answers, *padding):
            for letters in _spellings(phrase, tokens):
                self._whole.setdefault(letters, phrase)
                for cut in range(len(letters) + 1):
                    self._rests[letters[:cut]].add(letters[cut:])

    def allowed(self, readings: Readings) -> NDArray[np.int64]:
        """The tokens that may come next, and some more that `after` refuses."""
        opens = {*readings, b""} if self.finished(readings) else readings
        return np.unique(np.concatenate([self._continuing(letters) for letters in opens]))

    def after(self, readings: Readings, token: int) -> Readings:
        text = self._tokens.texts[token]
        more = _letters(text)
        grown = {
            letters + more: before for letters, before in readings.items() if letters + more in self._rests
        }
        if text[0] in _MARKS and more in self._rests and (done := self.finished(readings)):
            grown.setdefault(more, done)
        return grown

    def finished(self, readings: Readings) -> tuple[str, ...]:
        """The phrases, if the tokens so far end where one does."""
        ends = [
            (*before, self._whole[letters]) for letters, before in readings.items() if letters in self._whole
        ]
        return min(ends, key=len) if ends else readings.get(b"", ())

    def has_answer(self, readings: Readings) -> bool:
        """Whether the tokens so far hold an answer, or may be the start of one."""
        return any(
            letters in self._openings or not self._answers.isdisjoint(before)
            for letters, before in readings.items()
        )

    def is_answer(self, run: Iterable[str]) -> bool:
        return not self._answers.isdisjoint(run)

    def _continuing(self, letters: bytes) -> NDArray[np.int64]:
        if letters not in self._allowed:
            starts = {rest[:cut] for rest in self._rests[letters] for cut in range(len(rest) + 1)}
            tokens = [token for start in starts for token in self._tokens.spelling.get(start, ())]
            self._allowed[letters] = np.array(tokens, np.int64)
        return self._allowed[letters]


def _letters(text: bytes) -> bytes:
    return text.translate(None, _MARKS).lower()


def _spellings(phrase: str, tokens: Tokens) -> set[bytes]:
    unaccented = "".join(c for c in unicodedata.normalize("NFKD", phrase) if not unicodedata.combining(c))
    return {
        _letters(way.encode()) for way in (phrase, phrase.capitalize(), tokens.in_digits(phrase), unaccented)
    } - {b""}
