"""Onset detection, so that any sound works as a switch: a clap, a hum or a word counts once."""

import statistics
from collections import deque
from dataclasses import dataclass

import numpy as np

from voicegame.audio.echo.filter import Block
from voicegame.audio.samples import SPEECH_RATE

# At sensitivity 1, an onset's power is 14 dB over the room's median, and at least -50 dBFS.
_RISE = 25
_QUIETEST = 1e-5
# In blocks of 32 ms: the median's window, the least that it needs, and the quiet that ends a sound.
_HISTORY = 200
_LEAST_HISTORY = 8
_GAP = 13


@dataclass(frozen=True)
class Onset:
    """The start of any sound that is not the game's own. `at` is in seconds, by time.monotonic()."""

    at: float
    # It is from the `ClapDetector`.
    is_clap: bool = False


class OnsetDetector:
    """Finds where each new sound starts, against a threshold that follows the room's noise."""

    def __init__(self) -> None:
        self._powers: deque[float] = deque(maxlen=_HISTORY)
        self._peak = 0.0
        self._quiet = _GAP

    def step(self, block: Block, sensitivity: float = 1.0) -> Onset | None:
        """The sound that began in this block, if one did."""
        size = len(block.sounds)
        power = float(block.sounds @ block.sounds) / size - (float(block.sounds.sum()) / size) ** 2
        self._powers.append(power)
        if len(self._powers) < _LEAST_HISTORY:
            return None
        threshold = _QUIETEST / sensitivity
        if power > threshold:
            threshold = max(threshold, _RISE * statistics.median(self._powers) / sensitivity)
        loud = power > threshold
        if self._quiet < _GAP:
            # A sound goes on through short dips. Reverberation 30 dB below its peak counts as quiet.
            self._peak = max(self._peak, power)
            self._quiet = 0 if loud and power > self._peak / 1000 else self._quiet + 1
            return None
        if not loud or block.maybe_echo:
            return None
        self._peak, self._quiet = power, 0
        first = int(np.argmax(np.square(block.sounds) > max(threshold, power)))
        return Onset(block.at + first / SPEECH_RATE)
