"""Trains the shipped adapter further, for children, words and noisy rooms, in 40 minutes on one core.

Families' own sounds are stored as embeddings. So the new adapter and its projection are also trained to give
the embedding that the shipped ones give, and what was stored stays valid.
"""

import argparse
from itertools import islice

import numpy as np
import torch
from torch.nn.functional import (
    binary_cross_entropy_with_logits,
    cosine_similarity,
    cross_entropy,
    grid_sample,
)

from lab.corpus import recordings
from lab.language import RULES
from lab.television import at_level, programmes, through
from lab.word_cuts import words
from training.examples import Example, Examples
from training.hardware import DEVICE, in_parallel
from training.whisper_model import AdaptedWhisper
from voicegame.asr.whisper.embedding import PROJECTION, frame_weights
from voicegame.asr.whisper.model import ADAPTER, WHISPER, fetch_graphs
from voicegame.asr.whisper.network import ENCODER_HOP, END
from voicegame.asr.whisper.spectrum import log_mel
from voicegame.asr.whisper.spelling import Tokens
from voicegame.asr.whisper.trim import trimmed
from voicegame.runtime.downloads import fetch

_RANK = 24
_BATCH, _BATCHES_A_POOL = 32, 30
_WARM_UP = 0.03
_REPORT_STEPS = 500
# These examples lose their sound, so that on silence the model gives each text its prior probability.
_SILENCED_SHARE = 0.025
_LEAST_TAIL_FRAMES = 4
_IGNORED = -100
# The weight of the embedding's cosine distance, beside a text's loss.
_EMBEDDING_WEIGHT = 6.0


class Projection:
    """From pooled features to the embedding, as shipped, and to the log-odds of a young child's voice."""

    def __init__(self, spread):
        with np.load(PROJECTION) as stored:
            self._mean, matrix = (
                torch.tensor(stored[n], device=DEVICE).float() for n in ("mean", "projection")
            )
        # In these units, one learning rate suits every feature.
        self._spread, matrix = spread, matrix * spread[:, None]
        self.matrix, self.child = matrix / matrix.std(), torch.zeros(len(matrix) + 1, device=DEVICE)

    def __call__(self, pooled):
        features = (pooled - self._mean) / self._spread
        return features @ self.matrix, features @ self.child[:-1] + self.child[-1]

    @torch.no_grad()
    def save(self, path):
        matrix = self.matrix / self._spread[:, None]
        arrays = {
            "mean": self._mean,
            "projection": (matrix / matrix.abs().max()).half(),
            "child": torch.cat([self.child[:-1] / self._spread, self.child[-1:]]),
        }
        np.savez(path, **{name: array.cpu().numpy() for name, array in arrays.items()})


def as_arrays(tokens, batch):
    """Spectra, texts, each frame's share of the embedding, whether that is to be kept, and `is_child`."""
    frames = max(len(example.sound) for example in batch) // ENCODER_HOP + _LEAST_TAIL_FRAMES
    spelled = [[*tokens.adapted_spelling(example.text), END] for example in batch]
    longest, weights = max(map(len, spelled)), [frame_weights(example.sound) for example in batch]
    return (
        np.stack([log_mel(example.sound, 2 * frames) for example in batch]),
        np.array([text + [_IGNORED] * (longest - len(text)) for text in spelled]),
        np.array(
            [np.pad(shares / shares.sum(), (0, frames - len(shares))) for shares in weights], np.float32
        ),
        np.array([example.sound.any() and not example.over_talk for example in batch]),
        np.array([example.is_child if example.sound.any() else -1 for example in batch], np.float32),
    )


def batches(examples, tokens, rng):
    """Examples of like length share a batch, so that little work goes on padding."""
    stream = examples.stream(rng)
    while True:
        pool = sorted(islice(stream, _BATCH * _BATCHES_A_POOL), key=lambda example: len(example.sound))
        pool = [found._replace(sound=found.sound * (rng.random() > _SILENCED_SHARE)) for found in pool]
        for place in rng.permutation(_BATCHES_A_POOL):
            yield as_arrays(tokens, pool[place * _BATCH :][:_BATCH])


def varied(spectra):
    """Other throats and other paces: both axes are bent a little. Some examples also lose a few bands."""
    count, bands, frames = spectra.shape

    def bent(size, most):
        axis = torch.linspace(-1, 1, size, device=DEVICE)
        amounts = most * (2 * torch.rand(2, count, 1, device=DEVICE) - 1)
        return axis + amounts[0] * torch.cos(axis * np.pi / 2) + amounts[1] / 2 * torch.sin(axis * np.pi)

    grid = torch.broadcast_tensors(bent(frames, 0.15)[:, None], bent(bands, 0.05)[:, :, None])
    warped = grid_sample(spectra[:, None], torch.stack(grid, dim=3), "bilinear", "border", True)[:, 0]
    middle, width, kept = torch.rand(3, count, 1, 1, device=DEVICE)
    is_lost = (torch.arange(bands, device=DEVICE)[:, None] - bands * middle).abs() < 12 * width - 6
    warped = torch.where(is_lost, warped.mean(dim=(1, 2), keepdim=True), warped)
    return torch.where(kept < 0.3, spectra, warped)


