"""A microphone's channels as one, whatever their polarity and DC offset."""

import numpy as np

from voicegame.audio.samples import Samples

# Time constant of the running estimates of each channel's offset and polarity.
_MEMORY_SECONDS = 1.0
# A channel is inverted once its correlation with the loudest one is this far below zero, and stays so until
# it is this far above. The gap keeps unrelated hiss from switching it to and fro.
_CLEAR_CORRELATION = 0.3


class Downmixer:
    """Averages the channels of one stream, block by block."""

    def __init__(self) -> None:
        self._frames = 0
        self._offsets = self._signs = np.zeros(0)
        self._covariance = np.zeros((0, 0))

    def mono(self, block: Samples, rate: int) -> Samples:
        """`block` has one column for each channel. Samples that are not finite count as silence."""
        frames, channels = block.shape
        if channels != len(self._signs):
            self._start(channels)
        self._frames += frames
        share = min(1.0, frames / min(self._frames, _MEMORY_SECONDS * rate))
        sound = np.nan_to_num(block, posinf=0, neginf=0).astype(np.float64)
        self._offsets += share * (sound.mean(axis=0) - self._offsets)
        sound -= self._offsets
        if channels > 1:
            self._covariance += share * (np.einsum("ta,tb->ab", sound, sound) / frames - self._covariance)
            powers = self._covariance.diagonal()
            loudest = powers.argmax()
            related = self._covariance[loudest]
            clear = np.abs(related) > _CLEAR_CORRELATION * np.sqrt(powers * powers[loudest])
            self._signs[clear] = self._signs[loudest] * np.sign(related[clear])
            self._signs *= self._signs[0]
        return np.asarray((sound * self._signs).mean(axis=1), np.float32)

    def _start(self, channels: int) -> None:
        self._frames = 0
        self._offsets = np.zeros(channels)
        self._covariance = np.zeros((channels, channels))
        self._signs = np.ones(channels)
