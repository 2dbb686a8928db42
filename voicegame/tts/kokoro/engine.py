"""Speaking with Kokoro. It runs in a worker process."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from voicegame.audio.samples import Samples
from voicegame.engine.character import Blend
from voicegame.tts.espeak import Espeak
from voicegame.tts.kokoro.phonemes import AMERICAN, BRITISH, IDS, in_kokoros_symbols
from voicegame.tts.network import Network

RATE = 24_000
# The voices' own pace is too fast for a small child.
_PACE = 0.95
# A voice has one style for each length of text, up to this many phonemes.
_MOST_PHONEMES = 510


class Kokoro:
    """Renders text as mono samples and their rate in Hz. Cancelled, it gives none."""

    def __init__(self, graph: Path, voices: Path, threads: int) -> None:
        self._voices = voices.absolute()
        self._network = Network(graph, threads=threads, frugal=False)
        self._espeak = Espeak()
        self.cancel = self._network.cancel

    def render(self, text: str, speed: float, blend: Blend) -> tuple[Samples | None, int]:
        inputs = self.inputs(text, speed, blend)
        return self._network.run(inputs) if inputs else np.zeros(0, np.float32), RATE

    def inputs(self, text: str, speed: float, blend: Blend) -> dict[str, NDArray[Any]]:
        """For the stock graph or the tuned one. Empty if there is nothing to say."""
        # The first letter of a voice's name is its language.
        accent = BRITISH if blend.voices[0][0].startswith("b") else AMERICAN
        symbols = in_kokoros_symbols(self._espeak.phonemes(text, accent), accent)
        if not (ids := [IDS[symbol] for symbol in symbols if symbol in IDS][:_MOST_PHONEMES]):
            return {}
        names, weights = zip(*blend.voices, strict=True)
        styles = [np.fromfile(self._voices / f"{name}.bin", "<f4") for name in names]
        style = np.average(styles, axis=0, weights=weights).reshape(_MOST_PHONEMES, 1, -1)[len(ids) - 1]
        return {
            "input_ids": np.array([[0, *ids, 0]], np.int64),
            "style": style.astype(np.float32),
            "speed": np.array([_PACE * blend.pace * speed], np.float32),
        }
