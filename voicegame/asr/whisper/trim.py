"""Trims the silence from an utterance, and normalises its peak."""

import numpy as np

from voicegame.audio.samples import Samples

# Samples in one step of 10 ms, and the steps that are kept before the first loud one and after the last.
_STEP = 160
_KEPT_BEFORE, _KEPT_AFTER = 4, 10


def trimmed(speech: Samples) -> Samples:
    # Pre-emphasis favours the high, weak sounds that words start with, over rumble and hum.
    emphasised = speech[1:] - 0.95 * speech[:-1]
    power = (emphasised[: len(emphasised) // _STEP * _STEP].reshape(-1, _STEP) ** 2).mean(axis=1)
    if len(power) < 3 or not power.any():
        return speech[:0]
    power = np.median(np.lib.stride_tricks.sliding_window_view(np.pad(power, 2), 5), axis=1)
    peak, floor = power.max(), np.percentile(power, 10)
    loud = np.flatnonzero(power >= np.clip(floor * 3, peak / 3000, peak / 4))
    kept = speech[max(0, loud[0] - _KEPT_BEFORE) * _STEP : (loud[-1] + _KEPT_AFTER) * _STEP]
    kept = kept - kept.mean()
    return np.asarray(kept * (0.5 / max(float(np.abs(kept).max()), 1e-6)), np.float32)
