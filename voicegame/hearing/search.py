"""Reading an encoded utterance: as runs of known phrases, as given spellings, or as free text."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from voicegame.hearing.network import END, Sound, Tree
from voicegame.hearing.spelling import START, Readings, Speller

Run = tuple[str, ...]

_BEAM = 10
# In log odds: what is too unlikely in itself, too far behind the best, and too little to go on for.
_FLOOR = -14.0
_SPREAD = 7.0
_SPENT = 4.0


@dataclass(frozen=True)
class _Path:
    """The node is the one that the token follows."""

    score: float
    node: int
    token: int
    # None for the one path that is free to say anything.
    readings: Readings | None


def search(sound: Sound, speller: Speller, most_tokens: int) -> tuple[dict[Run, float], float]:
    """A beam search. Gives the log odds of each run that matters, over all its spellings, and of the
    likeliest text that is no such run, as far as that was followed.
    """
    tree = Tree(sound)
    runs: dict[Run, float] = {}
    other = -np.inf
    paths: list[_Path] = [_Path(0.0, -1, END, START)]
    nodes: Sequence[int] = [tree.root]
    log_odds = tree.first
    for _ in range(most_tokens):
        known: list[_Path] = []
        free: list[_Path] = []
        for path, node, odds in zip(paths, nodes, log_odds.mean(axis=0), strict=True):
            scores = path.score + odds[: END + 1]
            if path.readings is None:
                other = max(other, float(scores[END]))
            else:
                if run := speller.finished(path.readings):
                    runs[run] = float(np.logaddexp(runs.get(run, -np.inf), scores[END]))
                steps = _known_steps(speller, path.readings, node, scores)
                scores[[step.token for step in steps]] = -np.inf
                known += steps
            token = int(scores[:END].argmax())
            free.append(_Path(float(scores[token]), node, token, None))
        best = max(runs.values(), default=-np.inf)
        # Whisper likes to go on after the speech has ended: "Two. Two. Two." A whole answer outranks that.
        known = [step for step in known if step.score > best or not all((step.readings or START).values())]
        known.sort(key=lambda step: -step.score)
        leader = max(best, known[0].score) if known else best
        paths = [step for step in known[:_BEAM] if step.score > leader - _SPREAD]
        if paths and paths[0].score < best - _SPENT:
            paths = []
        rival = max(free, key=lambda step: step.score)
        if leader > _FLOOR and rival.score > max(other, leader - 1):
            paths.append(rival)
        if not paths:
            return runs, other
        nodes, log_odds = tree.grow([(path.node, path.token) for path in paths])
    return runs, max([other, *(path.score for path in paths if path.readings is None)])


def _known_steps(speller: Speller, readings: Readings, node: int, scores: NDArray[np.float32]) -> list[_Path]:
    tokens = speller.allowed(readings)
    likely = [
        int(token) for token in tokens[np.argsort(-scores[tokens])[: 2 * _BEAM]] if scores[token] > _FLOOR
    ]
    steps = (_Path(float(scores[token]), node, token, speller.after(readings, token)) for token in likely)
    return [step for step in steps if step.readings]


def score_spellings(sound: Sound, spellings: Sequence[Sequence[int]]) -> list[float]:
    """The log odds of each, in one pass over their tree."""
    tree = Tree(sound)
    nodes: dict[tuple[int, int], int] = {}
    lines = [[tree.root] for _ in spellings]
    for tokens, line in zip(spellings, lines, strict=True):
        for token in tokens:
            line.append(nodes.setdefault((line[-1], token), tree.root + 1 + len(nodes)))
    log_odds = np.concatenate([tree.first, tree.grow(list(nodes))[1]], axis=1)
    return [
        float(log_odds[:, np.array(line) - tree.root, [*tokens, END]].mean(axis=0).sum())
        for tokens, line in zip(spellings, lines, strict=True)
    ]


def likeliest(sound: Sound, most_tokens: int) -> list[int]:
    """Free text: the likeliest token at each step."""
    tree = Tree(sound)
    tokens: list[int] = []
    node, log_odds = tree.root, tree.first
    while len(tokens) < most_tokens and (token := int(log_odds[0, 0, : END + 1].argmax())) != END:
        tokens.append(token)
        (node,), log_odds = tree.grow([(node, token)])
    return tokens
