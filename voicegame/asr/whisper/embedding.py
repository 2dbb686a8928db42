"""An utterance as one short vector, in which takes of the same word or sound lie close together."""

from functools import cache
from pathlib import Path

import numpy as np

from voicegame.asr.result import Embedding
from voicegame.asr.whisper.network import ENCODER_HOP, Array
from voicegame.audio.samples import Samples

# The features' mean, and a projection that discounts the room. `python -m training.embedding` makes them.
PROJECTION = Path(__file__).with_name("embedding.npz")
# A frame's weight falls from one at the loudest frame to nothing this many decibels below it.
_RANGE_DECIBELS = 30


def embed(frames: Array, speech: Samples) -> Embedding:
    mean, projection = _projection()
    vector = np.einsum("f,fe->e", pooled(frames, speech) - mean, projection)
    return tuple(map(int, np.rint(127 * vector / np.abs(vector).max())))


def pooled(frames: Array, speech: Samples) -> Array:
    """The encoder's frames, averaged over the loud part of the speech. Their order in time is lost."""
    padded = np.pad(speech, (1, -len(speech) % ENCODER_HOP))
    power = np.square(padded[1:] - 0.8 * padded[:-1]).reshape(-1, ENCODER_HOP).mean(axis=1) + 1e-12
    weights = np.maximum(0, 1 + 10 * np.log10(power / power.max()) / _RANGE_DECIBELS)
    return np.asarray(np.average(frames[: len(weights)], axis=0, weights=weights), np.float32)


@cache
def _projection() -> tuple[Array, Array]:
    with np.load(PROJECTION) as stored:
        return stored["mean"].astype(np.float32), stored["projection"].astype(np.float32)
