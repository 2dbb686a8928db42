"""Piper, the voice for small computers. It runs in a worker process."""

import json
from pathlib import Path

import numpy as np
from piper import PiperConfig
from piper.phoneme_ids import phonemes_to_ids

from voicegame.audio.samples import Samples
from voicegame.runtime.inference import usable_cores
from voicegame.tts.espeak import Espeak
from voicegame.tts.network import Network

# Durations are multiplied by this, because the voice's own pace is too fast for a small child.
_LENGTH_SCALE = 1.1


class Piper:
    """Renders text with a Piper model, as mono samples and their rate in Hz. Cancelled, it gives none."""

    def __init__(self, model: Path) -> None:
        self._config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
        # Half of the cores stay free for the recogniser. Optimising this graph would take three quarters of
        # the loading time, and make it no faster.
        self._network = Network(model, threads=min(4, max(1, usable_cores() // 2)), frugal=True)
        self._espeak = Espeak()
        self.cancel = self._network.cancel

    def render(self, text: str, speed: float) -> tuple[Samples | None, int]:
        config = self._config
        # All sentences are synthesised together, because one of a single word comes out garbled alone.
        if not (phonemes := self._espeak.phonemes(text, config.espeak_voice)):
            return np.zeros(0, np.float32), config.sample_rate
        ids = phonemes_to_ids(list(phonemes), config.phoneme_id_map)
        inputs = {
            "input": np.array([ids], np.int64),
            "input_lengths": np.array([len(ids)], np.int64),
            "scales": np.array([config.noise_scale, _LENGTH_SCALE / speed, config.noise_w_scale], np.float32),
        }
        return self._network.run(inputs), config.sample_rate
