"""Saves the network as 8-bit ONNX, with all else that the game needs in order to use it."""

import json
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn

from voicegame.language.tokens import TRIGRAMS


class _Calibrated(nn.Module):
    def __init__(self, network: nn.Module, temperature: float) -> None:
        super().__init__()
        self.network, self.temperature = network, temperature

    def forward(self, pieces: Tensor, trigrams: Tensor) -> tuple[Tensor, Tensor]:
        meaning, names = self.network(pieces, trigrams)
        return (meaning / self.temperature).softmax(1), names


def export(network: nn.Module, temperature: float, lists: Mapping[str, Sequence[str]], path: Path) -> None:
    pieces = torch.full((1, 5), len(lists["pieces"]) - 1)
    with tempfile.TemporaryDirectory() as folder:
        full = Path(folder, "full.onnx")
        torch.onnx.export(
            _Calibrated(network, temperature).eval(),
            (pieces, torch.zeros(1, 5, TRIGRAMS, dtype=torch.int64)),
            full,
            input_names=["pieces", "trigrams"],
            output_names=["chances", "tags"],
            dynamic_axes={name: {1: "length"} for name in ("pieces", "trigrams", "tags")},
            opset_version=17,
            dynamo=False,
        )
        # Seven bits of range, because processors without VNNI overflow at eight.
        quantize_dynamic(
            full, path, ["MatMul", "Gather"], per_channel=True, reduce_range=True, weight_type=QuantType.QInt8
        )
    model = onnx.load(path)
    onnx.helper.set_model_props(model, {name: json.dumps(list(items)) for name, items in lists.items()})
    onnx.save(model, path)
