"""Two ways to make speech longer at the same pitch. They share no code with the hearing that they test."""

import numpy as np
from numpy.typing import ArrayLike

from voicegame.audio.samples import Samples


def by_overlap(speech: Samples, old: ArrayLike, new: ArrayLike) -> Samples:
    """Waveform-similarity overlap-add. Each sample in `old` moves to its place in `new`."""
    size, hop, slack = 640, 320, 100
    length = round(np.max(new))
    padded, out = np.pad(speech, (hop + slack, 3 * size)), np.zeros(length + 2 * size, np.float32)
    taken = slack - hop
    for at in range(0, length + hop, hop):
        near = round(np.interp(at, new, old))
        fits = np.correlate(padded[near : near + size + 2 * slack], padded[taken + hop :][:size])
        taken = near + int(fits.argmax())
        out[at : at + size] += padded[taken : taken + size] * np.hanning(size)
    return out[hop : hop + length]


def by_vocoder(speech: Samples, times: float) -> Samples:
    """A phase vocoder, which smears the sound as a ringing room does."""
    size, hop = 512, 128
    window = np.hanning(size)
    spectra = np.fft.rfft(
        np.lib.stride_tricks.sliding_window_view(np.pad(speech, size), size)[::hop] * window
    )
    places = np.arange(0, len(spectra) - 1, 1 / times)
    out, phase = np.zeros(len(places) * hop + size), np.angle(spectra[0])
    for step, place in enumerate(places):
        before, after, share = spectra[int(place)], spectra[int(place) + 1], place % 1
        level = (1 - share) * np.abs(before) + share * np.abs(after)
        out[step * hop :][:size] += np.fft.irfft(level * np.exp(1j * phase)) * window
        phase += np.angle(after) - np.angle(before)
    return (out * np.abs(speech).max() / np.abs(out).max()).astype(np.float32)
