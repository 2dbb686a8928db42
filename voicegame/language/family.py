"""The family's own file: a child's way of saying something, new names, and how names sound."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from voicegame.errors import UserError
from voicegame.files.entry import GUESSED, Entry
from voicegame.files.filenames import find_file
from voicegame.language.lexicon import COMMON, INCLUDE, Lexicon
from voicegame.language.names import check_name
from voicegame.language.plain import plain
from voicegame.language.protected import Protected

FILE = "words.yaml"
MOST_PHRASES = 200
LONGEST_PHRASE = 60

_EXAMPLES = {
    "words": "an indented line like `spin: [whizz, whee]`",
    "names": "an indented line like `Bubbles: Pearl`",
    "pronounce": "an indented line like `Siobhan: shiv awn`",
}
_PARTS = tuple(_EXAMPLES)
# What may stand between two phrases as well as inside one.
_DOUBTFUL = re.compile(r"(?i)[,&+:]|\sor\s|\s-+\s|[\u2013\u2014]|\w\.\s")

Lexicons = dict[str, Lexicon]
Warn = Callable[[str], None]
# Takes the file, its keys, and a check that any rewritten form of it must pass.
Read = Callable[[Path, Collection[str], Callable[[Entry], object]], Entry]


def add_family_words(lexicons: Lexicons, path: Path, warn: Warn, read: Read) -> Lexicons:
    """`warn` hears of each file, name and phrase that is left out or may be misread."""
    found = find_file(path)
    for warning in found.warnings:
        warn(warning)
    if not found.path:
        return lexicons
    try:
        whole = read(found.path, _PARTS, lambda clean: _added(lexicons, clean, lambda _: None))
        return _added(lexicons, whole, warn)
    except UserError as error:
        if found.path == path:
            raise
        # Only its name suggests that this file is for the game, so it must not keep the game from starting.
        warn(f"{error} Until then, nothing in that file is used.")
        return lexicons


def _added(lexicons: Lexicons, whole: Entry, warn: Warn) -> Lexicons:
    parts = whole.fields(_PARTS)
    pairs = {part: entry.pairs(_EXAMPLES[part]) for part, entry in parts.items()}
    known = {name.casefold(): key for lexicon in lexicons.values() for key, name in lexicon.names.items()}
    renames = {known[old.one_of(known)]: new for old, new in pairs.get("names", [])}
    renamed = _renamed(lexicons, renames)
    # `words` may call a renamed character by either name.
    meanings = _meanings(lexicons) | _meanings(renamed)
    kept = _harmless_names(renamed, renames, warn)
    if kept != renames:
        renamed = _renamed(lexicons, kept)
        meanings |= _meanings(renamed)
    phrases = [
        pair
        for word, entry in pairs.get("words", [])
        for pair in _phrases(word, entry, meanings, renamed, warn)
    ]
    lexicons = _with_phrases(renamed, phrases, warn)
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


def _renamed(lexicons: Lexicons, renames: Mapping[str, Entry]) -> Lexicons:
    names = {key: _name(new) for key, new in renames.items()}
    lexicons = {
        game: replace(lexicon, names={key: names.get(key, name) for key, name in lexicon.names.items()})
        for game, lexicon in lexicons.items()
    }
    for lexicon in lexicons.values():
        for key in renames.keys() & lexicon.names.keys():
            _refuse_rival(lexicon, key, renames[key])
    return lexicons


def _harmless_names(renamed: Lexicons, renames: Mapping[str, Entry], warn: Warn) -> dict[str, Entry]:
    protected, kept = Protected(renamed), {}
    for key, name in renames.items():
        games = {game: lexicon for game, lexicon in renamed.items() if key in lexicon.names}
        if not _clashes(games, protected, key, name, warn):
            kept[key] = name
    return kept


class _Phrase(NamedTuple):
    key: str
    entry: Entry
    # A release loaded the file without judging this phrase, so a fault in it cannot refuse the file now.
    may_be_skipped: bool


def _phrases(
    word: Entry, entry: Entry, meanings: Mapping[str, str], lexicons: Lexicons, warn: Warn
) -> list[_Phrase]:
    retired, usual = lexicons[COMMON].retired, lexicons[COMMON].rules.spelled_out(word.text())
    if retired.get(usual) == "":
        warn(str(word.error(f"no game listens for {word.text()!r} any more, so it is skipped. Remove it.")))
        return []
    key = meanings.get(retired.get(usual, usual)) or meanings[word.one_of(meanings)]
    if entry.is_empty:
        raise word.error(f"{word.text()!r} has no phrase. Add one, as in `spin: [pin]`.")
    return [_Phrase(key, item, usual in retired or item.node.tag == GUESSED) for item in entry.listed()]


def _with_phrases(lexicons: Lexicons, phrases: list[_Phrase], warn: Warn) -> Lexicons:
    protected, ordered = Protected(lexicons), sorted(phrases, key=lambda phrase: phrase.may_be_skipped)
    for count, (key, entry, may_be_skipped) in enumerate(ordered, 1):
        try:
            if count > MOST_PHRASES:
                raise entry.error(f"the limit is {MOST_PHRASES} added phrases. Remove some.")
            lexicons = _with_phrase(lexicons, protected, key, entry, warn)
        except UserError as error:
            if not may_be_skipped:
                raise
            warn(f"{error} {'The rest are' if count > MOST_PHRASES else 'This one is'} skipped.")
            if count > MOST_PHRASES:
                break
    return lexicons


def _with_phrase(lexicons: Lexicons, protected: Protected, key: str, entry: Entry, warn: Warn) -> Lexicons:
    phrase, spelled_out = plain(_short(entry)), lexicons[COMMON].rules.spelled_out
    games = {game: known for game, known in lexicons.items() if key in known.phrases and known.said_as(key)}
    for lexicon in games.values():
        _refuse_rival(lexicon, key, entry)
    # One that it already has needs no adding, and would be taken from a second meaning that shares it.
    games = {
        game: lexicon
        for game, lexicon in games.items()
        if not (
            protected.meanings(game, phrase) and spelled_out(phrase) in map(spelled_out, lexicon.said_as(key))
        )
    }
    skipped = _clashes(games, protected, key, entry, warn)
    if _may_be_several(entry) and not skipped:
        fix = "If it is several, write them like [a, b]. If it is one, put it in double quotes."
        warn(str(entry.error(f"{entry.text()!r} is taken as one phrase. {fix}")))
    return lexicons | {
        game: _taught(lexicon, key, phrase) for game, lexicon in games.items() if game not in skipped
    }


def _taught(lexicon: Lexicon, key: str, phrase: str) -> Lexicon:
    if key in lexicon.fragments:
        lexicon = replace(lexicon, phrases={**lexicon.phrases, key: (*lexicon.phrases[key], phrase)})
    return replace(lexicon, family_words=tuple(sorted((*lexicon.family_words, (key, phrase)))))


def _may_be_several(entry: Entry) -> bool:
    """Whether this may be a list with something else in place of its commas. Quotes say no."""
    is_folded = entry.node.end_mark.line > entry.node.start_mark.line
    return entry.is_plain and (is_folded or bool(_DOUBTFUL.search(entry.text())))


def _clashes(games: Lexicons, protected: Protected, key: str, entry: Entry, warn: Warn) -> list[str]:
    """The games in which this would take over a protected phrase of another meaning."""
    rivals = {
        game: other
        for game, lexicon in games.items()
        for other in reversed(protected.meanings(game, entry.text()))
        if not _related(lexicon, key, other)
    }
    for game, other in list(rivals.items())[: 1 if COMMON in rivals else None]:
        usual = next(iter(games[game].said_as(other)), entry.text())
        problem = (
            "is one of the game's own phrases"
            if plain(usual) == plain(entry.text())
            else f"already means {usual!r}"
        )
        where = "" if len(rivals) == len(games) else f" in {games[game].said_as('title')[0]}"
        warn(str(entry.error(f"{entry.text()!r} {problem}, so it is skipped{where}. Choose another.")))
    return list(rivals)


def _refuse_rival(lexicon: Lexicon, key: str, entry: Entry) -> None:
    """A phrase cannot be both for this and for another of the family's, or a word that play depends on."""
    phrase = lexicon.rules.spelled_out(entry.text())
    reserved = [(other, plain(lexicon.said_as(other)[0])) for other in lexicon.reserved]
    for other, taken in (*reserved, *lexicon.family_words):
        if taken == phrase and not _related(lexicon, key, other):
            where = "" if lexicon.path.parent.name == COMMON else f" in {lexicon.path.parent.name}"
            raise entry.error(
                f"{entry.text()!r} already means {lexicon.said_as(other)[0]!r}{where}, and one phrase cannot "
                "pick two options. Choose another phrase."
            )


def _related(lexicon: Lexicon, key: str, other: str) -> bool:
    return other in _included(lexicon.phrases, key) or key in _included(lexicon.phrases, other)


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
