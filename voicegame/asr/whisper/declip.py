"""Rebuilds the peaks of a shout that the microphone cut off."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from voicegame.audio.samples import Samples

# Resampling ripples a flat top, so the ceiling is this percentile of the loud samples, and not the peak.
_CEILING = 95
# A sample above this share of the ceiling may have been cut.
_TOP = 0.87
# The share of the loud samples that must be so high. Clean speech has about 0.08 there.
_CLIPPED_SHARE = 0.14
_SIZE, _HOP = 1024, 256
_WINDOW = np.hanning(_SIZE + 1)[:-1].astype(np.float32)
# Each round keeps the parts of the spectrum that pass this share of the strongest.
_THRESHOLDS = np.geomspace(0.5, 0.01, 30)
# Clipping adds most to the high notes, so they must pass by more.
_TILT = (1 + 30 * np.linspace(0, 1, _SIZE // 2 + 1) ** 2).astype(np.float32)
_MOMENTUM = 0.9


def is_clipped(speech: Samples) -> bool:
    loud = _loud(speech)
    return len(loud) > _HOP and bool(np.mean(loud > _TOP * np.percentile(loud, _CEILING)) > _CLIPPED_SHARE)


def declipped(speech: Samples) -> Samples:
    """The sound with the sparsest spectrum that would have clipped to this one."""
    ceiling = float(np.percentile(_loud(speech), _CEILING))
    heard = np.pad(speech / ceiling, (_SIZE, _SIZE + -len(speech) % _HOP))
    lowest, highest = np.where(heard < -_TOP, -np.inf, heard), np.where(heard > _TOP, np.inf, heard)
    strongest = float(np.abs(_spectra(heard)).max())
    guess = best = heard
    for threshold in _THRESHOLDS:
        spectra = _spectra(guess)
        power = np.pad(spectra.real**2 + spectra.imag**2, ((1, 1), (0, 0)), "edge")
        lasting = (power[2:] + power[1:-1] + power[:-2]) / 3 + 1e-12
        kept = spectra * np.maximum(0, 1 - float(threshold * strongest) ** 2 * _TILT / lasting)
        before, best = best, np.clip(_sound(kept), lowest, highest)
        guess = best + _MOMENTUM * (best - before)
    return np.asarray(best[_SIZE:][: len(speech)], np.float32)


def _loud(speech: Samples) -> Samples:
    levels = np.abs(speech)
    return np.asarray(levels[levels > levels.max(initial=0) / 20], np.float32)


def _spectra(sound: Samples) -> NDArray[np.complex64]:
    return np.asarray(np.fft.rfft(sliding_window_view(sound, _SIZE)[::_HOP] * _WINDOW), np.complex64)


def _sound(spectra: NDArray[np.complex64]) -> Samples:
    quarters = (np.fft.irfft(spectra) * _WINDOW).reshape(len(spectra), -1, _HOP)
    out = np.zeros((len(spectra) + quarters.shape[1] - 1, _HOP), np.float32)
    for place in range(quarters.shape[1]):
        out[place:][: len(spectra)] += quarters[:, place]
    return out.ravel() / float(np.square(_WINDOW).sum() / _HOP)
