"""Kokoro's vocoder, which takes nine tenths of the stock graph's time, built anew from its weights."""

import numpy as np

from voicegame.tts.kokoro.eight_bit import channels_first, channels_last, convolution
from voicegame.tts.kokoro.graph import Graph, attributes, floats, integers

_VOCODER = "/decoder/decoder/generator"
_BLOCKS = (*(f"noise_res.{number}" for number in range(2)), *(f"resblocks.{number}" for number in range(6)))
_PAIRS_A_BLOCK = 3
_EPSILON = 1e-5
# The standard deviation of the noise on each harmonic of the source, as in training.
_VOICED_NOISE, _UNVOICED_NOISE = 0.003, 0.1 / 3


def rewrite(graph: Graph) -> None:
    _restore_noise(graph)
    _replace_fourier_transform(graph)
    for block in _BLOCKS:
        _replace_block(graph, f"{_VOCODER}/{block}")


def snake(graph: Graph, angles: str) -> str:
    """The activation x + sin²x."""
    sines = graph.add("Sin", angles)
    return graph.add("Add", angles, graph.add("Mul", sines, sines))


def _restore_noise(graph: Graph) -> None:
    """The export left it out. Without it, the phases of an unvoiced sound are only rounding errors."""
    mix = graph[f"{_VOCODER}/m_source/l_linear/MatMul"]
    is_voiced = graph[f"{_VOCODER}/m_source/l_sin_gen/Greater"].output[0]
    source, gain = graph.add("MatMul", *mix.input), np.linalg.norm(graph.value(mix.input[1]))
    level = graph.add("Where", is_voiced, floats(gain * _VOICED_NOISE), floats(gain * _UNVOICED_NOISE))
    noise = graph.add("Mul", level, graph.add("RandomNormalLike", source, seed=1.0))
    graph.replace(mix, graph.add("Add", source, noise))


def _replace_fourier_transform(graph: Graph) -> None:
    """For a window of 20 samples, a convolution is many times faster."""
    _, hop, window, _ = graph[f"{_VOCODER}/STFT"].input
    basis = np.fft.rfft(np.diag(graph.value(window))).T
    padded = graph[f"{_VOCODER}/Pad"].output[0]
    # The phase is found by a division, which must never be 0 / 0.
    offset, strides = floats(np.full(len(basis), 1e-12)), [int(graph.value(hop))]
    for reader, kernel in (("Gather_4", basis.real), ("Gather_5", basis.imag)):
        part = graph.add("Conv", padded, floats(kernel[:, None]), offset, strides=strides)
        graph.replace(graph[f"{_VOCODER}/{reader}"], part)


def _replace_block(graph: Graph, block: str) -> None:
    frames = channels_last(graph, graph[f"{block}/Add_2"].input[1])
    for pair in range(_PAIRS_A_BLOCK):
        residual = _layer(graph, block, f"2.{pair}", _layer(graph, block, f"1.{pair}", frames))
        frames = graph.add("Add", frames, residual)
    graph.replace(graph[f"{block}/Add_8"], channels_first(graph, frames))


def _layer(graph: Graph, block: str, layer: str, frames: str) -> str:
    """Adaptive instance norm, Snake and a convolution. The norm and Snake's scale become one multiply-add."""
    add, stock = graph.add, graph[f"{block}/convs{layer}/Conv"]
    # The stock graph has x + sin²(alpha * x) / alpha.
    square = graph.maker(graph.maker(stock.input[0]).input[1]).input[1]
    alpha = graph.value(graph.maker(graph.maker(graph.maker(square).input[0]).input[0]).input[0]).ravel()
    gain, shift = (add("Flatten", graph[f"{block}/adain{layer}/{n}"].output[0]) for n in ("Add_1", "Slice_1"))

    mean = add("ReduceMean", frames, integers([0]))
    mean_square = add("ReduceMean", add("Mul", frames, frames), integers([0]))
    variance = add("Relu", add("Sub", mean_square, add("Mul", mean, mean)))
    gain = add("Div", gain, add("Sqrt", add("Add", variance, floats(_EPSILON))))
    shift = add("Sub", shift, add("Mul", mean, gain))
    angles = add("Add", add("Mul", frames, add("Mul", gain, alpha)), add("Mul", shift, alpha))
    # Dividing the weights by alpha would save this step, but leaves some channels too few of the 8 bits.
    activated = add("Mul", snake(graph, angles), 1 / alpha)
    kernel, bias = map(graph.value, stock.input[1:])
    return convolution(graph, activated, kernel, bias, attributes(stock)["dilations"][0])
