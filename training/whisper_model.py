"""Whisper in PyTorch, with frozen weights and a low-rank adapter (LoRA) that can be trained."""

import re

import numpy as np
import torch
from safetensors.torch import load_file
from torch.nn import functional

from training.hardware import DEVICE
from voicegame.asr.whisper.convert import HEAD_WIDTH, PROMPT_SCALE
from voicegame.asr.whisper.network import PROMPT


class AdaptedWhisper:
    """`adapter` holds the tensors to train, under the names that convert.py reads.

    The decoder's own layers have none: they hold the vocabulary, which the recordings barely sample.
    """

    def __init__(self, weights, adapter, rank=0):
        """It starts from a stored adapter, which is widened if its rank is lower."""
        self._weights = {
            name.removeprefix("model."): value.bfloat16()
            for name, value in load_file(weights, DEVICE).items()
        }
        self._layers = sum(bool(re.fullmatch(r"encoder.*fc1\.bias", name)) for name in self._weights)
        with np.load(adapter) as arrays:
            stored = {
                name: _widened(name, torch.tensor(array).float(), rank) for name, array in arrays.items()
            }
        self.adapter = {name: value.to(DEVICE).requires_grad_() for name, value in stored.items()}

    def encode(self, spectra):
        """What the decoder reads, and the features behind an utterance's embedding, as in convert.py."""
        x = spectra.bfloat16()
        for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
            x = functional.gelu(functional.conv1d(x, *self._pair(name), stride=stride, padding=1))
        x = x.transpose(1, 2).contiguous() + self._weights["encoder.embed_positions.weight"][: x.shape[2]]
        for number in range(self._layers):
            layer = f"encoder.layers.{number}"
            before, x = x, self._feed_forward(self._attend(x, f"{layer}.self_attn"), layer)
        x = self._norm(x, "encoder.layer_norm")
        return x, torch.cat([before, x], dim=2)

    def logits(self, encoded, tokens, wanted):
        """For the token after the prompt and after each of `tokens`, wherever `wanted` is true."""
        embeddings = self._weights["decoder.embed_tokens.weight"]
        prompt = embeddings[list(PROMPT)] + PROMPT_SCALE * self.adapter["decoder.prompt"].bfloat16()
        x = torch.cat([prompt.expand(len(tokens), -1, -1), embeddings[tokens]], dim=1)
        x = x + self._weights["decoder.embed_positions.weight"][: x.shape[1]]
        for number in range(self._layers):
            layer = f"decoder.layers.{number}"
            x = self._attend(x, f"{layer}.self_attn", is_causal=True)
            x = self._feed_forward(self._attend(x, f"{layer}.encoder_attn", encoded), layer)
        x = self._norm(x[:, len(PROMPT) - 1 :][wanted], "decoder.layer_norm")
        return functional.linear(x, embeddings)

    def _pair(self, name):
        return self._weights[f"{name}.weight"], self._weights.get(f"{name}.bias")

    def _norm(self, x, name):
        return functional.layer_norm(x, x.shape[-1:], *self._pair(name))

    def _linear(self, x, name):
        y = functional.linear(x, *self._pair(name))
        if f"{name}.down" not in self.adapter:
            return y
        low = (x @ self.adapter[f"{name}.down"].bfloat16()).flatten(0, 1)
        return torch.addmm(y.flatten(0, 1), low, self.adapter[f"{name}.up"].bfloat16()).view_as(y)

    def _attend(self, x, name, source=None, *, is_causal=False):
        y = self._norm(x, f"{name}_layer_norm")
        source = y if source is None else source
        queries, keys, values = (
            self._linear(value, f"{name}.{part}_proj").unflatten(2, (-1, HEAD_WIDTH)).transpose(1, 2)
            for part, value in (("q", y), ("k", source), ("v", source))
        )
        # On a CPU, this is much quicker to train than PyTorch's own attention.
        scores = queries * HEAD_WIDTH**-0.5 @ keys.transpose(2, 3)
        if is_causal:
            scores = scores + torch.full_like(scores[0, 0], -torch.inf).triu(1)
        y = scores.softmax(dim=3) @ values
        return x + self._linear(y.transpose(1, 2).flatten(2), f"{name}.out_proj")

    def _feed_forward(self, x, layer):
        y = functional.gelu(self._linear(self._norm(x, f"{layer}.final_layer_norm"), f"{layer}.fc1"))
        return x + self._linear(y, f"{layer}.fc2")


def _widened(name, value, rank):
    """New columns are random and new rows are zero, so that nothing changes yet."""
    if name.endswith("down"):
        return torch.cat(
            [value, torch.randn(len(value), max(0, rank - value.shape[1])) / len(value) ** 0.5], 1
        )
    return functional.pad(value, (0, 0, 0, max(0, rank - len(value)))) if name.endswith("up") else value
