"""The family's own file: a child's way of saying something, new names, and how names sound."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from voicegame.language.lexicon import COMMON, INCLUDE, SLOT, Lexicon
from voicegame.language.names import check_name
from voicegame.language.plain import plain
from voicegame.runtime.yamlfile import Entry, read_yaml

FILE = "words.yaml"
MOST_PHRASES = 200
LONGEST_PHRASE = 60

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
    return {
        plain(phrase): key
        for lexicon in reversed(lexicons.values())
        for key in reversed(list(lexicon.phrases))
        for phrase in lexicon.said_as(key)[:1]
    }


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
    if key not in lexicon.phrases:
        return lexicon
    phrase = plain(_short(entry))
    _refuse_rival(lexicon, key, entry)
    return replace(lexicon, phrases={**lexicon.phrases, key: (*lexicon.phrases[key], phrase)})


def _refuse_rival(lexicon: Lexicon, key: str, entry: Entry) -> None:
    """Checks and commands are live beside every question, so any two meanings of a game can meet."""
    phrase = lexicon.rules.spelled_out(entry.text())
    for other, phrases in lexicon.phrases.items():
        related = other in _included(lexicon.phrases, key) or key in _included(lexicon.phrases, other)
        own = (SLOT.sub(lambda slot: lexicon.names.get(slot[1], "_?_"), text) for text in phrases)
        if not related and any(plain(t) == phrase for t in own if "_?_" not in t and t[0] != INCLUDE):
            where = "" if lexicon.path.stem == COMMON else f" in {lexicon.path.stem}"
            meaning = next(iter(lexicon.said_as(other)), other)
            raise entry.error(
                f"{entry.text()!r} already means {meaning!r}{where}, and one phrase cannot pick two options. "
                "Choose another phrase."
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
