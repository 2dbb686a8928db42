"""One pass over the examples: each at a question, with names filled in, and some said as a child would."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import torch

from training.meaning.composed import FRAMES
from training.meaning.examples import ANY, LABELS, QUESTIONS, Example
from training.meaning.sound_changes import as_a_child_says, mistyped
from voicegame.dialogue.types.keys import ABOUT_PEOPLE
from voicegame.language.meaning import NAME_BEGINS, NAME_GOES_ON, NO_NAME
from voicegame.language.plain import plain
from voicegame.language.tokens import Tokeniser, Tokens

IGNORED = -100
# In a text: the people meant, and one who is not.
_NAME_SLOTS = ("name", "other", "else")
# The questions that are open most of the time.
_USUAL = ("spin", "swim", "aim", "wand", "split")
_PIECES_A_BATCH = 640
_SYNONYMS = {word: words for words in FRAMES["synonyms"] for word in words}
_SYNONYM = re.compile(rf"(?i)\b({'|'.join(_SYNONYMS)})\b")


class Row(NamedTuple):
    tokens: Tokens
    label: int
    tags: list[int]


class Batch(NamedTuple):
    pieces: torch.Tensor
    trigrams: torch.Tensor
    labels: torch.Tensor
    tags: torch.Tensor


class Batches:
    """What `written` says of a text at one question wins over what holds at any."""

    def __init__(self, tokeniser: Tokeniser, written: Sequence[Example], rng: random.Random) -> None:
        self._tokeniser, self._rng = tokeniser, rng
        self._claimed = defaultdict[str, set[str]](set)
        for example in written:
            self._claimed[plain(example.text)].update(example.questions)

    def __call__(self, examples: Sequence[Example], *, varied: bool) -> list[Batch]:
        """Each batch has rows of one length, so nothing is padded."""
        by_length = defaultdict[int, list[Row]](list)
        for example in self._rng.sample(list(examples), len(examples)):
            row = self._row(example, self._varied(example.text) if varied else example.text)
            by_length[len(row.tags)].append(row)
        batches = [batch for rows in by_length.values() for batch in _batched(rows)]
        return self._rng.sample(batches, len(batches))

    def _varied(self, text: str) -> str:
        rng = self._rng
        if rng.random() < 0.5:
            text = _SYNONYM.sub(lambda found: rng.choice(_SYNONYMS[found[0].lower()]), text)
        if rng.random() < 0.07:
            text = f"{rng.choice(FRAMES['openers'])} {text}"
        if rng.random() < 0.03:
            text = f"{text} {rng.choice(FRAMES['closers'])}"
        if rng.random() < 0.04:
            words = text.split()
            at = rng.randrange(len(words))
            text = " ".join(words[: at + 1] + words[max(at - rng.randrange(2), 0) :])
        if rng.random() < 0.05:
            text = text.replace("'", "")
        luck = rng.random()
        return as_a_child_says(text, rng) if luck < 0.2 else mistyped(text, rng) if luck < 0.24 else text

    def _row(self, example: Example, text: str) -> Row:
        questions = example.questions
        if ANY in questions:
            taken = self._claimed.get(plain(example.text), ())
            questions = tuple(q for q in (*QUESTIONS, *_USUAL, *_USUAL) if q not in taken) or QUESTIONS
        words: list[str] = []
        tags: list[int] = []
        names = {slot: self._name() for slot in _NAME_SLOTS}
        for word in text.split():
            slot = re.search(r"\{(\w+)\}", word)
            filled = word.replace(slot[0], names[slot[1]]).split() if slot else [word]
            is_meant = slot and slot[1] != "else"
            tags += (
                [NAME_BEGINS, *[NAME_GOES_ON] * (len(filled) - 1)] if is_meant else [NO_NAME] * len(filled)
            )
            words += filled
        tokens = self._tokeniser(words, self._rng.choice(questions))
        by_piece = [IGNORED] * len(tokens.pieces)
        for index, start in tokens.starts.items() if example.label in ABOUT_PEOPLE else ():
            by_piece[start] = tags[index]
        return Row(tokens, LABELS.index(example.label), by_piece)

    def _name(self) -> str:
        """Some are made up, because most children's names are on no list."""
        rng = self._rng
        if rng.random() < 0.6:
            return str(rng.choice(FRAMES["names"]))
        parts = FRAMES["parts of names"]
        syllables = (
            rng.choice(parts["consonants"]) + rng.choice(parts["vowels"]) for _ in range(rng.randint(1, 3))
        )
        return str(rng.choice(parts["starts"]) + "".join(syllables) + rng.choice(parts["ends"]))


def _batched(rows: Sequence[Row]) -> Iterator[Batch]:
    size = max(_PIECES_A_BATCH // len(rows[0].tags), 1)
    for first in range(0, len(rows), size):
        columns = ((r.tokens.pieces, r.tokens.trigrams, r.label, r.tags) for r in rows[first : first + size])
        yield Batch(*map(torch.tensor, zip(*columns, strict=True)))
