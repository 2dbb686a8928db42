"""Layers that multiply 8-bit numbers. Activations are quantised as they come, so nothing is calibrated."""

import numpy as np
from numpy.typing import NDArray

from voicegame.tts.kokoro.graph import Graph, floats, integers

# An x86 processor without VNNI adds two products in 16 bits. Weights up to 64 cannot overflow that.
LARGEST_WEIGHT = 64


def quantised(weights: NDArray[np.float32]) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """The weights, and a scale for each column."""
    scales = np.maximum(np.abs(weights).max(axis=-2), 1e-12) / LARGEST_WEIGHT
    return np.round(weights / scales[..., None, :]).astype(np.int8), floats(scales)


def channels_last(graph: Graph, stock: str) -> str:
    """From (1, channel, time) to (time, channel)."""
    return graph.add("Transpose", graph.add("Squeeze", stock, integers([0])), perm=[1, 0])


def channels_first(graph: Graph, frames: str) -> str:
    return graph.add("Unsqueeze", graph.add("Transpose", frames, perm=[1, 0]), integers([0]))


def convolution(
    graph: Graph, frames: str, kernel: NDArray[np.float32], bias: NDArray[np.float32], dilation: int = 1
) -> str:
    """As one matrix product, because the 8-bit convolution operators would also round the result.

    `frames` and the result are (time, channel), and as long as each other. `kernel` is (out, in, tap).
    """
    outputs, _, taps = kernel.shape
    rows, scale, zero = graph.add_with_outputs(3, "DynamicQuantizeLinear", frames)
    if taps > 1:
        length = graph.add("Squeeze", graph.add("Shape", frames, end=1))
        times = graph.add("Unsqueeze", graph.add("Range", integers(0), length, integers(1)), integers([1]))
        margin = dilation * (taps // 2)
        padded = graph.add("Pad", rows, integers([margin, 0, margin, 0]), zero)
        windows = graph.add("Gather", padded, graph.add("Add", times, integers(dilation * np.arange(taps))))
        rows = graph.add("Flatten", windows)
    weights, scales = quantised(kernel.transpose(2, 1, 0).reshape(-1, outputs))
    return graph.add("MatMulIntegerToFloat", rows, weights, scale, scales, zero, "", bias)
