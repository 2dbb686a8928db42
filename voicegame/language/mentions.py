"""Where a text holds a child's name, however it is written, and that text without it."""

import json
import re
import unicodedata
from collections.abc import Callable, Container, Iterable, Iterator
from functools import lru_cache, partial
from typing import NamedTuple

from voicegame.language.names import name_key, unaccented

# It fits wherever a name does: "Somebody's sea", "Somebody finds a shell".
STAND_IN = "Somebody"

# What folding may lengthen or shorten: JSON's escapes, and each letter beyond ASCII.
_WIDE = re.compile(r"\\ud[89ab]\w\w\\ud[c-f]\w\w|\\u[0-9a-f]{4}|[^\x00-\x7f]", re.IGNORECASE)
# A file's name and a chapter's key have a dash for the apostrophe.
_POSSESSIVE = re.compile(r"['`-]s(?![a-z])")
_ENDING = re.compile(r"s?\d{0,2}")
# What follows a bare "s" where it stands for "'s", as in "mias-sea" and "MiasSea". Lucas is not Luca's.
_JOINED = re.compile(r"[sS][-_]\w|s[A-Z]")
_SPACED = re.compile(r"[sS] \w")
_HYPHENATED = re.compile(r"\b\w+(?:-\w+)+")
_ARTICLE = re.compile(r"(?i)\b(the|an?)[ _-]$")


class _Found(NamedTuple):
    start: int
    end: int
    # As `name_key` gives them: the name, and the word with the "s" of "mias-sea" or the number of "mia2".
    name: str
    word: str
    is_possessive: bool


class Mentions:
    """Her names as words: in any case, with or without accents, and in JSON's escapes.

    `others` are the other children, whose names may hold hers. `namesakes` are the names of characters,
    places and other people, in which hers may or may not be meant. `vocabulary` has ordinary words as
    `name_key` gives them. A name such as Lily or Will is among those, and then needs its capital.
    """

    def __init__(
        self,
        *names: str,
        others: Iterable[str] = (),
        namesakes: Iterable[str] = (),
        vocabulary: Container[str] = (),
    ) -> None:
        # The longest first, or "Mia B" would leave "Somebody B".
        self._names = sorted(names, key=lambda name: (-len(name), name))
        self._others, self._vocabulary = tuple(others), vocabulary
        self._namesakes = {name_key(name): name for name in namesakes}

    def is_in(self, text: str) -> bool:
        """Also where it may not mean her, but for an ordinary word in small letters."""
        return any(not (self._is_a_word(it) and text[it.start].islower()) for it in self._hers(text))

    def may_name(self, label: str) -> bool:
        """A name or a phrase that somebody chose may have hers in small letters."""
        return bool(self._hers(label))

    def is_all_of(self, text: str) -> bool:
        """With or without "'s"."""
        return any(name_key(text) == it.name + "s" * it.is_possessive for it in self._hers(text))

    def names(self, label: str) -> bool:
        """Whether a name or a phrase that somebody chose is surely about her."""
        return self.relabelled(label) != label

    def relabelled(self, label: str) -> str:
        return self._without(label, self._is_hers_in_label)

    def in_file_name(self, name: str) -> str:
        return self._without(name, partial(self._is_hers_in_label, is_file=True))

    def as_owner(self, text: str) -> str:
        """For what a maker may have named, such as "AirPods Max" or "Headphone Jack"."""
        return self._without(text, lambda it, text: it.is_possessive and self._is_hers_in_label(it, text))

    def replaced(self, text: str, *, is_story: bool = False) -> str:
        """Where it surely means her. In a story a name has its capital, and "a robin" is a bird."""

        def is_hers(it: _Found, text: str) -> bool:
            is_small, owns = text[it.start].islower(), it.is_possessive or bool(_JOINED.match(text, it.end))
            if self._may_be_another(it, text, owns=owns) or (is_story and it.name in self._namesakes):
                return False
            return owns and not is_small if self._is_a_word(it) else owns or not (is_story and is_small)

        return self._without(text, is_hers)

    def _is_hers_in_label(self, it: _Found, text: str, *, is_file: bool = False) -> bool:
        is_word, is_small = self._is_a_word(it), text[it.start].islower()
        is_spaced = (is_file or is_word) and _SPACED.match(text, it.end)
        owns = bool(it.is_possessive or _JOINED.match(text, it.end) or is_spaced)
        if self._may_be_another(it, text, owns=owns):
            return False
        if is_word and is_small:
            return owns and not any(map(str.isalpha, text[: it.start]))
        return owns or not is_word or (len(it.name) > 1 and it.name not in self._namesakes)

    def _may_be_another(self, it: _Found, text: str, *, owns: bool) -> bool:
        """Such as Lucas for Luca, Mary-Ann for Ann, Dolphin Cove for Dolphin, and "the Sea's edge"."""
        if self._is_a_word(it) and _ARTICLE.search(text, max(it.start - 4, 0), it.start):
            return True
        if it.word.startswith(f"{it.name}s") and (not owns or it.word in self._vocabulary):
            return True
        longer = (name for key, name in self._namesakes.items() if it.name in key and key != it.name)
        spans = [found.span() for found in _HYPHENATED.finditer(text) if found[0].istitle()]
        spans += [found[:2] for name in longer for found in _find(name, text)]
        return any(
            start <= it.start and it.end <= end and end - start > it.end - it.start for start, end in spans
        )

    def _is_a_word(self, it: _Found) -> bool:
        is_letter = len(it.name) == 1 and it.name.isascii()
        return it.name in self._vocabulary or it.word in self._vocabulary or is_letter

    def _without(self, text: str, is_hers: Callable[[_Found, str], bool]) -> str:
        for it in sorted((it for it in self._hers(text) if is_hers(it, text)), reverse=True):
            text = (
                text[: it.start]
                + (STAND_IN.lower() if text[it.start].islower() else STAND_IN)
                + text[it.end :]
            )
        return text

    def _hers(self, text: str) -> list[_Found]:
        hers: list[_Found] = []
        for name in self._names:
            hers += [
                it
                for it in _find(name, text)
                if not any(_is_of(other, name, it, text) for other in self._others)
                and not any(it.start < longer.end and longer.start < it.end for longer in hers)
            ]
        return hers


def _is_of(other: str, name: str, found: _Found, text: str) -> bool:
    if name_key(other) == found.name:
        return _spelling(text[found.start : found.end]) == _spelling(other) != _spelling(name)
    return found.name in name_key(other) and any(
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
            word, is_possessive = name_key(folded[start:stop]), bool(_POSSESSIVE.match(folded, end))
            yield _Found(places[start], places[end], name_key(name), word, is_possessive)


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
