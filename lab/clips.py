"""The recordings beside the checkout, and the standard question."""

import csv
import os
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import pytest
import soundfile

from voicegame.audio.samples import Samples
from voicegame.language.choices import Choice

FOLDER = Path(__file__).resolve().parents[2] / "shared" / "speech"
STANDARD = ("one", "two", "three", "yes", "no", "stop", "help", "again", "where are we", "go back", "pause")


@dataclass(frozen=True)
class Clip:
    path: Path
    group: str
    said: str
    speaker: str

    def samples(self) -> Samples:
        """16 kHz mono."""
        return soundfile.read(self.path, dtype="float32")[0]


@cache
def read_clips() -> tuple[Clip, ...]:
    with (FOLDER / "clips.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    return tuple(Clip(FOLDER / row["file"], row["group"], row["said"], row["speaker"]) for row in rows)


def require(path):
    """For tests. Without these recordings or sentences a test is skipped, but never in CI."""
    if not path.exists():
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"{path} is missing")


def clips(group=None, said=None):
    """For tests: the clips of a group that say a word."""
    require(FOLDER)
    return [clip for clip in read_clips() if group in (None, clip.group) and said in (None, clip.said)]


def question(*answers):
    return tuple(Choice(answer, (answer,)) for answer in answers or STANDARD)
