"""Rewrites the stock Kokoro graph to run in under half of its time. Run it as a process: it takes 1 GB."""

import sys
from pathlib import Path

import numpy as np
import onnx

from voicegame.tts.kokoro import vocoder
from voicegame.tts.kokoro.eight_bit import channels_first, channels_last, convolution, quantised
from voicegame.tts.kokoro.graph import Graph, attributes

# In weights. Smaller layers take no time, and include the last ones, whose errors nothing would hide.
_SMALLEST_QUANTISED = 100_000


def tune(stock: Path, tuned: Path) -> None:
    graph = Graph(onnx.load(stock))
    vocoder.rewrite(graph)
    _quantise_convolutions(graph)
    _quantise_text_encoder(graph)
    # Weights in a file of their own are mapped into memory, where those in the graph would be copied.
    onnx.save(graph.model(), tuned, save_as_external_data=True, location=f"{tuned.stem}.weights")


def _quantise_convolutions(graph: Graph) -> None:
    for node in graph.nodes("Conv"):
        kernel = graph.value(node.input[1])
        if kernel.size >= _SMALLEST_QUANTISED and attributes(node)["strides"] == [1]:
            bias = graph.value(node.input[2]) if len(node.input) > 2 else np.zeros(len(kernel), np.float32)
            frames = convolution(graph, channels_last(graph, node.input[0]), kernel, bias)
            graph.replace(node, channels_first(graph, frames))


def _quantise_text_encoder(graph: Graph) -> None:
    """Its twelve layers share their weights."""
    shared: dict[str, list[str]] = {}
    for node in graph.nodes("MatMul"):
        tokens, weights = node.input
        if "/bert/" in node.name and graph.is_constant(weights):
            if weights not in shared:
                shared[weights] = [graph.constant(part) for part in quantised(graph.value(weights))]
            graph.replace(node, graph.add("DynamicQuantizeMatMul", tokens, *shared[weights]))


if __name__ == "__main__":
    tune(Path(sys.argv[1]), Path(sys.argv[2]))
