"""The mel spectrum that both networks read, and the way back from a mask on it to samples."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

# In samples at 16 kHz.
WINDOW, HOP = 512, 256
BANDS = 64
_TAPER = np.sqrt(np.hanning(WINDOW + 1)[:-1]).astype(np.float32)


def mel_power(sound: Floats) -> Floats:
    """One row for each whole window in `sound`, a `HOP` apart."""
    spectra = _spectra(sound, _TAPER**2)
    power = (spectra.real**2 + spectra.imag**2).astype(np.float32)
    # Not `@`, which would wake a pool of spinning threads.
    return np.asarray(np.einsum("tf,bf->tb", power, _filters()), np.float32)


def coarse_power(sound: Floats) -> Floats:
    """`mel_power` in 16 bands, which are too wide to show the pitch. It has at least one row."""
    power = mel_power(np.pad(sound, (0, max(0, WINDOW - len(sound)))))
    return np.asarray(power.reshape(len(power), 16, -1).sum(axis=2), np.float32)


def masked(sound: Floats, gains: Floats) -> Floats:
    """`sound` with each band of each row of its `mel_power` scaled by `gains`."""
    spread = _filters() / np.maximum(_filters().sum(axis=0), 1e-6)
    spectra = _spectra(sound, _TAPER) * np.einsum("tb,bf->tf", gains, spread)
    halves = (np.fft.irfft(spectra) * _TAPER).reshape(-1, 2, HOP)
    out = np.zeros((len(halves) + 1, HOP), np.float32)
    out[:-1] += halves[:, 0]
    out[1:] += halves[:, 1]
    return out.ravel()


def _spectra(sound: Floats, taper: Floats) -> NDArray[np.complex64]:
    windows = np.lib.stride_tricks.sliding_window_view(sound, WINDOW)[::HOP]
    return np.asarray(np.fft.rfft(windows * taper), np.complex64)


@cache
def _filters() -> Floats:
    """Triangles from 70 Hz, which leaves out hum and a DC offset, to 7.8 kHz."""
    edges = np.geomspace(700 + 70, 700 + 7800, BANDS + 2) - 700
    bins = np.fft.rfftfreq(WINDOW, 1 / 16_000)
    corners = np.lib.stride_tricks.sliding_window_view(edges, 3)
    return np.array([np.interp(bins, at, [0, 1, 0]) for at in corners], np.float32)
