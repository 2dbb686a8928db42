"""Where a text holds a child's name, however it is written, and that text without it."""

import json
import re
import unicodedata
from collections.abc import Container, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from voicegame.language.names import name_key, unaccented

# It fits wherever a name does: "Somebody's sea", "Somebody finds a shell".
STAND_IN = "Somebody"

# What folding may lengthen or shorten: JSON's escapes, and each letter beyond ASCII.
_WIDE = re.compile(r"\\ud[89ab]\w\w\\ud[c-f]\w\w|\\u[0-9a-f]{4}|[^\x00-\x7f]", re.IGNORECASE)
# A file's name and a chapter's key have a dash for the apostrophe.
_POSSESSIVE = re.compile(r"['`-]s(?![a-z])")
_ENDING = re.compile(r"s?\d{0,2}")


class _Found(NamedTuple):
    start: int
    end: int
    # With the "s" of "mias-sea" and the number of "mia2".
    word: str
    is_possessive: bool


class Mentions:
    """Her name as a word: in any case, with or without accents, and in JSON's escapes.

    `others` are the other children, whose names may hold hers. `vocabulary` has the game's own words as
    `name_key` gives them. A name such as Daisy or Will is among those, and is then surely hers only where it
    owns something.
    """

    def __init__(self, name: str, others: Iterable[str] = (), vocabulary: Container[str] = ()) -> None:
        self._name, self._others, self._vocabulary = name, tuple(others), vocabulary
        key = name_key(name)
        self._is_a_word = key in vocabulary or (len(key) == 1 and key.isalpha()) or key.isdigit()

    def is_in(self, text: str) -> bool:
        """Also where it may not mean her."""
        return any(not (self._is_a_word and text[it.start].islower()) for it in self._hers(text))

    def is_all_of(self, text: str) -> bool:
        return name_key(text) == name_key(self._name) and any(self._hers(text))

    def names(self, label: str) -> bool:
        """Whether a name or a phrase that somebody chose is surely about her."""
        return self.relabelled(label) != label

    def relabelled(self, label: str) -> str:
        return STAND_IN if self.is_all_of(label) else self.replaced(label)

    def replaced(self, text: str, *, is_story: bool = False) -> str:
        """Where it surely means her. In a story a name has its capital, and "a robin" is a bird."""
        for found in reversed(list(self._hers(text))):
            is_small = text[found.start].islower()
            if found.is_possessive or not (self._is_a_word or (is_story and is_small)):
                text = text[: found.start] + (STAND_IN.lower() if is_small else STAND_IN) + text[found.end :]
        return text

    def _hers(self, text: str) -> Iterator[_Found]:
        for found in _find(self._name, text):
            is_another_word = found.word != name_key(self._name) and found.word in self._vocabulary
            if not is_another_word and not any(self._is_of(other, found, text) for other in self._others):
                yield found

    def _is_of(self, other: str, found: _Found, text: str) -> bool:
        if name_key(other) == name_key(self._name):
            return _spelling(text[found.start : found.end]) == _spelling(other) != _spelling(self._name)
        return name_key(self._name) in name_key(other) and any(
            theirs.start <= found.start and found.end <= theirs.end for theirs in _find(other, text)
        )


def _find(name: str, text: str) -> Iterator[_Found]:
    # A name of emoji alone has no words.
    words = re.findall(r"[^\W_]+", _folded(name)[0]) or [_folded(name)[0]]
    folded, places = _folded(text)
    for found in re.finditer(r"[ .'_-]{0,2}".join(map(re.escape, words)), folded):
        start, end = found.span()
        ending = (_ENDING.match(folded, end) or [""])[0]
        stop = next((at for at in (end, end + len(ending)) if _is_edge(text, folded, places, at)), None)
        if found[0] and stop and _is_edge(text, folded, places, start):
            word = name_key(folded[start:stop])
            yield _Found(places[start], places[end], word, bool(_POSSESSIVE.match(folded, end)))


def _is_edge(text: str, folded: str, places: list[int], at: int) -> bool:
    """Whether a word may begin or end here, as in "MiasSea" and in scripts that have no spaces."""
    if at in (0, len(folded)):
        return True
    is_joined = all(c.isalnum() and unicodedata.east_asian_width(c) != "W" for c in folded[at - 1 : at + 1])
    return not is_joined or (text[places[at - 1]].islower() and text[places[at]].isupper())


@lru_cache(maxsize=8)
def _folded(text: str) -> tuple[str, list[int]]:
    """In small letters without accents, and where in the text each of those and the end is."""
    parts, places, done = [], list[int](), 0
    for wide in _WIDE.finditer(text):
        letters = _folded_letter(wide[0])
        parts += [text[done : wide.start()].lower(), letters]
        places += [*range(done, wide.start()), *[wide.start()] * len(letters)]
        done = wide.end()
    return "".join([*parts, text[done:].lower()]), [*places, *range(done, len(text) + 1)]


@lru_cache(maxsize=4096)
def _folded_letter(written: str) -> str:
    letter = unicodedata.normalize("NFKD", _spelling(written)).replace("\u2019", "'")
    return unaccented("".join(c for c in letter if not unicodedata.combining(c)))


def _spelling(written: str) -> str:
    text = re.sub(r"(?i)(?:\\u[0-9a-f]{4})+", lambda escapes: json.loads(f'"{escapes[0].lower()}"'), written)
    return unicodedata.normalize("NFC", text).casefold()
