"""Runs the encoder and decoder graphs that convert.py makes."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from voicegame.asr.whisper.spectrum import HOP, log_mel
from voicegame.asr.whisper.token_vectors import TokenVectors
from voicegame.audio.samples import Samples
from voicegame.runtime.inference import open_session, usable_cores

THREADS = min(4, usable_cores())
END = 50257
PROMPT = (50258, 50259, 50359, 50363)  # Start, English, transcribe, no timestamps.
# Samples in one frame of the encoder: 20 ms.
ENCODER_HOP = 2 * HOP
# Frames of silence after the speech, for the adapted model.
TAIL_FRAMES = 6
# For the stock model, in frames: its whole input, the least that is encoded in full, the silence within
# that, and how many stand in for the rest.
_ALL_FRAMES, _DENSE_FRAMES, _MARGIN_FRAMES, _SPARSE_FRAMES = 1500, 150, 50, 50

Array = NDArray[np.float32]


@dataclass(frozen=True)
class Encoding:
    """An encoded utterance, and the decoder that can read it."""

    decoder: Any
    token_vectors: TokenVectors
    # What the decoder needs: each layer's keys and values, the attention bias, and the adapter's strength.
    inputs: dict[str, Array]
    # The encoder's own features, as copies by frames by width.
    frames: Array


class Network:
    """Whisper's encoder and decoder. The adapter is turned on or off for each utterance."""

    def __init__(self, folder: Path) -> None:
        self._decoder = open_session(folder / "decoder.onnx", threads=THREADS)
        self._encoder = open_session(folder / "encoder.onnx", threads=THREADS)
        shapes = {given.name: given.shape for given in self._decoder.get_inputs()}
        self._token_vectors = TokenVectors(folder, width=shapes["token_vectors"][-1])
        self._output_names = [output.name for output in self._encoder.get_outputs()]

    def encode(self, copies: Sequence[Samples]) -> Encoding:
        """Copies of one utterance, side by side. The adapter lets the encoder stop where the speech does."""
        frames = max(map(len, copies)) // ENCODER_HOP + TAIL_FRAMES
        return self._run(copies, np.arange(frames), np.zeros(frames, np.float32), adapter_strength=1.0)

    def encode_stock(self, speech: Samples) -> Encoding:
        """Stock Whisper expects thirty seconds, nearly all silent here.

        Only the first seconds are encoded in full. A few frames stand in for the rest, with extra weight.
        """
        dense = max(_DENSE_FRAMES, len(speech) // ENCODER_HOP + _MARGIN_FRAMES)
        sparse = np.linspace(dense, _ALL_FRAMES - 1, _SPARSE_FRAMES + 1)[1:]
        bias = np.zeros(dense + _SPARSE_FRAMES, np.float32)
        bias[dense:] = np.log((_ALL_FRAMES - dense) / _SPARSE_FRAMES) / 2
        return self._run([speech], np.concatenate([np.arange(dense), sparse]), bias, adapter_strength=0.0)

    def _run(
        self, copies: Sequence[Samples], positions: NDArray[Any], bias: Array, adapter_strength: float
    ) -> Encoding:
        shared = {"frame_bias": bias, "adapter_strength": np.array([adapter_strength], np.float32)}
        spectra = np.stack([log_mel(copy, 2 * len(positions)) for copy in copies])
        arrays = self._encoder.run(
            None, shared | {"spectra": spectra, "positions": positions.astype(np.int64)}
        )
        outputs = dict(zip(self._output_names, arrays, strict=True))
        frames = outputs.pop("frames")
        return Encoding(self._decoder, self._token_vectors, shared | outputs, frames)


class Tree:
    """The token sequences decoded so far for one utterance. Each node attends only to its own ancestors.

    Log-probabilities have a row for each node and a column for each token, averaged over the copies.
    """

    def __init__(self, encoding: Encoding) -> None:
        self._encoding = encoding
        self._past = {
            name.replace("sound", "past"): array[..., :0] if "_k" in name else array[:, :, :0]
            for name, array in encoding.inputs.items()
            if name.startswith("sound")
        }
        self._ancestors: list[list[int]] = []
        # The prompt's last node, and the log-probabilities of the first token of the text.
        self.root = len(PROMPT) - 1
        self.first = self._run(range(-1, self.root), PROMPT, [self.root])

    def grow(self, branches: Sequence[tuple[int, int]]) -> tuple[range, Array]:
        """Add each (parent, token). Gives the new nodes, and the log-probabilities of what follows them."""
        nodes = range(len(self._ancestors), len(self._ancestors) + len(branches))
        parents, tokens = zip(*branches, strict=True)
        return nodes, self._run(parents, tokens, range(len(branches)))

    def _run(self, parents: Sequence[int], tokens: Sequence[int], rows: Sequence[int]) -> Array:
        nodes = range(len(self._ancestors), len(self._ancestors) + len(parents))
        mask = np.full((len(nodes), nodes.stop), -1e9, np.float32)
        for row, parent in enumerate(parents):
            self._ancestors.append([*(self._ancestors[parent] if parent >= 0 else ()), nodes[row]])
            mask[row, self._ancestors[-1]] = 0
        new = {
            "token_vectors": np.stack([self._encoding.token_vectors(tokens)] * len(self._encoding.frames)),
            "rows": np.array(rows, np.int64),
            "depths": np.array([len(self._ancestors[node]) - 1 for node in nodes], np.int64),
            "mask": mask,
        }
        wanted = ["log_probabilities", *(name.replace("past", "grown") for name in self._past)]
        scores, *grown = self._encoding.decoder.run(wanted, self._encoding.inputs | self._past | new)
        self._past = dict(zip(self._past, grown, strict=True))
        return np.asarray(scores)
