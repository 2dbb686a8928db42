"""A text as the model of meaning takes it: word pieces, each with its word's letter trigrams."""

import zlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from voicegame.language.names import unaccented
from voicegame.language.plain import plain

# Trigrams let a word that is said or spelled oddly resemble its usual form. Bucket 0 is padding.
BUCKETS, TRIGRAMS = 2048, 10
_MOST_PIECES, _LONGEST_PIECE = 60, 20


class Tokens(NamedTuple):
    pieces: list[int]
    trigrams: list[list[int]]
    # For each of the text's words that has any pieces, by its index: the place of its first.
    starts: dict[int, int]


class Tokeniser:
    """`pieces` is a WordPiece vocabulary, with a `[KEY]` for each kind of question."""

    def __init__(self, pieces: Sequence[str]) -> None:
        self._numbers = {piece: number for number, piece in enumerate(pieces)}

    def knows(self, question: str) -> bool:
        return f"[{question}]" in self._numbers

    def __call__(self, words: Sequence[str], question: str) -> Tokens:
        found, starts = [("[CLS]", ""), (f"[{question}]", "")], dict[int, int]()
        for index, word in enumerate(words):
            for part in plain(unaccented(word)).replace("'", " ' ").split():
                if len(found) < _MOST_PIECES:
                    starts.setdefault(index, len(found))
                    found += [(piece, part) for piece in self._pieces(part)]
        found = [*found[:_MOST_PIECES], ("[SEP]", "")]
        return Tokens([self._numbers[piece] for piece, _ in found], [_trigrams(w) for _, w in found], starts)

    def _pieces(self, word: str) -> Iterator[str]:
        """The longest known start of what is left, again and again."""
        mark = ""
        while word:
            sizes = range(min(len(word), _LONGEST_PIECE), 0, -1)
            size = next((n for n in sizes if mark + word[:n] in self._numbers), 0)
            yield mark + word[:size] if size else "[UNK]"
            word, mark = word[size or len(word) :], "##"


def _trigrams(word: str) -> list[int]:
    marked = f"<{word}>"
    found = [1 + zlib.crc32(marked[at : at + 3].encode()) % (BUCKETS - 1) for at in range(len(word))]
    return (found + [0] * TRIGRAMS)[:TRIGRAMS]
