"""Whisper, asked how likely each answer is rather than what was said."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain, islice

import numpy as np
import soxr

from voicegame.asr.whisper.model import fetch_graphs
from voicegame.asr.whisper.network import Encoding, Network, Tree
from voicegame.asr.whisper.repeats import repeats
from voicegame.asr.whisper.search import likeliest, score_spellings, search
from voicegame.asr.whisper.spelling import Speller, Tokens
from voicegame.asr.whisper.trim import trimmed
from voicegame.asr.whisper.verdict import ChoiceScorer, Evidence
from voicegame.audio.samples import SPEECH_RATE, Samples
from voicegame.language.choices import Choice, Judgement
from voicegame.language.rules import LanguageRules

# A slower copy is lower too, which brings a child's voice nearer to those that Whisper learnt from.
_STRETCHES = (1.0, 1.15)
_LONGEST = 20 * SPEECH_RATE
# Each token of a pass takes a row as long as the vocabulary, so a pass is kept small.
_PHRASES_A_PASS = 8


class WhisperRecogniser:
    def __init__(self, rules: LanguageRules) -> None:
        self._rules = rules
        folder = fetch_graphs()
        self._network = Network(folder)
        self._tokens = Tokens(folder / "tokens.txt", rules.numbers)
        self._silence = self._network.listen([np.zeros(1, np.float32)])
        self._priors: dict[str, float] = {}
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
        sound = self._network.listen(
            [soxr.resample(speech, SPEECH_RATE, SPEECH_RATE * stretch) for stretch in _STRETCHES]
        )
        question, speller = self._prepared(tuple(choices))
        tree = Tree(sound)
        anchored = self._scores(tree, question.anchors())
        runs, other = search(tree, speller, _most_tokens(speech))
        runs |= {(phrase,): max(score, runs.get((phrase,), score)) for phrase, score in anchored.items()}
        evidence = Evidence(runs, other, tree.no_speech, self._priors_of(question.cores(runs)))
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

    def _hinted(self, sound: Encoding, texts: Sequence[str]) -> dict[str, float]:
        """A second look, with Whisper shown the shortlist. Order sways it, so each copy gets its own."""
        spellings = [self._tokens.encode(f"{text.capitalize()}.") for text in texts]
        forwards, backwards = list(chain(*spellings)), list(chain(*reversed(spellings)))
        return dict(zip(texts, score_spellings(Tree(sound, (forwards, backwards)), spellings), strict=True))

    def _priors_of(self, phrases: Collection[str]) -> dict[str, float]:
        """The log odds that Whisper gives each phrase when there is nothing to hear."""
        new = sorted(set(phrases) - self._priors.keys())
        for first in range(0, len(new), _PHRASES_A_PASS):
            self._priors |= self._scores(Tree(self._silence), new[first : first + _PHRASES_A_PASS])
        return {phrase: self._priors[phrase] for phrase in phrases}

    def _prepare(self, choices: tuple[Choice, ...]) -> tuple[ChoiceScorer, Speller]:
        question = ChoiceScorer(choices, self._rules)
        self._priors_of(question.anchors())
        return question, Speller(self._tokens, question.answers(), question.padding())


def _most_tokens(speech: Samples) -> int:
    return 6 + 6 * len(speech) // SPEECH_RATE
