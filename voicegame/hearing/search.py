"""A beam search for what was said, among runs of known phrases."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from voicegame.hearing.network import END, Tree
from voicegame.hearing.spelling import START, Readings, Speller

BEAM = 10
FLOOR = -13.0
SPREAD = 7.0


@dataclass(frozen=True)
class _Path:
    node: int
    score: float
    readings: Readings


def search(tree: Tree, speller: Speller, most_tokens: int) -> dict[tuple[str, ...], float]:
    """The log odds of each run of phrases that is likely enough to matter, over all its spellings."""
    found: dict[tuple[str, ...], float] = defaultdict(lambda: -np.inf)
    paths, log_odds = [_Path(tree.root, 0.0, START)], tree.first
    for depth in range(most_tokens + 1):
        steps: list[tuple[float, int, _Path]] = []
        for path, odds in zip(paths, log_odds.swapaxes(0, 1), strict=True):
            if phrases := speller.finished(path.readings):
                found[phrases] = float(np.logaddexp(found[phrases], path.score + odds[:, END].mean()))
            tokens = speller.allowed(path.readings)
            scores = path.score + odds[:, tokens].mean(axis=0)
            steps += [(float(scores[at]), int(tokens[at]), path) for at in np.argsort(-scores)[: 2 * BEAM]]
        best = max(found.values(), default=-np.inf)
        floor = max(FLOOR, best - SPREAD)
        kept: list[tuple[float, int, _Path, Readings]] = []
        for score, token, path in sorted(steps, key=lambda step: -step[0]):
            if score < floor or len(kept) == BEAM:
                break
            if readings := speller.after(path.readings, token):
                kept.append((score, token, path, readings))
                floor = max(floor, score - SPREAD)
        if not kept or depth == most_tokens or kept[0][0] < best - 3:
            break
        nodes, log_odds = tree.grow([(path.node, token) for _, token, path, _ in kept])
        paths = [
            _Path(node, score, readings) for node, (score, _, _, readings) in zip(nodes, kept, strict=True)
        ]
    return dict(found)


def likeliest(tree: Tree, most_tokens: int) -> list[int]:
    """Free text: the likeliest token at each step."""
    tokens: list[int] = []
    node, log_odds = tree.root, tree.first
    while len(tokens) < most_tokens and (token := int(log_odds[0, 0, : END + 1].argmax())) != END:
        tokens.append(token)
        (node,), log_odds = tree.grow([(node, token)])
    return tokens
