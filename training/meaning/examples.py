"""The written examples, in `examples/`, and their labels. All are model-written and model-labelled."""

from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from lab.playing import lexicons
from voicegame.language.plain import plain

FOLDER = Path(__file__).parent
ANY = "any"
# A word of so many examples is one that a transcript should favour.
_COMMON = 4


class Example(NamedTuple):
    """In the text, `{name}` and `{other}` stand for the children meant, and `{else}` for one who is not."""

    questions: tuple[str, ...]
    label: str
    text: str


def read(path: Path) -> Any:
    """Every scalar stays a string, so that `yes` and `no` are words."""
    return yaml.load(path.read_text("utf-8"), yaml.CBaseLoader)


_GROUPS = read(FOLDER / "labels.yaml")
QUESTIONS = tuple(_GROUPS.pop("questions"))
OPTIONS = tuple(_GROUPS["options"])
LABELS = (*(label for group in _GROUPS.values() for label in group), *(f"not {label}" for label in OPTIONS))


def group(name: str) -> tuple[str, ...]:
    return tuple(_GROUPS[name])


def read_examples(path: Path) -> list[Example]:
    found = []
    for heading, by_label in read(path).items():
        questions = tuple(heading.split(", "))
        if unknown := {*questions} - {ANY, *QUESTIONS} | {*by_label} - {*LABELS}:
            raise ValueError(f"{path}: labels.yaml lacks {', '.join(sorted(unknown))}")
        found += [Example(questions, label, text) for label, texts in by_label.items() for text in texts]
    return found


@cache
def written() -> list[Example]:
    return [found for path in sorted(FOLDER.glob("examples/*.yaml")) for found in read_examples(path)]


def listed() -> list[Example]:
    """The lexicon's phrases for the commands, questions and needs, which mean the same at any question."""
    labels = (*group("commands"), *group("questions about the game"), *group("needs"))
    found = {
        (label, phrase)
        for lexicon in lexicons().values()
        for label in labels
        if label in lexicon.phrases and label not in ("leave", "what was spun", "auto_spin.off")
        for phrase in lexicon.said_as(label)
    }
    return [Example((ANY,), *pair) for pair in sorted(found)]


def vocabulary() -> list[str]:
    to_the_game = (example.text for example in written() if example.label not in ("other", "remark"))
    counts = Counter(word for text in to_the_game for word in plain(text).split())
    return sorted(word for word, count in counts.items() if count >= _COMMON)
