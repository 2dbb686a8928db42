"""Writes the sounds of every file in `recipes/` beside this file: `python -m sounds.synthesise [NAME...]`.

Good news rises and is in C major; setbacks fall. The witch has the reeds, the sea the bubbles and
the jungle the wood, so that a child can tell whose sound it is before she has learnt what it means.
"""

import importlib
import sys
from pathlib import Path

import soundfile

from sounds.effects import EFFECTS, render
from sounds.instruments import RATE
from sounds.tracks import TRACKS, render_track

FOLDER = Path(__file__).parent
# libsndfile's Vorbis encoder overflows the stack on a long write.
_WRITE_FRAMES = 1 << 15


def load_recipes():
    for path in sorted((FOLDER / "recipes").glob("*.py")):
        importlib.import_module(f"sounds.recipes.{path.stem}")


def write_track(name):
    sound = render_track(name)
    with soundfile.SoundFile(FOLDER / "music" / f"{name}.ogg", "w", RATE, 1, compression_level=0.9) as file:
        for start in range(0, len(sound), _WRITE_FRAMES):
            file.write(sound[start : start + _WRITE_FRAMES])


if __name__ == "__main__":
    load_recipes()
    for name in sys.argv[1:] or [*EFFECTS, *TRACKS]:
        if name in TRACKS:
            write_track(name)
        else:
            soundfile.write(FOLDER / f"{name}.flac", render(name), RATE, "PCM_16")
