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
# A clap's steepest slope is this many times any in so many blocks before, and its power this many times that
# of the two blocks before.
_CLAP_SLOPE, _CLAP_HISTORY, _CLAP_RISE = 2.5, 600, 6


@dataclass(frozen=True)
class Onset:
    """The start of any sound that is not the game's own. `at` is in seconds, by time.monotonic()."""

    at: float
    # It is far sharper than anything else in the room. Only such a sound is found inside another.
    is_clap: bool = False
    is_inside: bool = False


class OnsetDetector:
    """Finds where each new sound starts, against a threshold that follows the room's noise."""

    def __init__(self) -> None:
        self._powers: deque[float] = deque(maxlen=_HISTORY)
        self._slopes: deque[float] = deque(maxlen=_CLAP_HISTORY)
        self._peak = 0.0
        self._since_clap = _GAP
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
        is_clap = self._is_clap(block, power) and loud and not block.maybe_echo
        # Other talk never falls quiet, so a clap need not wait for that.
        is_inside = self._quiet < _GAP
        if is_inside and not is_clap:
            # A sound goes on through short dips. Reverberation 30 dB below its peak counts as quiet.
            self._peak = max(self._peak, power)
            self._quiet = 0 if loud and power > self._peak / 1000 else self._quiet + 1
            return None
        if not loud or block.maybe_echo:
            return None
        self._peak, self._quiet = power, 0
        first = int(np.argmax(np.square(block.sounds) > max(threshold, power)))
        return Onset(block.at + first / SPEECH_RATE, is_clap, is_inside)

    def _is_clap(self, block: Block, power: float) -> bool:
        """A clap and its ring are left out of the history, or they would hide the next."""
        slope = float(np.abs(block.sounds[1:] - block.sounds[:-1]).max())
        self._since_clap += 1
        if self._since_clap < _GAP:
            return False
        is_abrupt = power > _CLAP_RISE * min(self._powers[-2], self._powers[-3])
        if is_abrupt and self._slopes and slope > _CLAP_SLOPE * max(self._slopes):
            self._since_clap = 0
            return True
        self._slopes.append(slope)
        return False
