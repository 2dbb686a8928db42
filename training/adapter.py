"""Trains the adapter that fits Whisper to children and to single words. It takes 40 minutes on one core."""

import argparse
import time
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from torch.nn.functional import cross_entropy

from lab.corpus import recordings
from lab.language import RULES
from lab.word_cuts import words
from training.examples import Examples
from training.whisper_model import AdaptedWhisper
from voicegame.asr.whisper.model import ADAPTER, WHISPER, fetch_graphs
from voicegame.asr.whisper.network import ENCODER_HOP, END
from voicegame.asr.whisper.spectrum import log_mel
from voicegame.asr.whisper.spelling import Tokens
from voicegame.asr.whisper.trim import trimmed
from voicegame.runtime.downloads import fetch

_BATCH, _BATCHES_A_STEP, _BATCHES_A_POOL = 10, 2, 40
# Each stage's seed, steps, and first and last learning rate as a share of the highest.
_STAGES = ((1, 600, 1.0, 0.54), (3, 400, 0.5, 0.0))
_WARM_UP_STEPS = 30
_REPORT_STEPS = 100
# These examples lose their sound, so that on silence the model gives each text its prior probability.
_SILENCED_SHARE = 0.025
_LEAST_TAIL_FRAMES = 4
_IGNORED = -100


def batches(examples, rng):
    """Examples of like length share a batch, so that little work goes on padding."""
    while True:
        pool = sorted((examples() for _ in range(_BATCH * _BATCHES_A_POOL)), key=lambda found: len(found[1]))
        pool = [(text, sound * (rng.random() > _SILENCED_SHARE)) for text, sound in pool]
        for place in rng.permutation(_BATCHES_A_POOL):
            yield pool[place * _BATCH :][:_BATCH]


def losses(model, tokens, batch):
    """The negative log-probability of each text, and whether it is the one that the model would write."""
    frames = max(len(sound) for _, sound in batch) // ENCODER_HOP + _LEAST_TAIL_FRAMES
    spectra = torch.from_numpy(np.stack([log_mel(sound, 2 * frames) for _, sound in batch]))
    spelled = [torch.tensor([*tokens.adapted_spelling(text), END]) for text, _ in batch]
    targets = torch.nn.utils.rnn.pad_sequence(spelled, batch_first=True, padding_value=_IGNORED)
    wanted = targets != _IGNORED
    logits = model.logits(
        model.encode(
            spectra,
        ),
        targets[:, :-1].clamp(min=0),
        wanted,
    )
    lengths = list(map(len, spelled))
    each = cross_entropy(logits, targets[wanted], reduction="none").split(lengths)
    right = (logits.argmax(1) == targets[wanted]).split(lengths)
    return torch.stack([part.sum() for part in each]), [bool(part.all()) for part in right]


@torch.no_grad()
def validate(model, tokens, clips):
    pool = sorted(((clip.said, trimmed(clip.samples())) for clip in clips), key=lambda found: len(found[1]))
    each, right = zip(
        *(losses(model, tokens, pool[at:][:_BATCH]) for at in range(0, len(pool), _BATCH)), strict=True
    )
    return f"loss {torch.cat(each).mean():.2f}, {np.concatenate(right).mean():.0%} right"


def train(model, tokens, seed, steps, first_rate, last_rate):
    """One stage, with a new optimiser. Yields the mean loss every so many steps."""
    rng = np.random.default_rng(seed)
    groups = [
        {"params": [value], "lr": 4e-4 if "down" in name else 1e-3} for name, value in model.adapter.items()
    ]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser,
        lambda step: min((step + 1) / _WARM_UP_STEPS, first_rate + (last_rate - first_rate) * step / steps),
    )
    stream, recent = batches(Examples(rng), rng), []
    for step in range(1, steps + 1):
        for batch in islice(stream, _BATCHES_A_STEP):
            each, _ = losses(model, tokens, batch)
            # The loss flattens for the worst examples, many of which are badly aligned or misread.
            (8 * torch.log1p(each / 8)).mean().backward()
            recent.append(each.mean().item())
        torch.nn.utils.clip_grad_norm_(model.adapter.values(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        if step % _REPORT_STEPS == 0:
            yield np.mean(recent)
            recent = []


def main():
    parser = argparse.ArgumentParser(prog="python -m training.adapter", description=__doc__)
    parser.add_argument("--out", type=Path, default=ADAPTER)
    parser.add_argument("--resume", type=Path, help="an adapter that has been through the first stage")
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.manual_seed(1)
    model = AdaptedWhisper(fetch(WHISPER) / "model.safetensors")
    tokens = Tokens(fetch_graphs() / "tokens.txt", RULES.numbers)
    if options.resume:
        for name, array in np.load(options.resume).items():
            model.adapter[name].data.copy_(torch.from_numpy(array))
    tuning = {
        "children": words("child", "tune")[::9],
        "native adults": [*recordings("adult-word", "tune"), *recordings("adult-stray", "tune")],
    }
    for stage in _STAGES[bool(options.resume) :]:
        for loss in train(model, tokens, *stage):
            np.savez(
                options.out, **{name: value.detach().half().numpy() for name, value in model.adapter.items()}
            )
            scores = "; ".join(f"{name}: {validate(model, tokens, clips)}" for name, clips in tuning.items())
            print(f"After {time.process_time():.0f} s, training loss {loss:.2f}; {scores}", flush=True)


if __name__ == "__main__":
    main()
