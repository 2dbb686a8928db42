"""The sample type, the two sample rates, and what a block of played sound may hold."""

from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]

# In Hz: the recogniser's input, and the mixer's output.
SPEECH_RATE = 16_000
MIX_RATE = 44_100


class Content(IntEnum):
    """The most that a block of played sound holds, by how readily its echo could pass for an answer."""

    # Silence, or music so low that its echo stays under the room's noise.
    BACKGROUND = 0
    # An effect too short to be mistaken for a word.
    CUE = 1
    # Speech, a longer effect, or music at its full level.
    FOREGROUND = 2
