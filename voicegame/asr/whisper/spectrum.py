"""Whisper's input: an 80-band log-mel spectrogram."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from voicegame.audio.samples import SPEECH_RATE, Samples

# In samples: 10 ms and 25 ms.
HOP = 160
_WINDOW = 400


def log_mel(speech: Samples, frames: int) -> NDArray[np.float32]:
    """Bands by frames, with silence after the speech."""
    padded = np.pad(speech, (_WINDOW // 2, _WINDOW))
    windows = np.lib.stride_tricks.sliding_window_view(padded, _WINDOW)[::HOP][:frames]
    power = np.abs(np.fft.rfft(windows * np.hanning(_WINDOW + 1)[:-1])) ** 2
    # Not `@`, which would wake a pool of threads that spin while the encoder needs the cores.
    mel = np.einsum("mf,tf->mt", _mel_filters(), power.astype(np.float32))
    logs = np.log10(np.pad(mel, ((0, 0), (0, frames - len(windows)))) + 1e-10)
    return np.asarray((np.maximum(logs, logs.max() - 8) + 4) / 4, np.float32)


@cache
def _mel_filters() -> NDArray[np.float32]:
    """Eighty triangles on Slaney's scale, which is linear up to 1 kHz."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(SPEECH_RATE / 2 / 1000) / step, 82)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp((mels - 15) * step))
    bins = np.fft.rfftfreq(_WINDOW, 1 / SPEECH_RATE)
    corners = np.lib.stride_tricks.sliding_window_view(edges, 3)
    return np.array([np.interp(bins, at, [0, 2 / (at[2] - at[0]), 0]) for at in corners], np.float32)
