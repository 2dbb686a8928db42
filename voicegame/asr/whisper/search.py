"""Reading an encoded utterance: as runs of known phrases, as given spellings, or as free text."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from voicegame.asr.whisper.network import END, Encoding, Tree
from voicegame.asr.whisper.spelling import START, Readings, Speller

Run = tuple[str, ...]

_BEAM = 12
_PADDING_BEAM = 2
# In log odds: what is too unlikely in itself, too far behind the best answer, and too little to go on for.
_FLOOR = -12.0
_SPREAD = 6.5
_SPENT = 4.5
_SCRAP = 3.0


@dataclass(frozen=True)
class _Path:
    """The node is the one that the token follows."""

    score: float
    node: int
    token: int
    # None for the one path that is free to say anything.
    readings: Readings | None


def search(tree: Tree, speller: Speller, most_tokens: int) -> tuple[dict[Run, float], float]:
    """A beam search. Gives the log odds of each run that matters, over all its spellings, and of the
    likeliest text that is no such run, as far as that was followed.
    """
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
        paths = _worth_following(known, runs, speller)
        leader = max([*runs.values(), *(path.score for path in paths)], default=-np.inf)
        rival = max(free, key=lambda step: step.score)
        if leader > _FLOOR and rival.score > max(other, leader - 1):
            paths.append(rival)
        if not paths:
            return runs, other
        nodes, log_odds = tree.grow([(path.node, path.token) for path in paths])
    return runs, max([other, *(path.score for path in paths if path.readings is None)])


def _worth_following(steps: list[_Path], runs: dict[Run, float], speller: Speller) -> list[_Path]:
    """Answers have a beam of their own: to Whisper a child's word is often more like "so" or "well"."""
    best = max(runs.values(), default=-np.inf)
    answers: list[_Path] = []
    padding: list[_Path] = []
    for step in sorted(steps, key=lambda step: -step.score):
        readings = step.readings or START
        # Whisper likes to go on after the speech has ended: "Two. Two. Two." A whole answer outranks that.
        if step.score > best or not all(readings.values()):
            (answers if speller.has_answer(readings) else padding).append(step)
    answered = max((score for run, score in runs.items() if speller.is_answer(run)), default=-np.inf)
    # A scrap such as "S" is likelier than "Three", but seldom grows into an answer.
    hopes = [
        (step.score - _SCRAP * (not speller.is_answer(speller.finished(step.readings or START))), step)
        for step in answers
    ]
    hopes.sort(key=lambda hope: -hope[0])
    floor = max(answered - _SPENT, hopes[0][0] - _SPREAD if hopes else 0)
    leader = max([best, *(step.score for step in steps)])
    return [
        *(step for _, step in hopes[:_BEAM] if step.score > floor),
        *(step for step in padding[:_PADDING_BEAM] if step.score > leader - _SPENT),
    ]


def _known_steps(speller: Speller, readings: Readings, node: int, scores: NDArray[np.float32]) -> list[_Path]:
    tokens = speller.allowed(readings)
    likely = [
        int(token) for token in tokens[np.argsort(-scores[tokens])[: 6 * _BEAM]] if scores[token] > _FLOOR
    ]
    steps = (_Path(float(scores[token]), node, token, speller.after(readings, token)) for token in likely)
    return [step for step in steps if step.readings]


def score_spellings(tree: Tree, spellings: Sequence[Sequence[int]]) -> list[float]:
    """The log odds of each, in one pass. The tree must be new."""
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


def likeliest(sound: Encoding, most_tokens: int) -> list[int]:
    """Free text: the likeliest token at each step."""
    tree = Tree(sound)
    tokens: list[int] = []
    node, log_odds = tree.root, tree.first
    while len(tokens) < most_tokens and (token := int(log_odds[0, 0, : END + 1].argmax())) != END:
        tokens.append(token)
        (node,), log_odds = tree.grow([(node, token)])
    return tokens
