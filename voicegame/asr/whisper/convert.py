"""Whisper's published weights as two small ONNX graphs with 8-bit matrices.

Run once, as `python -m voicegame.asr.whisper.convert SOURCE ADAPTER FOLDER`, in a process of its own so
that the game never holds the full weights.

Unlike a stock export, the encoder takes any subset of Whisper's 1,500 positions, and the decoder takes a
tree of tokens under a mask, so that many hypotheses share one pass. The adapter stays apart from the
matrices, so that the input `adapter_strength` can turn it off.
"""

import json
import sys
from itertools import count
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open

from voicegame.asr.whisper.network import END, PROMPT
from voicegame.asr.whisper.token_vectors import write_token_vectors

HEAD_WIDTH = 64
# The adapter's prompt is stored at ten times its size, which suits its learning rate.
PROMPT_SCALE = 0.1
_QUANTISED_PEAK = 63  # Not 127: the sums would overflow on processors without VNNI instructions.
_PAGE_BYTES = 1 << 16  # ONNX Runtime maps a tensor into memory only if it starts on a page.


class _Graph:
    """Nodes are named as they are added, and large tensors go straight to a file beside the graph."""

    def __init__(self, source: Path, adapter: Path, data: BinaryIO) -> None:
        self._source, self._data = source, data
        self._names = (f"t{number}" for number in count())
        self._nodes: list[onnx.NodeProto] = []
        self._tensors: list[TensorProto] = []
        self._inputs: list[onnx.ValueInfoProto] = []
        self._outputs: list[onnx.ValueInfoProto] = []
        with safe_open(source, "np") as file:
            self._known = set(file.keys())
        with np.load(adapter) as arrays:
            self.adapter = {name: array.astype(np.float32) for name, array in arrays.items()}
        self.adapter_strength = self.input("adapter_strength", 1)
        self.width = len(self.weight("encoder.layer_norm.bias"))

    def weight(self, name: str) -> NDArray[np.float32]:
        with safe_open(self._source, "np") as file:  # Closed each time, or the pages read stay in memory.
            return np.asarray(file.get_tensor(f"model.{name}"), np.float32)

    def layers(self, side: str) -> list[str]:
        return [f"{side}.layers.{n}" for n in range(64) if f"model.{side}.layers.{n}.fc1.bias" in self._known]

    def input(self, name: str, *shape: int | str, kind: int = TensorProto.FLOAT) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def output(self, name: str, value: str) -> None:
        self._nodes.append(helper.make_node("Identity", [value], [name]))
        self._outputs.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, None))

    def op(self, kind: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        name = next(self._names)
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        self._nodes.append(helper.make_node(kind, names, [name], **attributes))
        return name

    def norm(self, x: str, name: str) -> str:
        return self.op("LayerNormalization", x, self.weight(f"{name}.weight"), self.weight(f"{name}.bias"))

    def gelu(self, x: str) -> str:
        return self.op("Gelu", x, domain="com.microsoft")

    def linear(self, x: str, name: str, gain: float = 1.0) -> str:
        weight = self.weight(f"{name}.weight")
        scale = np.maximum(np.abs(weight).max(axis=1), 1e-8) / _QUANTISED_PEAK
        weight /= scale[:, None]
        steps = np.rint(weight, out=weight).astype(np.int8).T
        # Each row is scaled alone, or one outlier would coarsen all of them.
        peak = self.op("ReduceMax", self.op("Abs", x), axes=[-1])
        scaled = self.op("Div", x, peak)
        y = self.op("DynamicQuantizeMatMul", scaled, steps, scale * np.float32(gain), domain="com.microsoft")
        y = self.op("Mul", y, peak)
        if f"{name}.down" in self.adapter:
            low_rank = self.op(
                "Mul", self.op("MatMul", x, self.adapter[f"{name}.down"]), self.adapter_strength
            )
            y = self.op("Add", y, self.op("MatMul", low_rank, self.adapter[f"{name}.up"] * np.float32(gain)))
        if f"model.{name}.bias" not in self._known:
            return y
        return self.op("Add", y, self.weight(f"{name}.bias") * np.float32(gain))

    def heads(self, x: str, attention: str, part: str) -> str:
        """Queries, keys or values (`q`, `k`, `v`) for each head. Keys come transposed, ready to multiply."""
        y = self.linear(x, f"{attention}.{part}_proj", HEAD_WIDTH**-0.5 if part == "q" else 1.0)
        y = self.op("Reshape", y, np.array([0, 0, -1, HEAD_WIDTH], np.int64))
        return self.op("Transpose", y, perm=[0, 2, 3, 1] if part == "k" else [0, 2, 1, 3])

    def attend(self, x: str, attention: str, queries: str, keys: str, values: str, bias: str) -> str:
        shares = self.op("Softmax", self.op("Add", self.op("MatMul", queries, keys), bias), axis=-1)
        y = self.op("Transpose", self.op("MatMul", shares, values), perm=[0, 2, 1, 3])
        y = self.op("Reshape", y, np.array([0, 0, -1], np.int64))
        return self.op("Add", x, self.linear(y, f"{attention}.out_proj"))

    def feed_forward(self, x: str, layer: str) -> str:
        y = self.gelu(self.linear(self.norm(x, f"{layer}.final_layer_norm"), f"{layer}.fc1"))
        return self.op("Add", x, self.linear(y, f"{layer}.fc2"))

    def serialised(self) -> bytes:
        graph = helper.make_graph(self._nodes, "whisper", self._inputs, self._outputs, self._tensors)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        return bytes(helper.make_model(graph, opset_imports=opsets, ir_version=8).SerializeToString())

    def _constant(self, array: NDArray[Any]) -> str:
        name = next(self._names)
        if array.nbytes < _PAGE_BYTES:
            self._tensors.append(numpy_helper.from_array(array, name))
            return name
        kind = helper.np_dtype_to_tensor_dtype(array.dtype)
        tensor = TensorProto(name=name, dims=array.shape, data_type=kind, data_location=TensorProto.EXTERNAL)
        self._data.write(bytes(-self._data.tell() % _PAGE_BYTES))
        place = {"location": Path(self._data.name).name, "offset": self._data.tell(), "length": array.nbytes}
        for key, value in place.items():
            tensor.external_data.add(key=key, value=str(value))
        self._data.write(array.tobytes())
        self._tensors.append(tensor)
        return name


def _encoder(graph: _Graph) -> None:
    """From spectra to frame features, and to the keys and values that each decoder layer attends to."""
    x = graph.input("spectra", "copies", 80, "spectrum_frames")
    positions = graph.input("positions", "frames", kind=TensorProto.INT64)
    frame_bias = graph.input("frame_bias", "frames")
    for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
        weights = graph.weight(f"{name}.weight"), graph.weight(f"{name}.bias")
        x = graph.gelu(graph.op("Conv", x, *weights, pads=[1, 1], strides=[stride]))
    places = graph.op("Gather", graph.weight("encoder.embed_positions.weight"), positions)
    x = graph.op("Add", graph.op("Transpose", x, perm=[0, 2, 1]), places)
    outputs = []
    for layer in graph.layers("encoder"):
        attention = f"{layer}.self_attn"
        y = graph.norm(x, f"{attention}_layer_norm")
        queries, keys, values = (graph.heads(y, attention, part) for part in "qkv")
        x = graph.feed_forward(graph.attend(x, attention, queries, keys, values, frame_bias), layer)
        outputs.append(x)
    x = graph.norm(x, "encoder.layer_norm")
    # The last two layers tell one word from another best.
    graph.output("frames", graph.op("Concat", outputs[-2], x, axis=2))
    for number, layer in enumerate(graph.layers("decoder")):
        for part in "kv":
            graph.output(f"sound_{part}{number}", graph.heads(x, f"{layer}.encoder_attn", part))


def _decoder(graph: _Graph) -> None:
    """From new tokens to the log-probabilities of what follows those in `rows`, and the grown cache."""
    heads = graph.width // HEAD_WIDTH
    words = graph.input("token_vectors", "copies", "new", graph.width)
    depths = graph.input("depths", "new", kind=TensorProto.INT64)
    mask = graph.input("mask", "new", "all")
    frame_bias = graph.input("frame_bias", "frames")
    places = graph.op("Gather", graph.weight("decoder.embed_positions.weight"), depths)
    x = graph.op("Add", words, places)
    # The adapter also shifts the prompt's embeddings. Every later token gets the row of zeros.
    shifts = np.pad(PROMPT_SCALE * graph.adapter["decoder.prompt"], ((0, 1), (0, 0)))
    shift = graph.op("Gather", shifts, graph.op("Min", depths, np.array(len(PROMPT), np.int64)))
    x = graph.op("Add", x, graph.op("Mul", shift, graph.adapter_strength))
    for number, layer in enumerate(graph.layers("decoder")):
        attention = f"{layer}.self_attn"
        y = graph.norm(x, f"{attention}_layer_norm")
        keys = graph.input(f"past_k{number}", "copies", heads, HEAD_WIDTH, "past")
        values = graph.input(f"past_v{number}", "copies", heads, "past", HEAD_WIDTH)
        keys = graph.op("Concat", keys, graph.heads(y, attention, "k"), axis=3)
        values = graph.op("Concat", values, graph.heads(y, attention, "v"), axis=2)
        graph.output(f"grown_k{number}", keys)
        graph.output(f"grown_v{number}", values)
        x = graph.attend(x, attention, graph.heads(y, attention, "q"), keys, values, mask)

        attention = f"{layer}.encoder_attn"
        queries = graph.heads(graph.norm(x, f"{attention}_layer_norm"), attention, "q")
        keys = graph.input(f"sound_k{number}", "copies", heads, HEAD_WIDTH, "frames")
        values = graph.input(f"sound_v{number}", "copies", heads, "frames", HEAD_WIDTH)
        x = graph.feed_forward(graph.attend(x, attention, queries, keys, values, frame_bias), layer)
    x = graph.op("Gather", x, graph.input("rows", "wanted", kind=TensorProto.INT64), axis=1)
    logits = graph.linear(graph.norm(x, "decoder.layer_norm"), "decoder.embed_tokens")
    each_copy = graph.op("LogSoftmax", logits, axis=-1)
    graph.output("log_probabilities", graph.op("ReduceMean", each_copy, axes=[0], keepdims=0))


def _tokens(source: Path) -> list[bytes]:
    """The bytes of each text token. The file writes unprintable bytes as letters from U+0100 on."""
    printable = [*range(33, 127), *range(161, 173), *range(174, 256)]
    others = [byte for byte in range(256) if byte not in printable]
    byte_of = {chr(byte): byte for byte in printable} | {chr(256 + n): byte for n, byte in enumerate(others)}
    numbers = json.loads((source / "tokenizer.json").read_bytes())["model"]["vocab"]
    return [bytes(map(byte_of.__getitem__, token)) for token in sorted(numbers, key=numbers.get)[:END]]


def convert(source: Path, adapter: Path, folder: Path) -> None:
    for name, build in (("encoder", _encoder), ("decoder", _decoder)):
        with (folder / f"{name}.data").open("wb") as data:
            graph = _Graph(source / "model.safetensors", adapter, data)
            build(graph)
        (folder / f"{name}.onnx").write_bytes(graph.serialised())
    write_token_vectors(folder, graph.weight("decoder.embed_tokens.weight"))
    (folder / "tokens.txt").write_text("\n".join(token.hex() for token in _tokens(source)), "ascii")


if __name__ == "__main__":
    try:
        convert(*map(Path, sys.argv[1:]))
    except OSError as error:
        print(error.errno)
        raise
