"""Trains the network that turns a word into a voice's vector: voicegame/asr/voices/embedding.onnx."""

import argparse
from collections import defaultdict
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn.functional import cross_entropy, normalize, one_hot

from training.onnx_export import export
from training.voice_data import ROOMS, backing, colour, load_pool, mixed, noise, pick, television
from voicegame.asr.voices import embedding
from voicegame.asr.voices.spectrum import BANDS

_WIDTH, _BATCH = 160, 96
# The additive-margin softmax's scale and margin.
_SCALE, _MARGIN = 24, 0.15


def _layer(inputs, outputs, size, stride=1, dilation=1):
    convolution = nn.Conv1d(inputs, outputs, size, stride, size // 2 * dilation, dilation)
    return nn.Sequential(convolution, nn.ReLU(), nn.BatchNorm1d(outputs))


class Network(nn.Module):
    """Convolutions over time, then a mean and a spread with learned weights for the rows."""

    def __init__(self):
        super().__init__()
        self.front = nn.Sequential(_layer(BANDS, _WIDTH, 3), _layer(_WIDTH, _WIDTH, 3, stride=2))
        self.blocks = nn.ModuleList(_layer(_WIDTH, _WIDTH, 3, dilation=dilation) for dilation in (1, 2))
        self.wide = _layer(_WIDTH, 2 * _WIDTH, 1)
        self.attention = nn.Sequential(nn.Conv1d(_WIDTH, 32, 1), nn.Tanh(), nn.Conv1d(32, 1, 1))
        self.back = nn.Sequential(
            nn.BatchNorm1d(4 * _WIDTH),
            nn.Dropout(0.1),
            nn.Linear(4 * _WIDTH, embedding.SIZE),
            nn.BatchNorm1d(embedding.SIZE, affine=False),
        )

    def forward(self, rows):
        state = self.front(rows.transpose(1, 2))
        for block in self.blocks:
            state = state + block(state)
        weights, state = self.attention(state).softmax(dim=2), self.wide(state)
        mean = (weights * state).sum(dim=2)
        spread = ((weights * state * state).sum(dim=2) - mean * mean).clamp(min=1e-4).sqrt()
        return self.back(torch.cat([mean, spread], dim=1))


class Examples:
    """Pieces of about a word, near or far, alone or over talk, music or noise. Actors have no labels."""

    def __init__(self, pool, rng):
        self._rng, self._pieces = rng, defaultdict(list)
        for kind in (pool.lines, pool.words):
            for (corpus, place), pieces in kind.items():
                if corpus != "actor":
                    self._pieces[corpus, kind is pool.words, place == "dry"] += pieces
        voices = sorted({piece.voice for pieces in self._pieces.values() for piece in pieces})
        self.labels = {voice: label for label, voice in enumerate(voices)}
        talk = [television(pool, 2000, room, rng)[0] for room in range(ROOMS) for _ in range(3)]
        talk[::2] = [sound + backing(pool, 2000, rng) * 10 ** rng.uniform(-1.8, -0.3) for sound in talk[::2]]
        self._talk, self._noise = np.stack(talk), np.stack([noise(200, rng) for _ in range(500)])
        self._colours = np.stack([colour(rng, rng.uniform(0, 2.5)) for _ in range(5000)])

    def batch(self):
        rng = self._rng
        rows = rng.integers(22, 48)
        voice, labels = np.zeros((_BATCH, rows, BANDS), np.float32), []
        for example, corpus in zip(
            voice, rng.choice(["child", "adult", "reader"], _BATCH, p=[0.5, 0.25, 0.25]), strict=True
        ):
            piece = pick(self._pieces[corpus, rng.random() < 0.15, rng.random() < 0.4], rng)
            tries = rng.integers(piece.rows, size=4)
            middle = tries[piece.power[tries].sum(axis=1).argmax()]
            start = middle - rng.integers(rows // 4, 3 * rows // 4)
            part = piece.power[max(0, start) : start + rows]
            example[max(0, -start) :][: len(part)] = part
            labels.append(self.labels[piece.voice])
        voice /= voice.sum(axis=2).mean(axis=1)[:, None, None]
        other = self._some(self._talk, rows, (-2.2, -0.6), 0.45) + self._some(
            self._noise, rows, (-4.5, -1.2), 0.6
        )
        power = mixed(voice, other, rng) * self._colours[rng.integers(len(self._colours), size=_BATCH), None]
        return torch.from_numpy(embedding.log_spectrum(power)), torch.tensor(labels)

    def _some(self, sounds, rows, bels, share):
        rng = self._rng
        spans = rng.integers(sounds.shape[1] - rows, size=(_BATCH, 1)) + np.arange(rows)
        gains = (10 ** rng.uniform(*bels, _BATCH) * (rng.random(_BATCH) < share)).astype(np.float32)
        return sounds[rng.integers(len(sounds), size=(_BATCH, 1)), spans] * gains[:, None, None]


def train(network, examples, steps):
    centres = nn.Parameter(0.1 * torch.randn(len(examples.labels), embedding.SIZE))
    optimiser = torch.optim.AdamW([*network.parameters(), centres], weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=steps, pct_start=0.08)
    losses = []
    for step in range(steps):
        rows, labels = examples.batch()
        cosines = normalize(network(rows)) @ normalize(centres).T
        margin = _MARGIN * min(1, 3 * step / steps) * one_hot(labels, len(centres))
        loss = cross_entropy(_SCALE * (cosines - margin), labels)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        losses.append([loss.item(), (cosines.argmax(dim=1) == labels).float().mean().item()])
        if step % 500 == 499:
            print(step + 1, "loss, accuracy:", np.mean(losses[-500:], axis=0).round(3), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cache", type=Path, help="a folder for the spectra and the checkpoint")
    parser.add_argument("--steps", type=int, default=6000)
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    network = Network()
    train(
        network, Examples(load_pool(options.cache / "voices.pickle"), np.random.default_rng(0)), options.steps
    )
    torch.save(network.state_dict(), options.cache / "speaker.pt")
    export(network, (torch.zeros(1, 40, BANDS),), embedding.WEIGHTS, ["rows"], ["vector"])


if __name__ == "__main__":
    main()
