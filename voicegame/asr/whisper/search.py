"""Decoding an utterance: as runs of known phrases, or as given spellings."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from voicegame.asr.whisper.network import END, Array, Tree
from voicegame.asr.whisper.spelling import START, Readings, Speller

# Known phrases in the order in which they were said, such as ("i want", "two").
Run = tuple[str, ...]

# Beam widths: for paths that hold or may begin an answer, for padding alone, and for free text.
_ANSWER_BEAM, _PADDING_BEAM, _FREE_BEAM = 8, 3, 2
# Pruning, in log-probability: the lowest score that is kept, and the furthest behind the best path or run.
LOWEST_SCORE, _MARGIN = -12.0, 6.0


@dataclass(frozen=True)
class _Path:
    """A hypothesis that ends in `token`, which follows `node` of the tree."""

    score: float
    node: int
    token: int
    # None for free text, which has left the known phrases.
    readings: Readings | None


def search(tree: Tree, speller: Speller, most_tokens: int) -> tuple[dict[Run, float], float]:
    """A beam search. Gives log-probabilities: of each likely run, summed over its spellings, and of the
    best transcript that is no such run.
    """
    runs: dict[Run, float] = {}
    transcript = LOWEST_SCORE
    paths = [_Path(0.0, -1, END, START)]
    nodes: Sequence[int] = [tree.root]
    following = tree.first
    for _ in range(most_tokens):
        known: list[_Path] = []
        free: list[_Path] = []
        for path, node, row in zip(paths, nodes, following, strict=True):
            scores = path.score + row[: END + 1]
            if path.readings and (run := speller.finished(path.readings)):
                runs[run] = float(np.logaddexp(runs.get(run, -np.inf), scores[END]))
            else:
                transcript = max(transcript, float(scores[END]))
            if path.readings:
                steps = _known_steps(speller, path.readings, node, scores)
                scores[[step.token for step in steps]] = -np.inf
                known += steps
            for _ in range(_FREE_BEAM):
                token = int(scores[:END].argmax())
                free.append(_Path(float(scores[token]), node, token, None))
                scores[token] = -np.inf
        paths = _pruned(known, runs, speller)
        leader = max([*runs.values(), *(path.score for path in paths)], default=-np.inf)
        # Free text matters only as a rival, so it is dropped once no run is likely.
        if leader > LOWEST_SCORE:
            paths += _best(free, _FREE_BEAM, max(transcript, leader - _MARGIN))
        if not paths:
            break
        nodes, following = tree.grow([(path.node, path.token) for path in paths])
    return {run: score for run, score in runs.items() if score > LOWEST_SCORE}, transcript


def _known_steps(speller: Speller, readings: Readings, node: int, scores: Array) -> list[_Path]:
    tokens = speller.allowed(readings)
    likely = map(int, tokens[scores[tokens] > LOWEST_SCORE])
    steps = (_Path(float(scores[token]), node, token, speller.after(readings, token)) for token in likely)
    return [step for step in steps if step.readings]


def _pruned(steps: list[_Path], runs: dict[Run, float], speller: Speller) -> list[_Path]:
    """Answers have a beam of their own, because a child's word is often more like "so" or "well"."""
    answers: list[_Path] = []
    padding: list[_Path] = []
    for step in steps:
        (answers if speller.has_answer(step.readings or START) else padding).append(step)
    best_answer = max((score for run, score in runs.items() if speller.is_answer(run)), default=-np.inf)
    best_of_all = max([*runs.values(), *(step.score for step in steps)], default=-np.inf)
    return [
        *_best(answers, _ANSWER_BEAM, best_answer - _MARGIN),
        *_best(padding, _PADDING_BEAM, best_of_all - _MARGIN),
    ]


def _best(paths: list[_Path], count: int, lowest: float) -> list[_Path]:
    return sorted((path for path in paths if path.score > lowest), key=lambda path: -path.score)[:count]


def score_spellings(tree: Tree, spellings: Sequence[Sequence[int]]) -> list[float]:
    """The log-probability of each, in one decoder pass. The tree must be new."""
    nodes: dict[tuple[int, int], int] = {}
    paths = [[tree.root] for _ in spellings]
    for tokens, path in zip(spellings, paths, strict=True):
        for token in tokens:
            path.append(nodes.setdefault((path[-1], token), tree.root + 1 + len(nodes)))
    following = np.concatenate([tree.first, tree.grow(list(nodes))[1]])
    return [
        float(following[np.array(path) - tree.root, [*tokens, END]].sum())
        for tokens, path in zip(spellings, paths, strict=True)
    ]
