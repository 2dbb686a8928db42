"""What the game says and plays, as a WAV file that is valid at every moment."""

import contextlib
import queue
import sys
import wave
from pathlib import Path

from voicegame.audio.samples import MIX_RATE, Samples
from voicegame.errors import UserError
from voicegame.runtime import log
from voicegame.runtime.supervisor import Supervisor

# A game that rests for an afternoon must not fill the disk with silence.
_LONGEST_SILENCE_FRAMES = 30 * MIX_RATE
# The format counts bytes in 32 bits: about six hours.
_MOST_FRAMES = 2**30 - MIX_RATE
_CLOSE_SECONDS = 10


class Recorder:
    """Writes the mix to a WAV file, from a thread of its own."""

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
        self._ended = False
        self._supervisor = Supervisor("recorder", self._end)
        self._supervisor.start(self._write)

    def add(self, block: Samples) -> None:
        """Never waits for the disk."""
        if not self._ended:
            self._blocks.put(block)

    def close(self) -> None:
        self._blocks.put(None)
        self._supervisor.join(_CLOSE_SECONDS)

    def _write(self) -> None:
        silence = 0
        try:
            while (block := self._blocks.get()) is not None and self._wave.tell() < _MOST_FRAMES:
                silence = 0 if block.any() else silence + len(block)
                if silence <= _LONGEST_SILENCE_FRAMES:
                    self._wave.writeframes((block * 32767).round().astype("int16").tobytes())
        except OSError as error:  # Half a frame may have been written, so it cannot go on.
            log.write("The recording cannot be written", error)
            self._end(f"{error.strerror}.")
        else:
            self._end()

    def _end(self, why: str = "") -> None:
        self._ended = True
        if why:
            print(f"The recording {self._path} ends here: {why} Play goes on.", file=sys.stderr)
        for closable in (self._wave, self._file):
            with contextlib.suppress(OSError):
                closable.close()
