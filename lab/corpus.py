"""The recordings in ../shared/speech and ../shared/room, with one split of their speakers."""

import csv
import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import soundfile

SHARED = Path(__file__).resolve().parents[2] / "shared"
# Weights are fitted on `fit`, choices are made on `tune`, and only `test` is reported.
SPLITS = ("fit", "tune", "test")
_DEAL = ("fit", "test", "fit", "tune", "test", "fit")


@dataclass(frozen=True)
class Recording:
    """A file, or the part of one from `start` to `stop`, in samples at 16 kHz."""

    path: Path
    group: str
    said: str
    speaker: str
    age: int | None
    start: int = 0
    stop: int | None = None

    @property
    def split(self):
        return "test" if self.group == "household" else _splits()[self.speaker]

    def samples(self):
        return soundfile.read(self.path, dtype="float32")[0][self.start : self.stop]


def recordings(group, split=None):
    return [found for found in _all() if found.group == group and split in (None, found.split)]


@cache
def _all():
    found = []
    for folder in (SHARED / "speech", SHARED / "room"):
        with (folder / "clips.csv").open(encoding="utf-8", newline="") as file:
            for row in csv.DictReader(file):
                age = int(row["age"]) if row["age"] else None
                found.append(Recording(folder / row["file"], row["group"], row["said"], _speaker(row), age))
    return found


def _speaker(row):
    """An actor's file is named after the character. A noise counts as a speaker of its own."""
    if row["group"] == "actor":
        return "actor-" + re.sub(r"\d.*", "", Path(row["file"]).stem)
    return row["speaker"] or row["file"]


@cache
def _splits():
    """The speakers of each corpus are dealt out in order of age, so that each split has all ages."""
    corpora = defaultdict(set)
    for found in _all():
        corpus = "child" if found.group.startswith("child") else found.group.replace("-stray", "-word")
        corpora[corpus].add((found.age or 0, found.speaker))
    return {
        speaker: _DEAL[place % len(_DEAL)]
        for speakers in corpora.values()
        for place, (_, speaker) in enumerate(sorted(speakers))
    }
