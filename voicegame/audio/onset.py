"""Any sound as a switch: a clap, a hum or a word, once each."""

import statistics
from collections import deque

import numpy as np

from voicegame.audio.echo.filter import Block
from voicegame.audio.samples import SPEECH_RATE

# In power: 14 dB over the room's usual level, and never less than -50 dBFS, at the usual sensitivity.
_RISE = 25
_QUIETEST = 1e-5
# In blocks of 32 ms: what "usual" looks back on, and the quiet that ends a sound.
_MEMORY = 200
_SETTLED = 8
_GAP = 13


class OnsetDetector:
    def __init__(self) -> None:
        self._powers: deque[float] = deque(maxlen=_MEMORY)
        self._peak = 0.0
        self._quiet = _GAP

    def step(self, block: Block, sensitivity: float = 1.0) -> float | None:
        """The time at which a new sound began in this block."""
        size = len(block.sounds)
        power = float(block.sounds @ block.sounds) / size - (float(block.sounds.sum()) / size) ** 2
        self._powers.append(power)
        if len(self._powers) < _SETTLED:
            return None
        threshold = _QUIETEST / sensitivity
        if power > threshold:
            threshold = max(threshold, _RISE * statistics.median(self._powers) / sensitivity)
        loud = power > threshold
        if self._quiet < _GAP:
            # A sound goes on through its dips, but its ring in the room is no part of it.
            self._peak = max(self._peak, power)
            self._quiet = 0 if loud and power > self._peak / 1000 else self._quiet + 1
            return None
        if not loud or block.own:
            return None
        self._peak, self._quiet = power, 0
        return block.at + int(np.argmax(np.square(block.sounds) > max(threshold, power))) / SPEECH_RATE
