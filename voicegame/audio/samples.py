"""The type and the rates of sound, which both ends of the audio path share."""

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]

# Samples a second: of what is recognised, and of what is played.
SPEECH_RATE = 16_000
MIX_RATE = 44_100
