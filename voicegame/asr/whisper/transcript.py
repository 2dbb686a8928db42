"""Free text, decoded greedily with a bias towards the words that are expected."""

import re
from bisect import bisect_left
from collections.abc import Sequence

import numpy as np

from voicegame.asr.whisper.network import END, Tree
from voicegame.asr.whisper.spelling import Tokens

# Log-probability. A token that spells an expected word wins if it trails the likeliest by less than this.
_BIAS = 2.0


def transcript(tree: Tree, tokens: Tokens, vocabulary: Sequence[str], most_tokens: int) -> str:
    """The tree must be new, and the vocabulary in alphabetical order."""
    written: list[int] = []
    node, following = tree.root, tree.first
    while len(written) < most_tokens:
        scores = following[0, : END + 1]
        close = sorted(map(int, np.flatnonzero(scores > scores.max() - _BIAS)), key=lambda t: -scores[t])
        expected = (t for t in close if t == END or _may_be_in(vocabulary, tokens.text([*written, t])))
        token = next(expected, close[0]) if vocabulary else close[0]
        if token == END:
            break
        written.append(token)
        (node,), following = tree.grow([(node, token)])
    return tokens.text(written)


def _may_be_in(vocabulary: Sequence[str], text: str) -> bool:
    """Whether the text ends in the start of such a word, or in a punctuation mark."""
    start = re.split(r"[^\w']", text.lower())[-1]
    place = bisect_left(vocabulary, start)
    return place < len(vocabulary) and vocabulary[place].startswith(start)
