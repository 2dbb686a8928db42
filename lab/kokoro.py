"""Kokoro for tests and benchmarks, also where the hub serves its model but not its voices."""

import subprocess
import tarfile
import tempfile
from pathlib import Path

from voicegame.errors import UserError
from voicegame.runtime.atomic import write_atomically
from voicegame.runtime.downloads import cached_folder
from voicegame.tts.kokoro.model import KOKORO_MODEL, VOICES, fetch_kokoro

# The makers' own package. The game checks its files against the same digests as the hub's.
_PACKAGE = "kokoro-js@1.2.1"


def set_up_kokoro():
    """The tuned graph, and the folder of the stock one and the voices."""
    try:
        return fetch_kokoro()
    except UserError:
        _take_voices_from_npm(cached_folder(KOKORO_MODEL.name))
        return fetch_kokoro()


def _take_voices_from_npm(folder):
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run(["npm", "pack", "--silent", _PACKAGE], cwd=scratch, check=True, stdout=subprocess.PIPE)
        with tarfile.open(next(Path(scratch).glob("*.tgz"))) as package:
            for name in (f"{voice}.bin" for voice in VOICES):
                write_atomically(folder / name, package.extractfile(f"package/voices/{name}").read())
