"""Subtracts the loudspeaker's sound from the microphone's, and leaves every other sound as it was.

A partitioned Kalman filter in the frequency domain. WebRTC's canceller has such a stage too, but gives
out only what follows it, where parts of a word that is spoken over the echo are cut away with it.
"""

import numpy as np

from voicegame.audio.samples import Samples

BLOCK = 512
# With blocks of 32 ms, this spans the delay of a wireless loudspeaker and a room's ring.
_PARTS = 20
_MEMORY = 0.9998
_FIRST_DOUBT = 0.3
_HALF = BLOCK // 2
_TAPER = np.sqrt(np.hanning(BLOCK + 1)[:-1])


class Subtractor:
    def __init__(self) -> None:
        self._before = self._after = 0.0
        self._played = np.zeros((_PARTS, BLOCK + 1), np.complex64)
        self._last = np.zeros(BLOCK, np.float32)
        self._noise = np.zeros(BLOCK + 1, np.float32)
        self._forget()

    def expect(self, delay: int) -> None:
        """The echo has been found this many samples late, which leaves far less to be learnt."""
        after = np.arange(_PARTS) - delay / BLOCK
        too_soon = after < -1.3
        self._doubt[:] = _FIRST_DOUBT * (np.where(too_soon, 0, 0.5 ** np.maximum(0, after)) + 1e-3)[:, None]
        self._taps[too_soon] = 0

    def skip(self) -> None:
        """A block has passed in which nothing was played. The clocks drift all the same."""
        self._drift.step()

    def process(self, heard: Samples, played: Samples) -> Samples:
        self._played[1:] = self._played[:-1]
        self._played[0] = np.fft.rfft(np.concatenate([self._last, played]))
        self._last = played
        self._drift.step()
        self._move(self._drift.take())
        spectrum = (np.fft.rfft(self._taps, 2 * BLOCK) * self._played).sum(axis=0)
        echo = np.fft.irfft(spectrum)[BLOCK:].astype(np.float32)
        left = heard - echo
        before, after = float(heard @ heard), float(left @ left)
        self._before, self._after = 0.97 * self._before + before, 0.97 * self._after + after
        if self._after > 1.5 * self._before + 0.01:  # The delay has jumped, or headphones were plugged in.
            self._forget()
            return heard
        self._drift.measure(echo, left)
        self._adapt(left)
        return left if after < 2 * before else heard

    def _forget(self) -> None:
        self._taps = np.zeros((_PARTS, BLOCK), np.float32)
        self._doubt = np.full(self._played.shape, _FIRST_DOUBT, np.float32)
        self._drift = _Drift()
        self._before = self._after = 0.0

    def _adapt(self, left: Samples) -> None:
        error = np.fft.rfft(np.concatenate([np.zeros_like(left), left]))
        power = np.square(np.abs(self._played))
        self._noise = 0.5 * self._noise + 0.5 * np.square(np.abs(error))
        step = self._doubt / ((self._doubt * power).sum(axis=0) + self._noise + 1e-6)
        self._taps += np.fft.irfft(step * self._played.conj() * error)[:, :BLOCK]
        self._doubt *= _MEMORY * (1 - 0.25 * step * power)
        self._doubt += (1 - _MEMORY) * np.square(self._taps).sum(axis=1, keepdims=True)

    def _move(self, samples: float) -> None:
        response = np.fft.rfft(self._taps.ravel())
        turn = np.linspace(0, -np.pi * samples, len(response), dtype=np.float32)
        moved = np.fft.irfft(response * (np.cos(turn) + 1j * np.sin(turn)))
        self._taps = moved.astype(np.float32).reshape(_PARTS, BLOCK)


class _Drift:
    """Two devices have two clocks, so the delay creeps. A small Kalman filter follows it and its speed."""

    _ONWARD = np.array([[1.0, 1.0], [0.0, 1.0]])
    _WANDER = np.eye(2) * 1e-5

    def __init__(self) -> None:
        self._shift = self._speed = 0.0
        self._doubt = np.diag([0.0, 0.1])

    def step(self) -> None:
        self._shift += self._speed
        self._doubt = self._ONWARD @ self._doubt @ self._ONWARD.T + self._WANDER

    def take(self) -> float:
        """The samples by which the echo has moved since the last call."""
        shift, self._shift = self._shift, 0.0
        return shift

    def measure(self, echo: Samples, left: Samples) -> None:
        """An echo that comes a little late leaves its own slope behind."""
        slope = np.gradient(echo)
        steepness = float(slope @ slope) + 1e-9
        late = -float(left @ slope) / steepness
        unexplained = max(0.0, float(left @ left) - late * late * steepness)
        gain = self._doubt[0] / (self._doubt[0, 0] + (0.3 * unexplained + 1e-4) / steepness + 1e-3)
        self._doubt = self._doubt - np.outer(gain, self._doubt[0])
        self._shift += float(gain[0] * late)
        self._speed += float(gain[1] * late)


def polished(heard: Samples, subtracted: Samples, residue: float) -> Samples:
    """The middle of three blocks, turned down at each pitch where only the echo's `residue` is left."""
    signals = np.stack([heard - subtracted, subtracted])[:, _HALF:-_HALF]
    echo, left = np.fft.rfft(
        np.lib.stride_tricks.sliding_window_view(signals, BLOCK, axis=1)[:, ::_HALF] * _TAPER
    )
    gain = np.clip(1 - 4 * residue * np.square(np.abs(echo)) / (np.square(np.abs(left)) + 1e-12), 0.05, 1)
    frames = np.fft.irfft(left * gain) * _TAPER
    middle: Samples = (frames[1] + np.concatenate([frames[0, _HALF:], frames[2, :_HALF]])).astype(np.float32)
    return middle
