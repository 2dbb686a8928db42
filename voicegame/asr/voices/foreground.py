"""Tells a near voice from the talk behind it, frame by frame. training/foreground.py makes the weights."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from voicegame.asr.voices.spectrum import BANDS, HOP, Floats, mel_power
from voicegame.runtime.inference import open_session

WEIGHTS = Path(__file__).with_name("foreground.onnx")
# A frame is two rows of the spectrum, 32 ms. The network sees this many frames past the one that it rates.
LOOK_AHEAD = 3
# The running level forgets this share of itself in each frame, so it looks back about three seconds.
_FORGETTING = 0.01
_SILENCE = 1e-9
# Each frame is also compared with the loudest, the 10th and the 35th of so many earlier ones. The last few
# are left out, so that a word is not measured against itself.
_PAST, _LEFT_OUT, _RANKS = 200, 14, [-1, -10, -35]
INPUTS = 2 * BANDS + 1 + len(_RANKS)


@dataclass(frozen=True)
class Rating:
    """What the network makes of one frame."""

    # The probability that somebody near the microphone is speaking.
    near: float
    # The probability that the room has other talk in it, such as a television, even if that is pausing.
    talk: float
    # For each of the frame's two rows and each band, the near voice's share of the amplitude.
    mask: Floats


NOTHING = Rating(0.0, 0.0, np.zeros((2, BANDS), np.float32))


class Normaliser:
    """Turns mel power into the network's input, relative to the running level so that gain has no effect."""

    def __init__(self) -> None:
        self._sum = self._weight = self._level = 0.0
        self._totals = np.zeros(_PAST + _LEFT_OUT - 1, np.float32)

    def __call__(self, power: Floats) -> Floats:
        frames = power.reshape(-1, 2 * BANDS)
        totals, levels = frames.sum(axis=1) / 2, [self._level]
        for total in totals.tolist():
            # Digital silence is a muted microphone or the echo filter, and says nothing about the room.
            if total > _SILENCE:
                self._sum += _FORGETTING * (total - self._sum)
                self._weight += _FORGETTING * (1 - self._weight)
                self._level = self._sum / self._weight
            levels.append(self._level)
        level = np.array(levels, np.float32)[:, None] + _SILENCE
        rise = np.minimum(np.log(level[1:] / level[:-1]), 2)
        spectrum = np.log10(frames / level[1:] + 1e-6) / 1.5 + 2
        return np.hstack([spectrum, rise, self._over_past(totals)], dtype=np.float32)

    def _over_past(self, totals: Floats) -> Floats:
        history = np.concatenate([self._totals, totals])
        self._totals = history[len(totals) :]
        past = np.sort(history[np.arange(len(totals))[:, None] + np.arange(_PAST)])[:, _RANKS]
        bels = np.log10((totals[:, None] + _SILENCE) / (past + _SILENCE))
        return np.asarray(2 * np.clip(bels, -1.5, 2), np.float32)


class ForegroundDetector:
    """Call it with each frame in turn. Its rating is for the frame `LOOK_AHEAD` calls earlier."""

    def __init__(self) -> None:
        self._graph = _session()
        self._normalise = Normaliser()
        self._tail = np.zeros(HOP, np.float32)
        self._frames = self._normalise(np.zeros((2 * (LOOK_AHEAD + 1), BANDS), np.float32))
        self._hidden = self._cell = np.zeros(self._graph.get_inputs()[1].shape, np.float32)

    def __call__(self, frame: Floats) -> Rating:
        newest = self._normalise(mel_power(np.concatenate([self._tail, frame])))
        self._tail, self._frames = frame[-HOP:], np.concatenate([self._frames[1:], newest])
        inputs = {"frames": self._frames[None], "hidden": self._hidden, "cell": self._cell}
        odds, self._hidden, self._cell = self._graph.run(None, inputs)
        shares = 0.5 + 0.5 * np.tanh(odds[0, 0] / 2)
        return Rating(float(shares[0]), float(shares[1]), shares[2:].reshape(2, BANDS))


@cache
def _session() -> Any:
    return open_session(WEIGHTS, threads=1)
