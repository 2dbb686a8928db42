"""Writes the effects of every file in `recipes/` beside this file: `python -m sounds.synthesise`.

Good news rises and is in C major; setbacks fall. The witch has the reeds, the sea the bubbles and
the jungle the wood, so that a child can tell whose sound it is before she has learnt what it means.
"""

import importlib
from pathlib import Path

import soundfile

from sounds.effects import EFFECTS, render
from sounds.instruments import RATE

FOLDER = Path(__file__).parent


def effect_names():
    for path in sorted((FOLDER / "recipes").glob("*.py")):
        importlib.import_module(f"sounds.recipes.{path.stem}")
    return list(EFFECTS)


if __name__ == "__main__":
    for name in effect_names():
        soundfile.write(FOLDER / f"{name}.flac", render(name), RATE, "PCM_16")
