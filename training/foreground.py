"""Trains the network that finds a near voice inside other talk: voicegame/asr/voices/foreground.onnx."""

import argparse
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from training.onnx_export import export
from training.voice_data import (
    ROOMS,
    ROWS_A_SECOND,
    backing,
    colour,
    load_pool,
    mixed,
    noise,
    pick,
    television,
)
from voicegame.asr.voices import foreground
from voicegame.asr.voices.foreground import INPUTS, LOOK_AHEAD, Normaliser
from voicegame.asr.voices.spectrum import BANDS

_WIDTH = 128
# A scene is this many chunks of so many frames. The network's state carries over between chunks.
_CHUNKS, _CHUNK = 4, 110
_ROWS = 2 * (_CHUNKS * _CHUNK + LOOK_AHEAD)
_BATCH = 24


class Network(nn.Module):
    def __init__(self):
        super().__init__()
        self.front = nn.Linear((LOOK_AHEAD + 1) * INPUTS, _WIDTH)
        self.norm = nn.LayerNorm(_WIDTH)
        self.memory = nn.LSTM(_WIDTH, _WIDTH, batch_first=True)
        self.middle = nn.Linear(2 * _WIDTH + INPUTS, 160)
        self.back = nn.Linear(160, 2 + 2 * BANDS)

    def forward(self, frames, hidden, cell):
        """Log odds for all frames but the last `LOOK_AHEAD`: a near voice, other talk, and the mask."""
        count = frames.shape[1] - LOOK_AHEAD
        stacked = torch.cat([frames[:, ahead : ahead + count] for ahead in range(LOOK_AHEAD + 1)], dim=2)
        local = self.norm(self.front(stacked)).relu()
        remembered, (hidden, cell) = self.memory(local, (hidden, cell))
        return (
            self.back(self.middle(torch.cat([local, remembered, frames[:, :count]], dim=2)).relu()),
            hidden,
            cell,
        )


