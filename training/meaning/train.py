"""Fine-tunes the model of meaning, calibrates it and writes its weights."""

import argparse
import random
import time
from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch.nn.functional import cross_entropy

from lab import talk
from training.meaning.batches import IGNORED, Batch, Batches
from training.meaning.composed import Composer
from training.meaning.examples import ANY, LABELS, QUESTIONS, Example, listed, vocabulary, written
from training.meaning.export import export
from training.meaning.network import Network
from training.meaning.transcripts import transcribed
from voicegame.language.meaning import WEIGHTS
from voicegame.language.plain import plain
from voicegame.language.tokens import Tokeniser
from voicegame.runtime.downloads import HUB, Model, ModelFile, fetch

_SOURCE = f"{HUB}/sentence-transformers/all-MiniLM-L6-v2/resolve/1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
_PINS = {
    "model.safetensors": (90_868_376, "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db"),
    "vocab.txt": (231_508, "07eced375cec144d27c900241f3e339478dec958f92fddbc551f295c992038a3"),
}
MINILM = Model(
    "all-MiniLM-L6-v2-full", tuple(ModelFile(f, f"{_SOURCE}/{f}", *pin) for f, pin in _PINS.items())
)

# BERT's pieces are in order of frequency. Later ones stay only if an example holds them.
_COMMON_PIECES = 14_000
# In each pass.
_COMPOSED, _PARENTS = 10_000, 2500
# Of the written examples, kept out of training to calibrate on.
_HELD_BACK = 0.025
_RATE, _NEW_RATE, _TRIGRAM_RATE, _WARM_UP = 1.5e-4, 2e-3, 3e-4, 0.06
_SMOOTHING = 0.02
# Without its own instructions, bfloat16 is sixty times slower than float32.
_HAS_BFLOAT16 = bool(torch.cpu.get_capabilities().get("avx512_bf16"))


def _real(role: str, split: str) -> list[Example]:
    found = talk.sentences(role, split)
    return [Example((ANY,), said.label, said.text) for said in found if said.label != talk.UNCLEAR]


def _kept(pieces: Sequence[str], texts: Sequence[str]) -> list[int]:
    words = {word for text in texts for word in plain(text).replace("'", " ").split()}
    return [
        number
        for number, piece in enumerate(pieces)
        if piece in ("[CLS]", "[SEP]", "[UNK]", "'")
        or (
            piece.isascii()
            and (letters := piece.removeprefix("##")).isalnum()
            and (len(letters) == 1 or piece in words or (letters.isalpha() and number < _COMMON_PIECES))
        )
    ]


def _optimiser(network: Network) -> torch.optim.Optimizer:
    rates = {"meaning": _NEW_RATE, "names": _NEW_RATE, "question": _NEW_RATE, "trigrams": _TRIGRAM_RATE}
    groups: dict[float, list[torch.Tensor]] = {}
    for name, value in network.named_parameters():
        if value.requires_grad:
            groups.setdefault(rates.get(name.partition(".")[0], _RATE), []).append(value)
    return torch.optim.AdamW([{"params": values, "lr": rate} for rate, values in groups.items()], fused=True)


def _loss(network: Network, batch: Batch) -> torch.Tensor:
    """Summed, so that a row weighs the same in a short batch as in a long one."""
    with torch.autocast("cpu", torch.bfloat16, enabled=_HAS_BFLOAT16):
        meaning, names = network(batch.pieces, batch.trigrams)
    loss = cross_entropy(meaning.float(), batch.labels, reduction="sum", label_smoothing=_SMOOTHING)
    tags = batch.tags.flatten()
    return loss + cross_entropy(names.float().flatten(0, 1), tags, reduction="sum", ignore_index=IGNORED)


@torch.no_grad()
def _calibrate(network: Network, batches: Sequence[Batch]) -> tuple[float, float]:
    """The temperature that fits best, and the share of rows that are right."""
    network.eval()
    logits = torch.cat([network(batch.pieces, batch.trigrams)[0] for batch in batches])
    labels = torch.cat([batch.labels for batch in batches])
    best = min((n / 50 for n in range(25, 125)), key=lambda t: float(cross_entropy(logits / t, labels)))
    return best, float((logits.argmax(1) == labels).float().mean())


def train(passes: int, path: Path) -> None:
    rng, folder = random.Random(1), fetch(MINILM)
    torch.manual_seed(1)
    held_back = {example.text for example in written() if rng.random() < _HELD_BACK and " " in example.text}
    own = [example for example in (*written(), *listed()) if example.text not in held_back]
    children, parents, heard = _real("child", "fit"), _real("parent", "fit"), transcribed()
    tuning = [example for example in written() if example.text in held_back]
    tuning += rng.sample(_real("child", "tune"), len(tuning) // 2)

    pieces = (folder / "vocab.txt").read_text("utf-8").split("\n")
    kept = _kept(pieces, [example.text for example in (*written(), *children, *parents)])
    pieces = [*(pieces[number] for number in kept), *(f"[{question}]" for question in QUESTIONS)]
    network = Network(load_file(folder / "model.safetensors"), kept, len(QUESTIONS), len(LABELS))
    batches, optimiser = Batches(Tokeniser(pieces), written(), rng), _optimiser(network)
    composer = Composer(own, [e.text for e in (*own, *children) if e.label == "other"], rng)
    rates, began = [group["lr"] for group in optimiser.param_groups], time.monotonic()

    for done in range(passes):
        network.train()
        examples = [*own, *heard, *children, *rng.sample(parents, _PARENTS), *composer.examples(_COMPOSED)]
        in_order = batches(examples, varied=True)
        for step, batch in enumerate(in_order):
            progress = (done + (step + 1) / len(in_order)) / passes
            for group, rate in zip(optimiser.param_groups, rates, strict=True):
                group["lr"] = rate * min(progress / _WARM_UP, (1 - progress) / (1 - _WARM_UP))
            optimiser.zero_grad()
            (_loss(network, batch) * len(in_order) / len(examples)).backward()
            optimiser.step()
        temperature, right = _calibrate(network, batches(tuning, varied=False))
        minutes = (time.monotonic() - began) / 60
        print(f"Pass {done + 1}, {minutes:.1f} min: {right:.1%} right, temperature {temperature}", flush=True)
    export(network, temperature, {"labels": LABELS, "pieces": pieces, "vocabulary": vocabulary()}, path)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--passes", type=int, default=9)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    flags = parser.parse_args()
    train(flags.passes, flags.out)
