"""The shape of sound that both ends of the audio path share."""

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]
