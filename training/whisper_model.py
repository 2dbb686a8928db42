"""Whisper in PyTorch, with frozen weights and a low-rank adapter (LoRA) that can be trained."""

import re

import torch
from safetensors.torch import load_file
from torch.nn import functional

from voicegame.asr.whisper.convert import HEAD_WIDTH, PROMPT_SCALE
from voicegame.asr.whisper.network import PROMPT

_RANK = 12
# The decoder's own layers stay as they are: they hold the vocabulary, which the recordings barely sample.
_ADAPTED = re.compile(r"(encoder\.layers.*(_proj|fc\d)|decoder.*encoder_attn\..*_proj)\.weight")


class AdaptedWhisper:
    """`adapter` holds the tensors to train, under the names that convert.py reads."""

    def __init__(self, path):
        self._weights = {name.removeprefix("model."): value for name, value in load_file(path).items()}
        self._layers = sum(bool(re.fullmatch(r"encoder.*fc1\.bias", name)) for name in self._weights)
        width = len(self._weights["encoder.layer_norm.bias"])
        self.adapter = {"decoder.prompt": torch.zeros(len(PROMPT), width)}
        for name in sorted(filter(_ADAPTED.fullmatch, self._weights)):
            outputs, inputs = self._weights[name].shape
            self.adapter[name.replace("weight", "down")] = torch.randn(inputs, _RANK) / inputs**0.5
            self.adapter[name.replace("weight", "up")] = torch.zeros(_RANK, outputs)
        for value in self.adapter.values():
            value.requires_grad_()

    def encode(self, spectra):
        x = spectra
        for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
            x = functional.gelu(functional.conv1d(x, *self._pair(name), stride=stride, padding=1))
        x = x.transpose(1, 2) + self._weights["encoder.embed_positions.weight"][: x.shape[2]]
        for number in range(self._layers):
            layer = f"encoder.layers.{number}"
            x = self._feed_forward(self._attend(x, f"{layer}.self_attn"), layer)
        return self._norm(x, "encoder.layer_norm")

    def logits(self, encoded, tokens, wanted):
        """For the token after the prompt and after each of `tokens`, wherever `wanted` is true."""
        embeddings = self._weights["decoder.embed_tokens.weight"]
        prompt = embeddings[list(PROMPT)] + PROMPT_SCALE * self.adapter["decoder.prompt"]
        x = torch.cat([prompt.expand(len(tokens), -1, -1), embeddings[tokens]], dim=1)
        x = x + self._weights["decoder.embed_positions.weight"][: x.shape[1]]
        for number in range(self._layers):
            layer = f"decoder.layers.{number}"
            x = self._attend(x, f"{layer}.self_attn", is_causal=True)
            x = self._feed_forward(self._attend(x, f"{layer}.encoder_attn", encoded), layer)
        return self._norm(x[:, len(PROMPT) - 1 :][wanted], "decoder.layer_norm") @ embeddings.T

    def _pair(self, name):
        return self._weights[f"{name}.weight"], self._weights.get(f"{name}.bias")

    def _norm(self, x, name):
        return functional.layer_norm(x, x.shape[-1:], *self._pair(name))

    def _linear(self, x, name):
        y = functional.linear(x, *self._pair(name))
        if f"{name}.down" not in self.adapter:
            return y
        low = (x @ self.adapter[f"{name}.down"]).flatten(0, 1)
        return torch.addmm(y.flatten(0, 1), low, self.adapter[f"{name}.up"]).view_as(y)

    def _attend(self, x, name, source=None, *, is_causal=False):
        y = self._norm(x, f"{name}_layer_norm")
        source = y if source is None else source
        heads = (
            self._linear(value, f"{name}.{part}_proj").unflatten(2, (-1, HEAD_WIDTH)).transpose(1, 2)
            for part, value in (("q", y), ("k", source), ("v", source))
        )
        y = functional.scaled_dot_product_attention(*heads, is_causal=is_causal)
        return x + self._linear(y.transpose(1, 2).flatten(2), f"{name}.out_proj")

    def _feed_forward(self, x, layer):
        y = functional.gelu(self._linear(self._norm(x, f"{layer}.final_layer_norm"), f"{layer}.fc1"))
        return x + self._linear(y, f"{layer}.fc2")
