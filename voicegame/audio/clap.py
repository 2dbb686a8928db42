"""Finds a clap or a knock inside other sound, such as a television's, in which nothing has a clear onset."""

from collections import deque

import numpy as np

from voicegame.audio.echo.filter import Block
from voicegame.audio.onset import Onset
from voicegame.audio.samples import SPEECH_RATE

# A clap's steepest slope is this many times any in so many blocks before.
_STEEPER, _HISTORY = 2.5, 600
# So many blocks later its slope has fallen by this ratio, where a loud word's has not.
_DECAY_BLOCKS, _DECAY = 3, 3.0
# In blocks: its ring, which is left out of the history or it would hide the next clap.
_RING = 13


class ClapDetector:
    """Reports a clap a tenth of a second after it."""

    def __init__(self) -> None:
        self._slopes: deque[float] = deque(maxlen=_HISTORY)
        self._start, self._steepest, self._since = 0.0, 0.0, _RING

    def step(self, block: Block) -> Onset | None:
        slopes = np.abs(block.sounds[1:] - block.sounds[:-1])
        slope, self._since = float(slopes.max()), self._since + 1
        if self._since == _DECAY_BLOCKS:
            if slope * _DECAY < self._steepest:
                return Onset(self._start, is_clap=True)
            self._slopes.append(self._steepest)
            self._since = _RING
        elif self._since < _RING:
            self._steepest = max(self._steepest, slope)
        elif self._is_steep(slope) and not block.maybe_echo:
            self._start, self._steepest, self._since = block.at + int(slopes.argmax()) / SPEECH_RATE, slope, 0
        else:
            self._slopes.append(slope)
        return None

    def _is_steep(self, slope: float) -> bool:
        # Nearly every block fails the first comparison, and is spared the second.
        slopes = self._slopes
        return len(slopes) > _RING and slope > _STEEPER * slopes[-1] and slope > _STEEPER * max(slopes)
