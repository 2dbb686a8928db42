"""Language rules: fillers, negations and children's pronunciations, read from `lexicon/hearing.yaml`."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path

from voicegame.files.entry import Entry
from voicegame.files.yamlfile import read_yaml
from voicegame.language.plain import plain

FILE = "hearing.yaml"

Phrases = tuple[str, ...]


@dataclass(frozen=True)
class LanguageRules:
    """What applies to every phrase of every question. The file explains each list."""

    fillers: Phrases
    before: Phrases
    after: Phrases
    negations: Phrases
    corrections: Phrases
    refusals: Phrases
    numbers: Phrases
    alike: Phrases
    rivals: Phrases
    decoys: Phrases
    homophones: Mapping[str, Phrases] = field(hash=False)
    pronunciations: Mapping[str, Phrases] = field(hash=False)
    name_endings: Mapping[str, Phrases] = field(hash=False)

    def spelled_out(self, text: str) -> str:
        """Plain words, with small numbers as words too."""
        if not any(map(str.isdigit, text := plain(text))):
            return text
        numbers = {str(value): word for value, word in enumerate(self.numbers)}
        return " ".join(numbers.get(word, word) for word in text.split())

    def variants(self, phrase: str) -> Phrases:
        """The phrase with one word as a child might say it, or as it might be spelled by ear."""
        words = phrase.split()
        return tuple(
            " ".join([*words[:at], other, *words[at + 1 :]])
            for at, word in enumerate(words)
            for other in (*self.homophones.get(word, ()), *self.pronunciations.get(word, ()))
        )


def read_rules(folder: Path) -> LanguageRules:
    """From a lexicon's folder."""
    names = [field.name for field in fields(LanguageRules)]
    found = read_yaml(folder / FILE).fields(names, required=names)
    homophones, pronunciations = _table(found.pop("homophones")), _table(found.pop("pronunciations"))
    endings = _table(found.pop("name_endings"))
    lists = {name: _phrases(entry) for name, entry in found.items()}
    return LanguageRules(homophones=homophones, pronunciations=pronunciations, name_endings=endings, **lists)


def _phrase(entry: Entry) -> str:
    phrase = plain(entry.text())
    if not phrase:
        raise entry.error(f"{entry.text()[:40]!r} has no word in it. Write it as it is said.")
    return phrase


def _phrases(entry: Entry) -> Phrases:
    return tuple(_phrase(item) for item in entry.listed())


def _table(entry: Entry) -> dict[str, Phrases]:
    return {_phrase(word): _phrases(others) for word, others in entry.pairs()}
