"""Whisper, asked how likely each answer is rather than what was said."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain, islice

import numpy as np
import soxr

from voicegame.hearing.ears import RATE
from voicegame.hearing.network import Network, Sound, Tree
from voicegame.hearing.repeats import repeats
from voicegame.hearing.search import likeliest, score_spellings, search
from voicegame.hearing.spelling import Speller, Tokens
from voicegame.hearing.trim import trimmed
from voicegame.hearing.verdict import Evidence, Question
from voicegame.hearing.weights import fetch_graphs
from voicegame.samples import Samples
from voicegame.words.choices import Choice, Judgement

# A slower copy is lower too, which brings a child's voice nearer to those that Whisper learnt from.
_STRETCHES = (1.0, 1.15)
_LONGEST = 20 * RATE
# Each token of a pass takes a row as long as the vocabulary, so a pass is kept small.
_PHRASES_A_PASS = 8


class WhisperEars:
    def __init__(self) -> None:
        folder = fetch_graphs()
        self._network = Network(folder)
        self._tokens = Tokens(folder / "tokens.txt")
        self._silence = self._network.listen([np.zeros(1, np.float32)])
        self._habits: dict[str, float] = {}
        self._prepared = lru_cache(maxsize=4)(self._prepare)

    def prepare(self, choices: Sequence[Choice]) -> None:
        self._prepared(tuple(choices))

    def judge(self, speech: Samples, choices: Sequence[Choice]) -> Judgement:
        question, _ = self._prepared(tuple(choices))
        whole = question.decide(self.evidence(speech, choices))
        if whole.verdict == "accept" or not (parts := repeats(speech)):
            return whole
        # "Two, two, two" is one answer, and easier to make out one at a time.
        first = question.decide(self.evidence(parts[0], choices))
        last = question.decide(self.evidence(parts[-1], choices)) if first.choice else first
        if not first.choice or first.choice != last.choice:
            return whole
        return first if first.verdict == "accept" else last

    def evidence(self, speech: Samples, choices: Sequence[Choice]) -> Evidence:
        speech = trimmed(speech[:_LONGEST])
        if not len(speech):
            return Evidence()
        sound = self._network.listen([soxr.resample(speech, RATE, RATE * stretch) for stretch in _STRETCHES])
        question, speller = self._prepared(tuple(choices))
        tree = Tree(sound)
        anchored = self._scores(tree, question.anchors())
        runs, other = search(tree, speller, _most_tokens(speech))
        runs |= {(phrase,): max(score, runs.get((phrase,), score)) for phrase, score in anchored.items()}
        evidence = Evidence(runs, other, tree.no_speech, self._habits_of(question.cores(runs)))
        texts = sorted(found.text for found in question.shortlist(evidence))
        return replace(evidence, hinted=self._hinted(sound, texts)) if texts else evidence

    def transcribe(self, speech: Samples) -> str:
        speech = trimmed(speech[:_LONGEST])
        if not len(speech):
            return ""
        return self._tokens.text(likeliest(self._network.listen([speech]), _most_tokens(speech)))

    def _scores(self, tree: Tree, phrases: Iterable[str]) -> dict[str, float]:
        """The log odds of each phrase, over its usual spellings."""
        spellings = {phrase: self._tokens.usual_spellings(phrase) for phrase in phrases}
        scores = iter(score_spellings(tree, list(chain(*spellings.values()))))
        return {
            phrase: float(np.logaddexp.reduce(list(islice(scores, len(ways)))))
            for phrase, ways in spellings.items()
        }

    def _hinted(self, sound: Sound, texts: Sequence[str]) -> dict[str, float]:
        """A second look, with Whisper shown the shortlist. Order sways it, so each copy gets its own."""
        spellings = [self._tokens.encode(f"{text.capitalize()}.") for text in texts]
        forwards, backwards = list(chain(*spellings)), list(chain(*reversed(spellings)))
        return dict(zip(texts, score_spellings(Tree(sound, (forwards, backwards)), spellings), strict=True))

    def _habits_of(self, phrases: Collection[str]) -> dict[str, float]:
        """The log odds that Whisper gives each phrase when there is nothing to hear."""
        new = sorted(set(phrases) - self._habits.keys())
        for first in range(0, len(new), _PHRASES_A_PASS):
            self._habits |= self._scores(Tree(self._silence), new[first : first + _PHRASES_A_PASS])
        return {phrase: self._habits[phrase] for phrase in phrases}

    def _prepare(self, choices: tuple[Choice, ...]) -> tuple[Question, Speller]:
        question = Question(choices)
        self._habits_of(question.anchors())
        return question, Speller(self._tokens, question.answers(), question.padding())


def _most_tokens(speech: Samples) -> int:
    return 6 + 6 * len(speech) // RATE
