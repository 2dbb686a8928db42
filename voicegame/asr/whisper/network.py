"""Running the two graphs that convert.py makes."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from voicegame.audio.samples import SPEECH_RATE, Samples

THREADS = min(4, os.cpu_count() or 1)
END = 50257
_EARLIER_TEXT, _NO_SPEECH = 50361, 50362
_PROMPT = (50258, 50259, 50359, 50363)  # Start, English, transcribe, no timestamps.
_HOP = 160
_WINDOW = 400
_POSITIONS = 1500
_NEAR_FRAMES = 150
_MARGIN_FRAMES = 50
_FAR_FRAMES = 50


class Network:
    def __init__(self, folder: Path) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = THREADS
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        options.log_severity_level = 3
        self._decoder, self._encoder = (
            onnxruntime.InferenceSession(str(folder / f"{name}.onnx"), options, ["CPUExecutionProvider"])
            for name in ("decoder", "encoder")
        )
        self._sound_names = [output.name for output in self._encoder.get_outputs()]

    def listen(self, copies: Sequence[Samples]) -> "Encoding":
        """Encode copies of one utterance side by side.

        Whisper was trained on thirty seconds, and nearly all of ours would be silence. So only the first
        seconds are encoded in full. A few frames spread over the rest stand in for it, with extra weight.
        """
        near = max(_NEAR_FRAMES, max(map(len, copies)) // (2 * _HOP) + _MARGIN_FRAMES)
        far = np.linspace(near, _POSITIONS - 1, _FAR_FRAMES + 1)[1:]
        positions = np.concatenate([np.arange(near), far]).astype(np.int64)
        bias = np.zeros(len(positions), np.float32)
        bias[near:] = np.log((_POSITIONS - near) / _FAR_FRAMES) / 2
        spectra = np.stack([_spectrum(copy, 2 * len(positions)) for copy in copies])
        arrays = self._encoder.run(None, {"spectra": spectra, "positions": positions, "frame_bias": bias})
        return Encoding(self._decoder, dict(zip(self._sound_names, arrays, strict=True)), bias)


@dataclass(frozen=True)
class Encoding:
    """An encoded utterance, and the decoder that can read it."""

    decoder: Any
    layers: dict[str, NDArray[np.float32]]
    frame_bias: NDArray[np.float32]


class Tree:
    """The texts tried so far for one utterance. Each node is a token, and sees only its own ancestors."""

    def __init__(self, sound: Encoding, hints: Sequence[Sequence[int]] = ()) -> None:
        """`hints` are texts of one length, one for each copy, that Whisper takes for what was said before."""
        self._decoder = sound.decoder
        self._sound = sound.layers | {"frame_bias": sound.frame_bias}
        self._past = {
            name.replace("sound", "past"): array[..., :0] if "_k" in name else array[:, :, :0]
            for name, array in sound.layers.items()
        }
        self._copies = len(sound.layers["sound_k0"])
        self._lines: list[list[int]] = []
        starts = [[_EARLIER_TEXT, *hint, *_PROMPT] for hint in hints] or [list(_PROMPT)] * self._copies
        self.root = len(starts[0]) - 1
        log_odds = self._run(range(-1, self.root), starts, [self.root + 1 - len(_PROMPT), self.root])
        self.no_speech = float(log_odds[:, 0, _NO_SPEECH].mean())
        self.first = log_odds[:, 1:]

    def grow(self, twigs: Sequence[tuple[int, int]]) -> tuple[range, NDArray[np.float32]]:
        """Add each (parent, token). Gives the new nodes, and for each copy the log odds of what follows."""
        nodes = range(len(self._lines), len(self._lines) + len(twigs))
        parents, tokens = zip(*twigs, strict=True)
        return nodes, self._run(parents, [tokens] * self._copies, range(len(twigs)))

    def _run(
        self, parents: Sequence[int], tokens: Sequence[Sequence[int]], rows: Sequence[int]
    ) -> NDArray[np.float32]:
        nodes = range(len(self._lines), len(self._lines) + len(parents))
        mask = np.full((len(nodes), nodes.stop), -1e9, np.float32)
        for row, parent in enumerate(parents):
            self._lines.append([*(self._lines[parent] if parent >= 0 else ()), nodes[row]])
            mask[row, self._lines[-1]] = 0
        new = {
            "tokens": np.array(tokens, np.int64),
            "rows": np.array(rows, np.int64),
            "depths": np.array([len(self._lines[node]) - 1 for node in nodes], np.int64),
            "mask": mask,
        }
        wanted = ["log_odds", *(name.replace("past", "grown") for name in self._past)]
        log_odds, *grown = self._decoder.run(wanted, self._sound | self._past | new)
        self._past = dict(zip(self._past, grown, strict=True))
        return np.asarray(log_odds)


def _spectrum(speech: Samples, frames: int) -> NDArray[np.float32]:
    """Whisper's log-mel spectrum, with silence after the speech."""
    padded = np.pad(speech, (_WINDOW // 2, _WINDOW))
    windows = np.lib.stride_tricks.sliding_window_view(padded, _WINDOW)[::_HOP][:frames]
    power = np.abs(np.fft.rfft(windows * np.hanning(_WINDOW + 1)[:-1])) ** 2
    # Not `@`, which would wake a pool of threads that spin while the encoder needs the cores.
    mel = np.einsum("mf,tf->mt", _mel_filters(), power.astype(np.float32))
    logs = np.log10(np.pad(mel, ((0, 0), (0, frames - len(windows)))) + 1e-10)
    return np.asarray((np.maximum(logs, logs.max() - 8) + 4) / 4, np.float32)


@cache
def _mel_filters() -> NDArray[np.float32]:
    """Eighty triangles on Slaney's scale, which is linear up to 1 kHz."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(SPEECH_RATE / 2 / 1000) / step, 82)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp((mels - 15) * step))
    bins = np.fft.rfftfreq(_WINDOW, 1 / SPEECH_RATE)
    corners = np.lib.stride_tricks.sliding_window_view(edges, 3)
    return np.array([np.interp(bins, at, [0, 2 / (at[2] - at[0]), 0]) for at in corners], np.float32)
