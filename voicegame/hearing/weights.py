"""Whisper's pinned weights, and the graphs that are made from them once."""

import os
import subprocess
import sys
from pathlib import Path

from voicegame.atomic import write_atomically
from voicegame.downloads import HUB, Model, ModelFile, cached_folder, digest, fetch, has_digest, writing_into
from voicegame.errors import UserError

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
)

# Goes up with every change to what convert.py writes.
_FORMAT = 1
_MADE = ("encoder.onnx", "encoder.data", "decoder.onnx", "decoder.data", "tokens.txt")


def fetch_graphs() -> Path:
    """The folder of graphs. They are made again if they are missing or damaged."""
    source = fetch(WHISPER)
    folder = cached_folder(f"{WHISPER.name}-graphs-{_FORMAT}")
    if not _is_whole(folder):
        with writing_into(folder):
            if not _is_whole(folder):
                _convert(source, folder)
    return folder


def _is_whole(folder: Path) -> bool:
    try:
        digests = (folder / "digests").read_text("ascii").split()
    except (OSError, ValueError):
        return False
    return len(digests) == len(_MADE) and all(map(has_digest, (folder / name for name in _MADE), digests))


def _convert(source: Path, folder: Path) -> None:
    print(f"Preparing {WHISPER.name} for this computer. This happens once.", file=sys.stderr)
    for name in ("digests", *_MADE):  # Another game may have the old files mapped into its memory.
        (folder / name).unlink(missing_ok=True)
    command = [sys.executable, "-m", "voicegame.hearing.convert", str(source), str(folder)]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace")
    if done.stdout.strip().isdigit():
        raise OSError(int(done.stdout), os.strerror(int(done.stdout)))
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2] or f"it ended with status {done.returncode}"
        raise UserError(
            f"The model {WHISPER.name} could not be prepared: {cause}. Close other programs and start again, "
            "or use --ears vosk."
        )
    write_atomically(folder / "digests", "\n".join(digest(folder / name) for name in _MADE).encode())
