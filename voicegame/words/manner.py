"""How people wrap, mend and bend an answer, read from `lexicon/hearing.yaml`."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cache, lru_cache
from pathlib import Path

from voicegame import folders
from voicegame.words.plain import plain
from voicegame.yamlfile import Entry, read_yaml

Phrases = tuple[str, ...]


@dataclass(frozen=True)
class Manner:
    """The file explains each list."""

    fillers: Phrases
    before: Phrases
    after: Phrases
    negations: Phrases
    corrections: Phrases
    refusals: Phrases
    numbers: Phrases
    decoys: Phrases
    homophones: Mapping[str, Phrases]
    pronunciations: Mapping[str, Phrases]


def read_manner(path: Path) -> Manner:
    names = [field.name for field in fields(Manner)]
    found = read_yaml(path).fields(names, required=names)
    homophones, pronunciations = _table(found.pop("homophones")), _table(found.pop("pronunciations"))
    lists = {name: _phrases(entry) for name, entry in found.items()}
    return Manner(homophones=homophones, pronunciations=pronunciations, **lists)


@cache
def manner() -> Manner:
    return read_manner(folders.shipped("lexicon") / "hearing.yaml")


@lru_cache(maxsize=4096)
def spelled_out(text: str) -> str:
    """Plain words, with small numbers as words too."""
    numbers = {str(value): word for value, word in enumerate(manner().numbers)}
    return " ".join(numbers.get(word, word) for word in plain(text).split())


@lru_cache(maxsize=4096)
def variants(phrase: str) -> Phrases:
    """The phrase with one word as a child might say it, or as it might be spelled by ear."""
    words, ways = phrase.split(), manner()
    return tuple(
        " ".join([*words[:at], other, *words[at + 1 :]])
        for at, word in enumerate(words)
        for other in (*ways.homophones.get(word, ()), *ways.pronunciations.get(word, ()))
    )


def _phrase(entry: Entry) -> str:
    phrase = plain(entry.text())
    if not phrase:
        raise entry.error(f"{entry.text()[:40]!r} has no word in it. Write it as it is said.")
    return phrase


def _phrases(entry: Entry) -> Phrases:
    return tuple(_phrase(item) for item in entry.listed())


def _table(entry: Entry) -> dict[str, Phrases]:
    return {_phrase(word): _phrases(others) for word, others in entry.pairs()}
