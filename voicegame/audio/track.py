"""A long sound, such as a theme, decoded a little at a time so that it takes no memory to speak of."""

import io
from pathlib import Path

import numpy as np
import soundfile
import soxr

from voicegame.audio.samples import MIX_RATE, Samples
from voicegame.runtime import log

_CHUNK_FRAMES = 8192


class Track:
    """Mono sound at `MIX_RATE`. A damaged file is silent, because a game can do without its music."""

    def __init__(self, path: Path, *, loops: bool) -> None:
        self.path, self._loops = path, loops
        self._decoded: Samples = np.zeros(0, np.float32)
        self._file: soundfile.SoundFile | None = None
        # Until the end of its first pass.
        self.seconds_left = 0.0
        try:
            # Read now, so that the audio thread never waits for the disk.
            self._file = soundfile.SoundFile(io.BytesIO(path.read_bytes()))
        except (soundfile.SoundFileError, OSError) as error:
            log.write("A piece of music cannot be read", error)
        else:
            self._resampler = soxr.ResampleStream(self._file.samplerate, MIX_RATE, 1, quality="MQ")
            self.seconds_left = self._file.frames / self._file.samplerate

    @property
    def ended(self) -> bool:
        return self._file is None and not len(self._decoded)

    def read(self, frames: int) -> Samples:
        """Silence follows the end."""
        while self._file is not None and len(self._decoded) < frames:
            try:
                self._decode(self._file)
            except soundfile.SoundFileError as error:
                log.write("A piece of music is damaged", error)
                self._file = None
        block, self._decoded = self._decoded[:frames], self._decoded[frames:]
        self.seconds_left = max(0.0, self.seconds_left - frames / MIX_RATE)
        return block if len(block) == frames else np.pad(block, (0, frames - len(block)))

    def _decode(self, file: soundfile.SoundFile) -> None:
        chunk = file.read(_CHUNK_FRAMES, dtype="float32", always_2d=True)
        if not len(chunk) and self._loops:
            file.seek(0)
            chunk = file.read(_CHUNK_FRAMES, dtype="float32", always_2d=True)
        resampled = self._resampler.resample_chunk(chunk.mean(axis=1), last=not len(chunk))
        self._decoded = np.concatenate([self._decoded, resampled])
        if not len(chunk):
            self._file = None
