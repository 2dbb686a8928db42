"""Whisper's pinned weights, our adapter, and the graphs that are made from them once."""

import os
import subprocess
import sys
from pathlib import Path

from voicegame.errors import UserError
from voicegame.runtime import start
from voicegame.runtime.derived import derived
from voicegame.runtime.downloads import HUB, Model, ModelFile, digest, fetch

_SOURCE = f"{HUB}/openai/whisper-base/resolve/e37978b90ca9030d5170a5c07aadb050351a65bb"
WHISPER = Model(
    "whisper-base",
    (
        ModelFile(
            "model.safetensors",
            f"{_SOURCE}/model.safetensors",
            290_403_936,
            "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b",
        ),
        ModelFile(
            "tokenizer.json",
            f"{_SOURCE}/tokenizer.json",
            2_480_466,
            "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566",
        ),
    ),
    "ears",
)

# Low-rank weights that fit Whisper to children and to single words. `python -m training.adapter` makes them.
ADAPTER = Path(__file__).with_name("adapter.npz")
# Goes up with every change to what convert.py writes.
_FORMAT = 4


def fetch_graphs() -> Path:
    source = fetch(WHISPER)
    return derived(graphs_name(), lambda folder: _convert(source, folder), WHISPER.purpose)


def graphs_name() -> str:
    """The name of their folder in the cache. It changes with the adapter."""
    return f"{WHISPER.name}-graphs-v{_FORMAT}-{digest(ADAPTER)[:8]}"


def _convert(source: Path, folder: Path) -> None:
    print(f"Preparing {WHISPER.name} for this computer. This happens once.", file=sys.stderr)
    command = start.command("voicegame.asr.whisper.convert", source, ADAPTER, folder)
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace")
    if done.stdout.strip().isdigit():  # The number of an OSError, such as a full disk's.
        raise OSError(int(done.stdout), os.strerror(int(done.stdout)))
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2] or f"it ended with status {done.returncode}"
        raise UserError(
            f"The model {WHISPER.name} could not be prepared: {cause}. Close other programs and start again, "
            "or use --ears vosk."
        )
