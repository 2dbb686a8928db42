"""How much of the loudspeaker's sound reaches the recogniser, which limits the music while it listens."""

import math
from collections import deque
from typing import NamedTuple

# In blocks of 32 ms: about one line of speech.
_MEMORY = 100


class EchoPath(NamedTuple):
    """What is known of the way from the loudspeaker to the microphone. The default is for no microphone."""

    # The mean power that may be played without its echo rising over the room's noise. Full scale is 1.
    harmless_power: float = math.inf
    # The microphone has been found not to hear the game, as with headphones.
    is_absent: bool = False


class LeakMeter:
    """Compares what was played with what the linear canceller left. A voice in the room only adds caution."""

    def __init__(self) -> None:
        self._played: deque[float] = deque(maxlen=_MEMORY)
        self._left: deque[float] = deque(maxlen=_MEMORY)
        self.harmless_power = 0.0

    def add(self, played: float, left: float, noise_floor: float) -> None:
        """Each is the mean power of a block."""
        self._played.append(played)
        self._left.append(max(left, noise_floor))
        self.harmless_power = noise_floor * sum(self._played) / sum(self._left)
