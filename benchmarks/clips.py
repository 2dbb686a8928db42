"""The recordings beside the checkout, and the standard question."""

import csv
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import soundfile

from voicegame.samples import Samples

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
