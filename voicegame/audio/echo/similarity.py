"""Tells whether a sound that got past the echo canceller is the game's own after all."""

import numpy as np

from voicegame.audio.samples import Samples

# From a wired loudspeaker whose timing is a little off, to a wireless one: 0.6 s at 16 kHz.
LONGEST_DELAY = 9600
_WINDOW = np.hanning(512).astype(np.float32)
_HOP = 96
_BINS = slice(5, 160)
_NEIGHBOURS = (np.abs(np.subtract.outer(*[np.r_[_BINS]] * 2)) <= 5).astype(np.float32)
_NEIGHBOURS /= _NEIGHBOURS.sum(axis=0)


def similarity(left: Samples, heard: Samples, played: Samples) -> tuple[float, int]:
    """How closely `heard` follows `played` wherever something is `left`, from 0 to 1, and at what delay.

    `played` starts LONGEST_DELAY earlier than the other two. What is compared is the fine grain of the
    spectra, such as a voice's harmonics. That needs no learning, and survives volume, distortion and drift.
    """
    if len(heard) < len(_WINDOW) or not played.any():
        return 0.0, 0
    weight = np.sqrt(_smoothed(_spectra(left)))
    ours, theirs = _grain(played), _grain(heard)
    weighted = weight * theirs
    scale = float((weighted * theirs).sum())
    if not scale:
        return 0.0, 0
    lags = np.arange(len(ours) - len(theirs) + 1)[:, None] + np.arange(len(theirs))
    frames = np.arange(len(theirs))
    match = (ours @ weighted.T)[lags, frames].sum(axis=1)
    spread = (np.square(ours) @ weight.T)[lags, frames].sum(axis=1)
    scores = match / np.sqrt(scale * np.maximum(spread, scale / 2))
    return float(scores.max()), LONGEST_DELAY - int(scores.argmax()) * _HOP


def _spectra(samples: Samples) -> Samples:
    frames = np.lib.stride_tricks.sliding_window_view(samples, len(_WINDOW))[::_HOP]
    return np.square(np.abs(np.fft.rfft(frames * _WINDOW)[:, _BINS])).astype(np.float32)


def _grain(samples: Samples) -> Samples:
    """Each bin's level against its neighbours'."""
    power = _spectra(samples)
    grain: Samples = np.sqrt((power + 1e-7) / (_smoothed(power) + 1e-7))
    return grain - _smoothed(grain)


def _smoothed(spectra: Samples) -> Samples:
    return np.asarray(spectra @ _NEIGHBOURS, np.float32)
