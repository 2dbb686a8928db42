"""An utterance as a short vector that depends on the voice. training/speaker.py makes the weights."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from voicegame.asr.voices.spectrum import WINDOW, Floats, mel_power
from voicegame.asr.voices.voiceprint import VoiceVector
from voicegame.runtime.inference import open_session

WEIGHTS = Path(__file__).with_name("embedding.onnx")
SIZE = 96


def embed(speech: Floats) -> VoiceVector:
    """`SIZE` bytes, from features that are averaged over the utterance, so no order of sounds is kept."""
    power = mel_power(np.pad(speech, (0, max(0, 4 * WINDOW - len(speech)))))
    (vectors,) = _session().run(None, {"rows": log_spectrum(power)[None]})
    return tuple(map(round, (vectors[0] * 127 / max(np.abs(vectors).max(), 1e-9)).tolist()))


def log_spectrum(power: Floats) -> Floats:
    """The network's input, relative to the loudest row so that gain has no effect."""
    loudest = power.sum(axis=-1, keepdims=True).max(axis=-2, keepdims=True) + 1e-12
    return np.asarray(np.log10(power / loudest + 1e-6) / 1.5 + 2.5, np.float32)


@cache
def _session() -> Any:
    return open_session(WEIGHTS, threads=1)
