"""An utterance as one short vector, in which takes of the same word or sound lie close together."""

from functools import cache
from pathlib import Path

import numpy as np

from voicegame.asr.result import Embedding
from voicegame.asr.whisper.network import ENCODER_HOP, Array
from voicegame.audio.samples import Samples

# The features' mean, a projection that discounts the room, and the weights of a child's voice.
# `python -m training.adapter` makes them.
PROJECTION = Path(__file__).with_name("embedding.npz")
# A frame's weight falls from one at the loudest frame to nothing this many decibels below it.
_RANGE_DECIBELS = 30


def embed(frames: Array, speech: Samples) -> tuple[Embedding, float]:
    """The vector, and the log-odds that the voice is a young child's.

    Both are of the encoder's frames, averaged over the loud part of the speech, so their order is lost.
    """
    (mean, projection, child), weights = _projection(), frame_weights(speech)
    features = np.average(frames[: len(weights)], axis=0, weights=weights) - mean
    vector = np.einsum("f,fe->e", features, projection)
    embedding = tuple(map(int, np.rint(127 * vector / np.abs(vector).max())))
    return embedding, float(features @ child[:-1] + child[-1])


def frame_weights(speech: Samples) -> Array:
    padded = np.pad(speech, (1, -len(speech) % ENCODER_HOP))
    power = np.square(padded[1:] - 0.8 * padded[:-1]).reshape(-1, ENCODER_HOP).mean(axis=1) + 1e-12
    return np.asarray(np.maximum(0, 1 + 10 * np.log10(power / power.max()) / _RANGE_DECIBELS), np.float32)


@cache
def _projection() -> tuple[Array, ...]:
    with np.load(PROJECTION) as stored:
        return tuple(stored[name].astype(np.float32) for name in ("mean", "projection", "child"))