def scene(pool, rng):
    """The network's input, and for each frame the targets: near voice, other talk and the mask."""
    room, has_television = rng.integers(ROOMS), rng.random() < 0.72
    talk, near = np.zeros((2, _ROWS), np.float32)
    other, voice = np.zeros((2, _ROWS + 600, BANDS), np.float32)
    other, start, stop = other[:_ROWS], 0, _ROWS
    if has_television:
        sound, first = television(pool, _ROWS, pick([room] * 8 + ["near", "dry"], rng), rng)
        # A recording may begin in mid-sentence, and a television may be turned on or off.
        sound, first = (
            (sound, first) if rng.random() < 0.5 else (np.roll(sound, -first - rng.integers(60), 0), 0)
        )
        start = rng.integers(_ROWS // 2) if rng.random() < 0.12 else 0
        stop = rng.integers(start + 200, _ROWS) if rng.random() < 0.12 else _ROWS
        if rng.random() < 0.5:
            sound = mixed(sound, backing(pool, _ROWS, rng) * 10 ** rng.uniform(-1.8, -0.2), rng)
        other[start:stop] = sound[: stop - start] * _unit(colour(rng, 2.5), sound)
        talk[start + first : stop + 120] = 1
    elif rng.random() < 0.45:
        other = _household(pool, rng) * 10 ** rng.uniform(-1.5, 0.2)

    corpus = rng.choice(["child", "adult", "reader", "actor"], p=[0.7, 0.12, 0.1, 0.08])
    place = rng.choice(3, p=[0.35, 0.3, 0.35])
    gain = 10 ** rng.uniform(0.35 if corpus == "child" else 0.7, 1.6)
    at = rng.integers(0, 20 if rng.random() < 0.2 else 300) if rng.random() < 0.82 else _ROWS
    while at < _ROWS:
        # Answers are short. A grown-up's whole sentences are other talk, however near.
        whole = corpus == "child" and rng.random() < (0.05 if has_television else 0.25)
        piece = pick((pool.lines if whole else pool.words)[corpus, ("dry", "near", room)[place]], rng)
        voice[at : at + len(piece.power)] += piece.power * gain * 10 ** rng.normal(0, 0.1)
        near[at : at + piece.rows] = 1
        at += piece.rows + round(
            ROWS_A_SECOND * (rng.uniform(0.1, 1) if rng.random() < 0.2 else rng.uniform(1, 6))
        )
    voice = voice[:_ROWS] * _unit(colour(rng, 1.5), voice)

    microphone = colour(rng, 1.5)
    voice, other = voice * microphone, other * microphone
    if rng.random() < 0.8:
        other = other + noise(_ROWS, rng) * 10 ** rng.uniform(-5, -1.3)
    if rng.random() < 0.5:
        voice[:16] = other[:16] = near[:16] = talk[:16] = 0
    if rng.random() < 0.2:
        # While the game speaks, the echo filter may pass nothing.
        gap = slice(at := rng.integers(_ROWS), at + rng.integers(20, 200))
        voice[gap] = other[gap] = near[gap] = 0
    frames = Normaliser()(mixed(voice, other, rng) * np.float32(10 ** rng.uniform(-2, 1)))
    mask = np.sqrt(voice / (voice + other + 1e-9)).reshape(-1, 2 * BANDS)
    return frames, np.column_stack([near[1::2], talk[1::2], mask]).astype(np.float32)


def _unit(gains, power):
    """The same colour, scaled so that it leaves this sound's level as it is."""
    spectrum = power.sum(axis=0) + 1e-9
    return gains * spectrum.sum() / (spectrum @ gains)


def _household(pool, rng):
    """Sound that is no talk: music, steady noise, or knocks."""
    kind = rng.integers(3)
    if kind == 0:
        return backing(pool, _ROWS, rng)
    if kind == 1:
        return noise(_ROWS, rng)
    knocks = (rng.random(_ROWS) < rng.uniform(0.005, 0.08)) * rng.uniform(1, 8, _ROWS)
    envelope = np.convolve(knocks, np.exp(-np.arange(60) / rng.uniform(1, 12)))[:_ROWS]
    return noise(_ROWS, rng) * envelope[:, None].astype(np.float32)


def train(network, pool, steps, rate):
    rng = np.random.default_rng(steps)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, total_steps=steps, pct_start=0.08)
    losses = []
    for step in range(steps):
        if step % _CHUNKS == 0:
            frames, targets = (
                torch.from_numpy(np.stack(part))
                for part in zip(*(scene(pool, rng) for _ in range(_BATCH)), strict=True)
            )
            fresh = torch.zeros(1, _BATCH, _WIDTH)
            if step == 0:
                hidden = cell = fresh
            # A few start from the last scene's state, as after hours of listening.
            carried = (torch.rand(1, _BATCH, 1) < 0.15) & (targets[:, 40, 1] > 0)[None, :, None]
            hidden, cell = hidden * carried, cell * carried
        first = step % _CHUNKS * _CHUNK
        wanted = targets[:, first : first + _CHUNK]
        odds, hidden, cell = network(frames[:, first : first + _CHUNK + LOOK_AHEAD], hidden, cell)
        hidden, cell = hidden.detach(), cell.detach()
        # The mask is only ever used on a near voice and just around it.
        around = nn.functional.max_pool1d(wanted[:, None, :, 0], 9, 1, 4)[:, 0, :, None]
        parts = (
            cross_entropy(odds[..., 0], wanted[..., 0], pos_weight=torch.tensor(1.5)),
            cross_entropy(odds[..., 1], wanted[..., 1]),
            ((odds[..., 2:].sigmoid() - wanted[..., 2:]).square() * around).mean() / around.mean(),
        )
        optimiser.zero_grad()
        (parts[0] + 0.3 * parts[1] + 2 * parts[2]).backward()
        nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        schedule.step()
        losses.append([part.item() for part in parts])
        if step % 200 == 199:
            print(step + 1, "near, talk, mask:", np.mean(losses[-200:], axis=0).round(4), flush=True)
        if step % 1000 == 999:
            save(network)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cache", type=Path, help="a folder for the spectra")
    parser.add_argument("--steps", type=int, default=10_000)
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    network = Network()
    train(network, load_pool(options.cache / "voices.pickle"), options.steps, 3e-3)
    save(network)


def save(network):
    example = (torch.zeros(1, 9, INPUTS), *torch.zeros(2, 1, 1, _WIDTH))
    export(
        network,
        example,
        foreground.WEIGHTS,
        ["frames", "hidden", "cell"],
        ["odds", "next_hidden", "next_cell"],
    )
    network.train()


if __name__ == "__main__":
    main()