def losses(model, spectra, texts, weights):
    """Each text's negative log-probability, whether the model would write it, and the pooled features."""
    wanted = texts != _IGNORED
    encoded, features = model.encode(spectra)
    logits = model.logits(encoded, texts[:, :-1].clamp(min=0), wanted).float()
    each = (
        torch.zeros_like(texts)
        .float()
        .masked_scatter(wanted, cross_entropy(logits, texts[wanted], reduction="none"))
    )
    wrong = torch.zeros_like(wanted).masked_scatter(wanted, logits.argmax(1) != texts[wanted])
    return each.sum(dim=1), ~wrong.any(dim=1), _pooled(features, weights)


def _pooled(features, weights):
    return (features.float() * weights[:, :, None]).sum(dim=1)


@torch.no_grad()
def _features(model, spectra, weights):
    return _pooled(model.encode(spectra)[1], weights)


def tuning_sets(tokens):
    rng, children = np.random.default_rng(1), [word for word in words("child", "tune") if word.age < 10]
    far = []
    for word, (room, talk) in zip(children, programmes(len(children), 3, rng, split="tune"), strict=True):
        sound = through(room, at_level(word.samples()))[: word.stop - word.start + 1600]
        far.append((word.said, np.pad(sound, (1600, 0)) + talk[-len(sound) - 1600 :]))
    adults = [*recordings("adult-word", "tune"), *recordings("adult-stray", "tune")]
    sets = {"children": children, "native adults": adults}
    sets = {name: [(clip.said, clip.samples()) for clip in clips] for name, clips in sets.items()}
    return {name: in_batches(tokens, found) for name, found in (sets | {"over television": far}).items()}


def in_batches(tokens, found):
    pool = sorted((Example(text, trimmed(sound)) for text, sound in found), key=lambda e: len(e.sound))
    arrays = (as_arrays(tokens, pool[at:][:16]) for at in range(0, len(pool), 16))
    return [[torch.tensor(array, device=DEVICE) for array in batch[:3]] for batch in arrays]


@torch.no_grad()
def validate(model, sets):
    def score(batches):
        each, right, _ = map(torch.cat, zip(*(losses(model, *batch) for batch in batches), strict=True))
        return f"loss {each.mean():.2f}, {right.float().mean():.1%} right"

    return "; ".join(f"{name}: {score(batches)}" for name, batches in sets.items())


def train(model, shipped, stream, schedule):
    """`schedule` gives the share of training that is done at each step. Yields reports and the projection."""
    spread = torch.cat([_features(shipped, batch[0], batch[2]) for batch in islice(stream, 8)]).std(dim=0)
    old, new = Projection(spread), Projection(spread)
    groups = [
        {"params": [value for name, value in model.adapter.items() if "down" in name], "most": 3e-4},
        {"params": [value for name, value in model.adapter.items() if "down" not in name], "most": 6e-4},
        {"params": [new.matrix.requires_grad_(), new.child.requires_grad_()], "most": 1e-3},
    ]
    optimiser, recent = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.05, fused=True), []
    for done, (spectra, texts, weights, keeps, is_child) in zip(schedule, stream, strict=False):
        for group in optimiser.param_groups:
            group["lr"] = group["most"] * min(done / _WARM_UP, 1 - done)
        spectra, kept = varied(spectra), keeps.float().argsort(descending=True)[: _BATCH // 5]
        each, _, pooled = losses(model, spectra, texts, weights)
        (embeddings, child_odds), (wanted, _) = (
            new(pooled),
            old(_features(shipped, spectra[kept], weights[kept])),
        )
        distance = 1 - cosine_similarity(embeddings[kept], wanted).mean()
        child = binary_cross_entropy_with_logits(
            child_odds, is_child.clamp(0.02, 0.98), (is_child >= 0).float()
        )
        # The loss flattens for the worst examples, many of which are badly aligned or misread.
        ((8 * torch.log1p(each / 8)).mean() + _EMBEDDING_WEIGHT * distance + child).backward()
        torch.nn.utils.clip_grad_norm_(model.adapter.values(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        recent.append(torch.stack([each.mean(), child, 1 - distance]).detach())
        if len(recent) == _REPORT_STEPS or done >= 1:
            loss, child, cosine = torch.stack(recent).mean(dim=0).tolist()
            yield (
                f"{done:.0%}: text {loss:.2f}, child {child:.3f}, same embedding {cosine:.3f}",
                new,
            )
            recent = []


def save(model, path):
    np.savez(path, **{name: value.detach().half().cpu().numpy() for name, value in model.adapter.items()})


def main():
    parser = argparse.ArgumentParser(prog="python -m training.adapter", description=__doc__)
    parser.add_argument("--steps", type=int, default=2000)
    steps = parser.parse_args().steps
    torch.manual_seed(1)
    weights = fetch(WHISPER) / "model.safetensors"
    model, shipped = AdaptedWhisper(weights, ADAPTER, _RANK), AdaptedWhisper(weights, ADAPTER)
    tokens, examples = Tokens(fetch_graphs() / "tokens.txt", RULES.numbers), Examples()
    sets, stream = tuning_sets(tokens), in_parallel(lambda rng: batches(examples, tokens, rng))
    print("Shipped:", validate(shipped, sets))
    for report, projection in train(model, shipped, stream, np.linspace(0, 1, steps).tolist()):  # noqa: B007
        print(f"{report}; {validate(model, sets)}", flush=True)
    save(model, ADAPTER)
    projection.save(PROJECTION)


if __name__ == "__main__":
    main()
