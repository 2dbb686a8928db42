"""Fits the projection behind an utterance's embedding. Run it after the adapter has been trained.

It is linear discriminant analysis in which each class is one example, heard in two simulated rooms.
"""

import numpy as np

from training.examples import Examples
from voicegame.asr.whisper.embedding import PROJECTION, pooled
from voicegame.asr.whisper.model import fetch_graphs
from voicegame.asr.whisper.network import Network

_EXAMPLES = 900
_WIDTH = 256
# Added to the within-class covariance, as a multiple of its mean variance: the examples are few.
_SHRINKAGE = 0.5


def gather():
    """Pooled features, as examples by rooms by width."""
    network, examples = Network(fetch_graphs()), Examples(np.random.default_rng(2))
    pairs = (examples.in_two_rooms() for _ in range(_EXAMPLES))
    return np.array([[pooled(network.encode([sound]).frames[0], sound) for sound in pair] for pair in pairs])


def fit(features):
    mean, scale = features.mean(axis=(0, 1)), features.std(axis=(0, 1))
    standard = (features - mean) / scale
    within = np.cov(standard[:, 0] - standard[:, 1], rowvar=False)
    variances, axes = np.linalg.eigh(within)
    whitening = axes / np.sqrt(variances + _SHRINKAGE * variances.mean())
    _, principal = np.linalg.eigh(np.cov(standard.mean(axis=1) @ whitening, rowvar=False))
    return mean, whitening @ principal[:, -_WIDTH:] / scale[:, None]


def main():
    mean, projection = fit(gather())
    np.savez(PROJECTION, mean=mean, projection=(projection / np.abs(projection).max()).astype(np.float16))


if __name__ == "__main__":
    main()
