"""Sentences that were rendered before. A disk that is full or read-only only makes the game render again."""

import contextlib
import hashlib
import io
import os
from pathlib import Path

import soundfile

from voicegame.audio.samples import Samples
from voicegame.runtime.atomic import write_atomically
from voicegame.runtime.private import make_private_folder

# About two hours of speech, of which some was rendered ahead and never needed.
MAX_BYTES = 200 * 1024 * 1024


class SpeechCache:
    """Rendered speech as FLAC files, up to a size limit. The least recently used are dropped."""

    def __init__(self, folder: Path, max_bytes: int = MAX_BYTES) -> None:
        self._folder, self._max_bytes = folder, max_bytes
        # The bytes that may be written before the folder must be measured again.
        self._allowance = 0

    @property
    def is_open(self) -> bool:
        """False once its folder has been deleted, until `open`."""
        return os.path.isdir(self._folder)  # noqa: PTH112 (before Python 3.14, pathlib's can raise)

    def open(self) -> None:
        # A file's name is a digest of its line, by which another account could test a guess at a name.
        make_private_folder(self._folder)

    def get(self, key: str) -> tuple[Samples, int] | None:
        path = self._path(key)
        try:
            samples, rate = soundfile.read(io.BytesIO(path.read_bytes()), dtype="float32")
        except (OSError, ValueError, MemoryError, soundfile.SoundFileError):
            return None
        self.touch(key)
        return (samples, rate) if samples.ndim == 1 and len(samples) else None

    def touch(self, key: str) -> bool:
        """Counts it as used. False if it is missing."""
        with contextlib.suppress(OSError):
            os.utime(self._path(key))
        return os.path.isfile(self._path(key))  # noqa: PTH113 (pathlib would raise for a forbidden folder)

    def put(self, key: str, samples: Samples, rate: int) -> None:
        flac = io.BytesIO()
        soundfile.write(flac, samples, rate, format="FLAC", subtype="PCM_16")
        content = flac.getvalue()
        with contextlib.suppress(OSError):
            write_atomically(self._path(key), content, durable=False)
            self._allowance -= len(content)
            if self._allowance < 0:
                self._prune()

    def _prune(self) -> None:
        """Drops what has gone unused for longest."""
        files = []
        for path in self._folder.iterdir():
            with contextlib.suppress(FileNotFoundError):  # Another game has renamed or dropped it.
                files.append((path.stat(), path))
        self._allowance = self._max_bytes // 10
        kept = self._allowance
        for status, path in sorted(files, key=lambda file: -file[0].st_mtime):
            kept += status.st_size
            if kept > self._max_bytes:
                with contextlib.suppress(OSError):  # Windows keeps a file that is open.
                    path.unlink()

    def _path(self, key: str) -> Path:
        return self._folder / f"{hashlib.sha256(key.encode()).hexdigest()[:32]}.flac"
