"""An utterance as Whisper hears it best: at a set loudness, and starting with its first sound."""

import numpy as np

from voicegame.audio.samples import Samples

_STEP = 160
_KEPT_BEFORE = 4
_KEPT_AFTER = 10


def trimmed(speech: Samples) -> Samples:
    # Differences favour the high, weak sounds that words start with, over rumble and hum.
    sharp = speech[1:] - 0.95 * speech[:-1]
    power = (sharp[: len(sharp) // _STEP * _STEP].reshape(-1, _STEP) ** 2).mean(axis=1)
    if len(power) < 3 or not power.any():
        return speech[:0]
    power = np.median(np.lib.stride_tricks.sliding_window_view(np.pad(power, 2), 5), axis=1)
    peak, floor = power.max(), np.percentile(power, 10)
    loud = np.flatnonzero(power >= np.clip(floor * 3, peak / 3000, peak / 4))
    kept = speech[max(0, loud[0] - _KEPT_BEFORE) * _STEP : (loud[-1] + _KEPT_AFTER) * _STEP]
    kept = kept - kept.mean()
    return np.asarray(kept * (0.5 / max(float(np.abs(kept).max()), 1e-6)), np.float32)
