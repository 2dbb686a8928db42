"""Which choice a typed line or a transcript means.

Every word must be accounted for, as part of a phrase or of the padding that people put around one. So
"I want two please" is two, and "two dogs ran by" is nothing.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, NamedTuple

from voicegame.language.choices import REJECTED, Choice, Judgement
from voicegame.language.names import unaccented
from voicegame.language.rules import LanguageRules

MAX_CHARACTERS = 300

_Role = Literal["padding", "negation", "correction", "refusal"]


@dataclass(frozen=True)
class _Index:
    """Every phrase that a question knows, and the most words that one has."""

    rules: LanguageRules
    roles: Mapping[str, _Role]
    meanings: Mapping[str, Judgement]
    longest: int


class _Piece(NamedTuple):
    """A run of words that is an answer, has a role, is both, or (one unknown word) is neither."""

    text: str
    meaning: Judgement | None
    role: _Role | None


def match_text(
    text: str, choices: Sequence[Choice], rules: LanguageRules, *, typed: bool = True
) -> Judgement:
    """The longest phrase wins, and of two choices with the same phrase, the earlier.

    Only `typed` text can hold a slip of the finger.
    """
    if len(text) > MAX_CHARACTERS:
        return REJECTED
    for choice in choices:
        if text in choice.phrases:
            return Judgement("accept", choice.key, text)
    said, index = rules.spelled_out(text), _index(tuple(choices), rules)
    if said not in index.meanings:
        said = unaccented(said)
    if typed and " " in said and any(_is_number_by_ear(piece, rules) for piece in _cut(said.split(), index)):
        return REJECTED
    if said in index.meanings:
        return index.meanings[said]
    pieces = _cut(said.split(), index)
    # A comma settles what "no" is doing: "no, Coco" chooses, while "no magic" may refuse.
    set_off = {rules.spelled_out(word) for word in re.findall(r"(\w+)\s*[,.!;]", text)}
    return _meant(pieces, set_off, rules) or (_near_miss(said, pieces, index) if typed else REJECTED)


def is_unfinished(text: str, choices: Sequence[Choice], rules: LanguageRules) -> bool:
    """Whether these words sound like the start of an answer: "um", "I want", "where are", "not Daisy"."""
    said, index = rules.spelled_out(text[:MAX_CHARACTERS]), _index(tuple(choices), rules)
    if not said or match_text(text, choices, rules, typed=False).verdict == "accept":
        return False
    pieces = _cut(said.split(), index)
    if all(piece.meaning or piece.role for piece in pieces):
        return True
    starts = (f"{said} ", f"{_core(pieces)} ")
    return any(phrase.startswith(starts) for phrase in index.meanings)


def answer_phrases(choices: Sequence[Choice], rules: LanguageRules) -> list[str]:
    """The choices' own phrases, and then their variants."""
    meanings = _index(tuple(choices), rules).meanings
    return sorted(meanings, key=lambda phrase: phrase != meanings[phrase].text)


def padding_phrases(rules: LanguageRules) -> list[str]:
    """All else that an answer can hold: fillers, carriers, negations and corrections."""
    return list(_roles(rules))


# Each takes about 85 kB, and most questions soon change their choices.
@lru_cache(maxsize=8)
def _index(choices: tuple[Choice, ...], rules: LanguageRules) -> _Index:
    meanings: dict[str, Judgement] = {}
    for choice in reversed(choices):
        meanings.update(_meanings(choice, rules)[1])
    for choice in reversed(choices):
        meanings.update(_meanings(choice, rules)[0])
    meanings.pop("", None)
    roles = _roles(rules)
    return _Index(rules, roles, meanings, max(phrase.count(" ") for phrase in (*meanings, *roles)) + 1)


@lru_cache(maxsize=1024)
def _meanings(choice: Choice, rules: LanguageRules) -> tuple[dict[str, Judgement], dict[str, Judgement]]:
    """A choice's own phrases, and the variants that count unless they are another choice's own."""
    own = {rules.spelled_out(phrase): Judgement("accept", choice.key, phrase) for phrase in choice.phrases}
    return own, {
        other: meaning
        for phrase, meaning in own.items()
        for other in (*rules.variants(phrase), unaccented(phrase))
    }


