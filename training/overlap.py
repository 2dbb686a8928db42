"""Trains the network that hears two voices at once: voicegame/asr/voices/overlap.onnx."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from training.onnx_export import export
from training.overlap_examples import Examples
from voicegame.asr.voices import overlap

_BATCH = 32
# The learning rate rises and falls once in each round of so many steps.
_ROUNDS = (3500, 5000)


def _layer(inputs: int, outputs: int, size: tuple[int, int], stride: tuple[int, int]) -> nn.Module:
    convolution = nn.Conv2d(inputs, outputs, size, stride, (size[0] // 2, size[1] // 2), bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU())


class Network(nn.Module):
    """Convolutions over time and pitch, then over time alone, then a mean with learned weights."""

    def __init__(self) -> None:
        super().__init__()
        self.pitches = nn.Sequential(
            _layer(len(overlap.MULTIPLES), 32, (1, 3), (1, 2)),
            _layer(32, 32, (3, 3), (2, 1)),
            _layer(32, 48, (3, 5), (1, 3)),
            _layer(48, 64, (1, 5), (1, 2)),
        )
        self.times = nn.Sequential(_layer(128, 96, (3, 1), (1, 1)), _layer(96, 96, (3, 1), (1, 1)))
        self.rating = nn.Conv2d(96, 2, 1)

    def forward(self, rows: Tensor) -> Tensor:
        state = self.pitches(rows.permute(0, 3, 1, 2))
        state = torch.cat([state.mean(dim=3, keepdim=True), state.amax(dim=3, keepdim=True)], dim=1)
        odds, weights = self.rating(self.times(state))[..., 0].unbind(dim=1)
        return (odds * weights.softmax(dim=1)).sum(dim=1)


def train(network: Network, examples: Examples, steps: int) -> None:
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, total_steps=steps, pct_start=0.08)
    labels, losses = [place % 2 == 1 for place in range(_BATCH)], []
    for step in range(steps):
        rows = np.stack([overlap.overtones(examples.example(two=two)) for two in labels])
        odds = network(torch.from_numpy(rows))
        loss = binary_cross_entropy_with_logits(odds, torch.tensor(labels, dtype=torch.float32))
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if step % 500 == 499:
            print(step + 1, "loss:", round(np.mean(losses[-500:]), 3), flush=True)


def save(network: Network) -> None:
    example = torch.zeros(1, 40, len(overlap.PITCHES), len(overlap.MULTIPLES))
    export(network, (example,), overlap.WEIGHTS, ["rows"], ["odds"])


def main() -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    network, examples = Network().to(memory_format=torch.channels_last), Examples(np.random.default_rng(0))
    for steps in _ROUNDS:
        train(network, examples, steps)
    save(network)


if __name__ == "__main__":
    main()
