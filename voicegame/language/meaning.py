"""The model of meaning: the chance of each label, given her words and the open question.

`training/meaning/` makes it, and its `labels.yaml` describes the labels.
"""

import json
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from voicegame.language.tokens import Tokeniser
from voicegame.runtime.inference import open_session
from voicegame.runtime.supervisor import Supervisor

WEIGHTS = Path(__file__).with_name("meaning.onnx")
# What a word may be: no name of the person meant, the first word of one, or a later word.
NO_NAME, NAME_BEGINS, NAME_GOES_ON = range(3)
OTHER = "other"


@dataclass(frozen=True)
class Meaning:
    """Calibrated chances that add up to 1, and the names of the people whom the text is about."""

    chances: Counter[str]
    names: tuple[str, ...] = ()


class MeaningModel:
    """Call it for a text's meaning. If it cannot run, `on_failure` is told why, and all is other talk."""

    def __init__(self, on_failure: Callable[[str], None] = lambda why: None, weights: Path = WEIGHTS) -> None:
        self._supervisor = Supervisor("model of meaning", on_failure)
        # The common words of what is said to the game, which a transcript should favour.
        self.vocabulary: tuple[str, ...] = ()
        while not (self._supervisor.call(lambda: self._load(weights)) or self._supervisor.gave_up):
            pass

    def __call__(self, text: str, question: str, otherwise: str = "choice") -> Meaning:
        """A question that it was not trained on counts as the kind `otherwise`."""
        found = [Meaning(Counter([OTHER]))]
        self._supervisor.call(lambda: found.append(self._run(text, question, otherwise)))
        return found[-1]

    def _load(self, weights: Path) -> None:
        self._session = open_session(weights, threads=1, frugal=True)
        stored = {k: json.loads(v) for k, v in self._session.get_modelmeta().custom_metadata_map.items()}
        self._labels, self._tokeniser = stored["labels"], Tokeniser(stored["pieces"])
        self.vocabulary = tuple(stored["vocabulary"])

    def _run(self, text: str, question: str, otherwise: str) -> Meaning:
        words = text.split()
        tokens = self._tokeniser(words, question if self._tokeniser.knows(question) else otherwise)
        inputs = {"pieces": [tokens.pieces], "trigrams": [tokens.trigrams]}
        chances, tags = self._session.run(None, {k: np.array(v, np.int64) for k, v in inputs.items()})
        names: list[str] = []
        before = NO_NAME
        for index, start in tokens.starts.items():
            tag, word = tags[0, start].argmax(), _bare(words[index])
            if tag == NAME_GOES_ON and before != NO_NAME and not words[index - 1].endswith(","):
                names[-1] += f" {word}"
            elif tag != NO_NAME:
                names.append(word)
            before = tag
        by_label = Counter(dict(zip(self._labels, chances[0].tolist(), strict=True)))
        return Meaning(by_label, tuple(dict.fromkeys(names)))


def _bare(word: str) -> str:
    return re.sub(r"['\u2019]s$", "", word.strip(',;:!?"'))
