"""Subtracts the loudspeaker's sound from the microphone's, and leaves every other sound as it was.

A partitioned Kalman filter in the frequency domain. WebRTC's canceller has such a stage too, but gives
out only what follows it, where parts of a word that is spoken over the echo are cut away with it.
"""

import numpy as np

from voicegame.samples import Samples

BLOCK = 512
# With blocks of 32 ms, this spans the delay of a wireless loudspeaker and a room's ring.
_PARTS = 20
_MEMORY = 0.9995


class Subtractor:
    def __init__(self) -> None:
        self._played = np.zeros((_PARTS, BLOCK + 1), np.complex64)
        self._last = np.zeros(BLOCK, np.float32)
        self._noise = np.zeros(BLOCK + 1, np.float32)
        self._forget()

    def _forget(self) -> None:
        self._path = np.zeros_like(self._played)
        self._doubt = np.full(self._played.shape, 0.3, np.float32)
        self._before = self._after = 0.0

    def process(self, heard: Samples, played: Samples) -> Samples:
        self._played[1:] = self._played[:-1]
        self._played[0] = np.fft.rfft(np.concatenate([self._last, played]))
        self._last = played
        left = heard - np.fft.irfft((self._path * self._played).sum(axis=0))[BLOCK:].astype(np.float32)
        before, after = float(heard @ heard), float(left @ left)
        self._before, self._after = 0.8 * self._before + before, 0.8 * self._after + after
        if self._after > 1.5 * self._before + 1e-3:  # The delay has jumped, or headphones were plugged in.
            self._forget()
            return heard
        error = np.fft.rfft(np.concatenate([np.zeros_like(left), left]))
        power = np.square(np.abs(self._played))
        self._noise = 0.5 * self._noise + 0.5 * np.square(np.abs(error))
        step = self._doubt / ((self._doubt * power).sum(axis=0) + self._noise + 1e-6)
        change = np.fft.irfft(step * self._played.conj() * error)
        change[:, BLOCK:] = 0
        self._path += np.fft.rfft(change)
        self._doubt *= _MEMORY * (1 - 0.5 * step * power)
        self._doubt += (1 - _MEMORY) * np.square(np.abs(self._path))
        return left if after < before else heard
