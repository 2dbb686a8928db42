"""What the game says and plays, as a WAV file that is valid at every moment."""

import contextlib
import queue
import sys
import threading
import wave
from pathlib import Path

from voicegame.audio.samples import MIX_RATE, Samples
from voicegame.errors import UserError

# A game that rests for an afternoon must not fill the disk with silence.
_LONGEST_SILENCE = 30 * MIX_RATE
# The format counts bytes in 32 bits: about six hours.
_MOST_FRAMES = 2**30 - MIX_RATE


class Recorder:
    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            self._file = path.open("wb")
            self._wave = wave.Wave_write(self._file)
            self._wave.setparams((2, 2, MIX_RATE, 0, "NONE", ""))
            self._wave.writeframes(b"")
            self._file.seek(0, 2)
            self._file.flush()
        except OSError as error:
            raise UserError(
                f"{path} cannot be written: {error.strerror or error}. Give --record another file."
            ) from None
        self._blocks: queue.SimpleQueue[Samples | None] = queue.SimpleQueue()
        self._writer = threading.Thread(target=self._write, name="recording", daemon=True)
        self._writer.start()

    def add(self, block: Samples) -> None:
        """Never waits for the disk."""
        if self._writer.is_alive():
            self._blocks.put(block)

    def close(self) -> None:
        self._blocks.put(None)
        self._writer.join()

    def _write(self) -> None:
        silence = 0
        try:
            while (block := self._blocks.get()) is not None and self._wave.tell() < _MOST_FRAMES:
                silence = 0 if block.any() else silence + len(block)
                if silence <= _LONGEST_SILENCE:
                    self._wave.writeframes((block * 32767).round().astype("int16").tobytes())
        except OSError as error:
            print(f"The recording {self._path} ends here: {error.strerror}. Play goes on.", file=sys.stderr)
        for closable in (self._wave, self._file):
            with contextlib.suppress(OSError):
                closable.close()
