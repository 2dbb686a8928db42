"""The real sentences in ../shared/talk, split by family.

`talk_labels.csv` marks, by a digest of its text, each one that is more than other talk. It is model-labelled.
"""

import csv
import hashlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from lab.corpus import SHARED

FILE = SHARED / "talk" / "sentences.csv"
OTHER = "other"
# It may or may not be meant for a game, so it is neither trained on nor counted.
UNCLEAR = "unclear"
# The other five families are fitted on.
_SPLITS = {"Laura": "test", "Naima": "tune", "Violet": "tune"}


class Said(NamedTuple):
    text: str
    label: str


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:10]


@cache
def sentences(role: str, split: str) -> list[Said]:
    """Of the `child` or the `parent`."""
    with Path(__file__).with_name("talk_labels.csv").open(encoding="utf-8", newline="") as file:
        labels = {row["digest"]: row["label"] for row in csv.DictReader(file)}
    with FILE.open(encoding="utf-8", newline="") as file:
        return [
            Said(row["text"], labels.get(digest(row["text"]), OTHER))
            for row in csv.DictReader(file)
            if row["role"] == role and _SPLITS.get(row["family"], "fit") == split
        ]
