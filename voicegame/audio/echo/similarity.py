"""Echo similarity: how closely the microphone's spectrum follows what was played, and at what delay."""

import numpy as np

from voicegame.audio.samples import Samples

# In samples: 0.6 s at 16 kHz, which covers a wireless loudspeaker.
LONGEST_DELAY = 9600
# Frames of 32 ms every 6 ms, from 156 Hz to 5 kHz, smoothed over 5 bins on each side.
_WINDOW = np.hanning(512).astype(np.float32)
_HOP = 96
_BINS = slice(5, 160)
_NEIGHBOURS = (np.abs(np.subtract.outer(*[np.r_[_BINS]] * 2)) <= 5).astype(np.float32)
_NEIGHBOURS /= _NEIGHBOURS.sum(axis=0)


def similarity(residual: Samples, heard: Samples, played: Samples) -> tuple[float, int]:
    """The best correlation of `heard` with `played`, from 0 to 1, and its delay in samples.

    Each bin is weighted by the level of `residual` in it. `played` starts LONGEST_DELAY earlier than the
    other two. What is compared is the spectral fine structure, such as a voice's harmonics. That needs no
    adaptation, and survives changes of volume, distortion and clock drift.
    """
    if len(heard) < len(_WINDOW) or not played.any():
        return 0.0, 0
    weight = np.sqrt(_smoothed(_spectra(residual)))
    reference, observed = _fine_structure(played), _fine_structure(heard)
    weighted = weight * observed
    scale = float((weighted * observed).sum())
    if not scale:
        return 0.0, 0
    lags = np.arange(len(reference) - len(observed) + 1)[:, None] + np.arange(len(observed))
    frames = np.arange(len(observed))
    match = (reference @ weighted.T)[lags, frames].sum(axis=1)
    spread = (np.square(reference) @ weight.T)[lags, frames].sum(axis=1)
    # Two roots, because the product underflows in near silence.
    scores = match / np.sqrt(scale) / np.sqrt(np.maximum(spread.astype(np.float64), scale / 2))
    return float(scores.max()), LONGEST_DELAY - int(scores.argmax()) * _HOP


def _spectra(samples: Samples) -> Samples:
    frames = np.lib.stride_tricks.sliding_window_view(samples, len(_WINDOW))[::_HOP]
    return np.square(np.abs(np.fft.rfft(frames * _WINDOW)[:, _BINS])).astype(np.float32)


def _fine_structure(samples: Samples) -> Samples:
    """Each bin's magnitude relative to the spectral envelope."""
    power = _spectra(samples)
    whitened: Samples = np.sqrt((power + 1e-7) / (_smoothed(power) + 1e-7))
    return whitened - _smoothed(whitened)


def _smoothed(spectra: Samples) -> Samples:
    return np.asarray(spectra @ _NEIGHBOURS, np.float32)
