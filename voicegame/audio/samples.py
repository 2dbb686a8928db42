"""The sample type and the two sample rates."""

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]

# In Hz: the recogniser's input, and the mixer's output.
SPEECH_RATE = 16_000
MIX_RATE = 44_100
