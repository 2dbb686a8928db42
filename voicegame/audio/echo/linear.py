"""The linear echo canceller: a partitioned-block frequency-domain Kalman filter.

WebRTC's canceller has such a stage too, but gives out only the result of the suppressor that follows it,
which cuts away parts of a word that is spoken over the echo.
"""

import numpy as np
from numpy.typing import NDArray

from voicegame.audio.samples import Samples

# In samples: 32 ms at 16 kHz.
BLOCK = 512
# The filter's length in blocks: 640 ms, for a wireless loudspeaker's delay and a room's reverberation.
_PARTITIONS = 20
# For each block, as the room's response slowly changes.
_FORGETTING_FACTOR = 0.9998
_INITIAL_VARIANCE = 0.3
# Faint music teaches the filter little, and adapting is most of its cost. So one block in so many adapts.
_FAINT_INTERVAL = 6
_HALF = BLOCK // 2
_TAPER = np.sqrt(np.hanning(BLOCK + 1)[:-1])


class LinearCanceller:
    """Estimates the echo from what was played and subtracts it, leaving every other sound as it was."""

    def __init__(self) -> None:
        self._input_energy = self._output_energy = 0.0
        self._played = np.zeros((_PARTITIONS, BLOCK + 1), np.complex64)
        self._last = np.zeros(BLOCK, np.float32)
        self._blocks = 0
        # The taps' spectra, kept until the taps change.
        self._response: NDArray[np.complexfloating] | None = None
        self._noise = np.zeros(BLOCK + 1, np.float32)
        self._reset()

    def set_delay(self, delay: int) -> None:
        """Concentrates adaptation on the taps around a measured delay, in samples, to converge sooner."""
        after = np.arange(_PARTITIONS) - delay / BLOCK
        too_soon = after < -1.3
        self._covariance[:] = (
            _INITIAL_VARIANCE * (np.where(too_soon, 0, 0.5 ** np.maximum(0, after)) + 1e-3)[:, None]
        )
        self._taps[too_soon], self._response = 0, None

    def skip(self) -> None:
        """A block has passed in which nothing was played. The clocks drift all the same."""
        self._drift.step()

    def process(self, heard: Samples, played: Samples, *, is_faint: bool = False) -> Samples:
        self._played[1:] = self._played[:-1]
        self._played[0] = np.fft.rfft(np.concatenate([self._last, played]))
        self._last = played
        self._drift.step()
        self._blocks += 1
        adapts = not is_faint or self._blocks % _FAINT_INTERVAL == 0
        if adapts:
            self._shift_taps(self._drift.pop_shift())
        if self._response is None:
            self._response = np.fft.rfft(self._taps, 2 * BLOCK)
        echo = np.fft.irfft((self._response * self._played).sum(axis=0))[BLOCK:].astype(np.float32)
        residual = heard - echo
        before, after = float(heard @ heard), float(residual @ residual)
        self._input_energy, self._output_energy = (
            0.97 * self._input_energy + before,
            0.97 * self._output_energy + after,
        )
        # If it adds energy, the delay has jumped or headphones were plugged in.
        if self._output_energy > 1.5 * self._input_energy + 0.01:
            self._reset()
            return heard
        if adapts:
            self._drift.measure(echo, residual)
            self._adapt(residual)
        return residual if after < 2 * before else heard

    def _reset(self) -> None:
        self._taps = np.zeros((_PARTITIONS, BLOCK), np.float32)
        self._response = None
        self._covariance = np.full(self._played.shape, _INITIAL_VARIANCE, np.float32)
        self._drift = _Drift()
        self._input_energy = self._output_energy = 0.0

    def _adapt(self, residual: Samples) -> None:
        error = np.fft.rfft(np.concatenate([np.zeros_like(residual), residual]))
        power = np.square(np.abs(self._played))
        self._noise = 0.5 * self._noise + 0.5 * np.square(np.abs(error))
        step = self._covariance / ((self._covariance * power).sum(axis=0) + self._noise + 1e-6)
        self._taps += np.fft.irfft(step * self._played.conj() * error)[:, :BLOCK]
        self._response = None
        self._covariance *= _FORGETTING_FACTOR * (1 - 0.25 * step * power)
        self._covariance += (1 - _FORGETTING_FACTOR) * np.square(self._taps).sum(axis=1, keepdims=True)

    def _shift_taps(self, samples: float) -> None:
        """Delays the impulse response by a fractional number of samples."""
        response = np.fft.rfft(self._taps.ravel())
        phase = np.linspace(0, -np.pi * samples, len(response), dtype=np.float32)
        moved = np.fft.irfft(response * (np.cos(phase) + 1j * np.sin(phase)))
        self._taps = moved.astype(np.float32).reshape(_PARTITIONS, BLOCK)
        self._response = None


class _Drift:
    """Tracks the drift between the two devices' clocks: a Kalman filter over the delay and its rate."""

    _TRANSITION = np.array([[1.0, 1.0], [0.0, 1.0]])
    _PROCESS_NOISE = np.eye(2) * 1e-5

    def __init__(self) -> None:
        self._shift = self._speed = 0.0
        self._covariance = np.diag([0.0, 0.1])

    def step(self) -> None:
        self._shift += self._speed
        self._covariance = self._TRANSITION @ self._covariance @ self._TRANSITION.T + self._PROCESS_NOISE

    def pop_shift(self) -> float:
        """The samples by which the echo has moved since the last call."""
        shift, self._shift = self._shift, 0.0
        return shift

    def measure(self, echo: Samples, residual: Samples) -> None:
        """A small error in the delay leaves a residual that is proportional to the echo's derivative."""
        slope = np.gradient(echo)
        steepness = float(slope @ slope) + 1e-9
        late = -float(residual @ slope) / steepness
        unexplained = max(0.0, float(residual @ residual) - late * late * steepness)
        gain = self._covariance[0] / (self._covariance[0, 0] + (0.3 * unexplained + 1e-4) / steepness + 1e-3)
        self._covariance = self._covariance - np.outer(gain, self._covariance[0])
        self._shift += float(gain[0] * late)
        self._speed += float(gain[1] * late)


def suppress_residual(heard: Samples, subtracted: Samples, residual_ratio: float) -> Samples:
    """Attenuates the bins that hold only residual echo. Takes three blocks, and returns the middle one."""
    signals = np.stack([heard - subtracted, subtracted])[:, _HALF:-_HALF]
    echo, residual = np.fft.rfft(
        np.lib.stride_tricks.sliding_window_view(signals, BLOCK, axis=1)[:, ::_HALF] * _TAPER
    )
    gain = np.clip(
        1 - 4 * residual_ratio * np.square(np.abs(echo)) / (np.square(np.abs(residual)) + 1e-12), 0.05, 1
    )
    frames = np.fft.irfft(residual * gain) * _TAPER
    middle: Samples = (frames[1] + np.concatenate([frames[0, _HALF:], frames[2, :_HALF]])).astype(np.float32)
    return middle
