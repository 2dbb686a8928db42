"""Whether two people speak at once, from their two pitches. training/overlap.py makes the weights."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from voicegame.asr.voices.spectrum import Floats
from voicegame.audio.samples import SPEECH_RATE, Samples
from voicegame.runtime.inference import open_session

WEIGHTS = Path(__file__).with_name("overlap.onnx")
# In samples: 20 ms, and 48 ms, which is long enough to part the overtones of two children.
HOP, _WINDOW, _SIZE = 320, 768, 2048
# The pitches that are tried, in Hz, and their multiples. A lone voice has nothing at the halves.
PITCHES = np.geomspace(100, 640, 96)
MULTIPLES = np.arange(1, 21) / 2
_BINS = np.rint(np.outer(PITCHES, MULTIPLES) * _SIZE / SPEECH_RATE).astype(int)


def overlap(speech: Samples) -> float:
    """The log-odds of a second voice that is about as loud as the first."""
    (odds,) = _session().run(None, {"rows": overtones(speech)[None]})
    return float(odds[0])


def overtones(speech: Samples) -> Floats:
    """Levels by time, pitch and multiple, relative to the loudest so that gain has no effect."""
    padded = np.pad(speech, (_WINDOW // 2, _WINDOW))
    windows = np.lib.stride_tricks.sliding_window_view(padded[1:] - 0.8 * padded[:-1], _WINDOW)[::HOP]
    levels = np.abs(np.fft.rfft(windows * np.hanning(_WINDOW).astype(np.float32), _SIZE))
    scaled = np.log10(levels / (levels.max() + 1e-9) + 2e-3) + 2
    return np.asarray(scaled[:, _BINS], np.float32)


@cache
def _session() -> Any:
    return open_session(WEIGHTS, threads=1)