def _roles(rules: LanguageRules) -> dict[str, _Role]:
    lists: dict[_Role, tuple[str, ...]] = {
        "padding": (*rules.fillers, *rules.before, *rules.after),
        "correction": rules.corrections,
        "negation": rules.negations,
        "refusal": rules.refusals,
    }
    return {phrase: role for role, phrases in lists.items() for phrase in phrases}


def _cut(words: list[str], index: _Index) -> tuple[_Piece, ...]:
    """The reading with the fewest unknown words, then the fewest pieces, then the most words in answers."""
    best: list[tuple[tuple[int, int, int], tuple[_Piece, ...]]] = [((0, 0, 0), ())]
    for end in range(1, len(words) + 1):
        readings = []
        for start in range(max(0, end - index.longest), end):
            text = " ".join(words[start:end])
            piece = _Piece(text, index.meanings.get(text), index.roles.get(text))
            known = bool(piece.meaning or piece.role)
            if known or start == end - 1:
                (unknown, count, idle), before = best[start]
                cost = (unknown + (not known), count + 1, idle + (0 if piece.meaning else end - start))
                readings.append((cost, (*before, piece)))
        best.append(min(readings, key=lambda reading: reading[0]))
    return best[-1][1]


def _meant(pieces: Sequence[_Piece], set_off: set[str], rules: LanguageRules) -> Judgement | None:
    """None where some word is not understood."""
    # "Okay" is an answer alone, and padding in "okay, Daisy".
    firm = any(piece.meaning and not piece.role for piece in pieces)
    wanted: list[Judgement] = []
    unwanted: set[str | None] = set()
    negated = doubtful = False
    for piece in pieces:
        if piece.meaning and not (firm and piece.role):
            if negated:
                unwanted.add(piece.meaning.choice)
            else:
                wanted.append(piece.meaning)
            # The "to" of "don't try to spin" only sounds like an answer, and the negation goes on past it.
            negated = (
                negated and piece.text != rules.spelled_out(piece.meaning.text) and piece.text not in set_off
            )
        elif piece.role == "negation":
            negated = True
        elif piece.role in ("correction", "refusal"):
            doubtful = piece.role == "refusal" and not wanted and piece.text not in set_off
            wanted = []
        elif piece.role is None:
            if not (negated and piece.text in set_off):
                return None
            negated = False
    wanted = [meaning for meaning in wanted if meaning.choice not in unwanted]
    if negated or not wanted:
        return REJECTED
    if doubtful or len({meaning.choice for meaning in wanted}) > 1:
        return replace(wanted[-1], verdict="confirm")
    return wanted[-1]


def _is_number_by_ear(piece: _Piece, rules: LanguageRules) -> bool:
    """In writing, "too" and "won" are numbers only where they are the whole answer."""
    meant = rules.spelled_out(piece.meaning.text).split() if piece.meaning else []
    by_ear = {other for word in meant if word in rules.numbers for other in rules.homophones.get(word, ())}
    return not by_ear.isdisjoint(set(piece.text.split()) - set(meant))


def _core(pieces: Sequence[_Piece]) -> str:
    """The words without the padding at either end."""
    kept = [at for at, piece in enumerate(pieces) if piece.role != "padding"]
    return " ".join(piece.text for piece in pieces[kept[0] : kept[-1] + 1]) if kept else ""


def _near_miss(said: str, pieces: Sequence[_Piece], index: _Index) -> Judgement:
    """A phrase with one letter wrong, missing, added or swapped is worth a check."""
    for typed in dict.fromkeys((said, _core(pieces))):
        if typed in index.rules.numbers or typed in index.rules.decoys:
            continue
        for phrase, meaning in index.meanings.items():
            if abs(len(phrase) - len(typed)) <= 1 and phrase == meaning.text and _is_slip(typed, phrase):
                return replace(meaning, verdict="confirm")
    return REJECTED


def _is_slip(typed: str, phrase: str) -> bool:
    if len(phrase) <= 3:  # Nearly every short word is one letter from another.
        return set(typed) == set(phrase)
    return not _shortened(typed).isdisjoint(_shortened(phrase))


@lru_cache(maxsize=4096)
def _shortened(text: str) -> frozenset[str]:
    return frozenset(text[:at] + text[at + 1 :] for at in range(len(text) + 1))
