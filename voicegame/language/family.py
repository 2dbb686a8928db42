"""The family's own file: a child's way of saying something, new names, and how names sound."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from voicegame.language.lexicon import COMMON, INCLUDE, Lexicon
from voicegame.language.names import check_name
from voicegame.language.plain import plain
from voicegame.runtime.yamlfile import Entry, read_yaml

FILE = "words.yaml"
MOST_PHRASES = 200
LONGEST_PHRASE = 60

# The meanings that a released file may name, and that nothing listens for now.
_RETIRED = "retired"

Lexicons = dict[str, Lexicon]


def add_family_words(lexicons: Lexicons, path: Path) -> Lexicons:
    if not os.path.exists(path):  # noqa: PTH110 (this one takes a locked folder for an empty one)
        return lexicons
    parts = read_yaml(path).fields(("words", "names", "pronounce"))
    pairs = {part: entry.pairs() for part, entry in parts.items()}
    # `words` may call a renamed character by either name.
    meanings = _meanings(lexicons)
    lexicons = _renamed(lexicons, pairs.get("names", []))
    meanings |= _meanings(lexicons)
    added = 0
    for word, phrases in pairs.get("words", []):
        key = meanings.get(lexicons[COMMON].rules.spelled_out(word.text())) or meanings[word.one_of(meanings)]
        if phrases.is_empty:
            raise word.error(f"{word.text()!r} has no phrase. Add one, as in `spin: [pin]`.")
        for phrase in phrases.listed():
            added += 1
            if added > MOST_PHRASES:
                raise phrase.error(f"the limit is {MOST_PHRASES} added phrases. Remove some.")
            lexicons = {game: _with_phrase(lexicon, key, phrase) for game, lexicon in lexicons.items()}
    pronounce = {word.text().lower(): _short(sound) for word, sound in pairs.get("pronounce", [])}
    return {game: replace(lexicon, pronounce=pronounce) for game, lexicon in lexicons.items()}


def _meanings(lexicons: Lexicons) -> dict[str, str]:
    """Each meaning under its usual phrase, which is how a parent knows it."""
    usual = {
        plain(phrase): key
        for lexicon in reversed(lexicons.values())
        for key in reversed(list(lexicon.phrases))
        for phrase in lexicon.said_as(key)[:1]
    }
    return dict.fromkeys(lexicons[COMMON].said_as(_RETIRED), _RETIRED) | usual


def _renamed(lexicons: Lexicons, pairs: list[tuple[Entry, Entry]]) -> Lexicons:
    known = {name.casefold(): key for lexicon in lexicons.values() for key, name in lexicon.names.items()}
    renames = {known[old.one_of(known)]: new for old, new in pairs}
    names = {key: _name(new) for key, new in renames.items()}
    lexicons = {
        game: replace(lexicon, names={key: names.get(key, name) for key, name in lexicon.names.items()})
        for game, lexicon in lexicons.items()
    }
    for lexicon in lexicons.values():
        for key in renames.keys() & lexicon.names.keys():
            _refuse_rival(lexicon, key, renames[key])
    return lexicons


def _with_phrase(lexicon: Lexicon, key: str, entry: Entry) -> Lexicon:
    phrase = plain(_short(entry))
    if key not in lexicon.phrases or key == _RETIRED or not lexicon.said_as(key):
        return lexicon
    _refuse_rival(lexicon, key, entry)
    return replace(lexicon, family_words=(*lexicon.family_words, (key, phrase)))


def _refuse_rival(lexicon: Lexicon, key: str, entry: Entry) -> None:
    """A family's phrase wins over ours, unless it is one of theirs or a word that play depends on."""
    phrase = lexicon.rules.spelled_out(entry.text())
    reserved = [(other, plain(lexicon.said_as(other)[0])) for other in lexicon.reserved]
    for other, taken in (*reserved, *lexicon.family_words):
        related = other in _included(lexicon.phrases, key) or key in _included(lexicon.phrases, other)
        if taken == phrase and not related:
            where = "" if lexicon.path.stem == COMMON else f" in {lexicon.path.stem}"
            raise entry.error(
                f"{entry.text()!r} already means {lexicon.said_as(other)[0]!r}{where}, and one phrase cannot "
                "pick two options. Choose another phrase."
            )


def _included(phrases: Mapping[str, tuple[str, ...]], key: str) -> Iterator[str]:
    yield key
    for phrase in phrases.get(key, ()):
        if phrase.startswith(INCLUDE):
            yield from _included(phrases, phrase.removeprefix(INCLUDE))


def _name(entry: Entry) -> str:
    try:
        return check_name(_short(entry))
    except ValueError as error:
        raise entry.error(f"{error}. Choose another name.") from None


def _short(entry: Entry) -> str:
    if len(entry.text()) > LONGEST_PHRASE:
        raise entry.error(f"this is longer than the limit of {LONGEST_PHRASE} letters. Shorten it.")
    if not plain(entry.text()):
        raise entry.error(f"{entry.text()!r} has no word in it. Write it as it is said.")
    return entry.text()
