"""Whisper for closed questions: it scores the answers, with a free transcript as their rival."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain, islice

import numpy as np
import soxr

from voicegame.asr.result import NOTHING_HEARD, Recognition
from voicegame.asr.whisper.embedding import embed
from voicegame.asr.whisper.mending import judge_mended
from voicegame.asr.whisper.model import fetch_graphs
from voicegame.asr.whisper.network import Encoding, Network, Tree
from voicegame.asr.whisper.repeats import repeats
from voicegame.asr.whisper.search import score_spellings, search
from voicegame.asr.whisper.spelling import Speller, Tokens
from voicegame.asr.whisper.transcript import transcript
from voicegame.asr.whisper.trim import trimmed
from voicegame.asr.whisper.verdict import LIGHT_WEIGHTS, WEIGHTS, ChoiceScorer, Evidence, Features
from voicegame.audio.samples import SPEECH_RATE, Samples
from voicegame.language.choices import Choice
from voicegame.language.rules import LanguageRules

_LONGEST_SAMPLES = 20 * SPEECH_RATE
# Each token of a decoder pass needs a row as long as the vocabulary, so a pass is kept small.
_PHRASES_A_PASS = 8


@dataclass(frozen=True)
class Effort:
    """How much work goes into one judgement."""

    # Scores are averaged over copies of these relative lengths. A slower copy is lower, like an older voice.
    stretches: tuple[float, ...]
    weights: Features
    # Whether unsure speech is judged again: mended, or a part at a time if it is one word over and over.
    tries_again: bool


FULL = Effort((1.0, 1.1), WEIGHTS, tries_again=True)
LIGHT = Effort((1.0,), LIGHT_WEIGHTS, tries_again=False)


class WhisperRecogniser:
    """Hears a child with the adapted model. The stock one transcribes what may hold any word."""

    def __init__(self, rules: LanguageRules, effort: Effort = FULL) -> None:
        self._rules, self.effort = rules, effort
        folder = fetch_graphs()
        self._network = Network(folder)
        self._tokens = Tokens(folder / "tokens.txt", rules.numbers)
        self._silence = self._network.encode([np.zeros(SPEECH_RATE * 3 // 4, np.float32)])
        self._priors: dict[str, float] = {}
        self._prepared = lru_cache(maxsize=4)(self._prepare)

    def prepare(self, choices: Sequence[Choice]) -> None:
        self._prepared(tuple(choices))

    def judge(self, speech: Samples, choices: Sequence[Choice]) -> Recognition:
        whole = self._judge_once(speech, choices)
        if not (self.effort.tries_again and choices) or whole.verdict == "accept":
            return whole
        whole = judge_mended(whole, speech, lambda copy: self._judge_once(copy, choices))
        if whole.verdict == "accept" or not (parts := repeats(speech)):
            return whole
        # "Two, two, two" is one answer, and easier to make out one word at a time.
        first = self._judge_once(parts[0], choices)
        last = self._judge_once(parts[-1], choices) if first.choice else first
        if not first.choice or first.choice != last.choice:
            return whole
        return first if first.verdict == "accept" else last

    def evidence(self, speech: Samples, choices: Sequence[Choice]) -> Evidence:
        """The scores that a verdict is made from. Empty for silence."""
        speech = trimmed(speech[:_LONGEST_SAMPLES])
        if not len(speech):
            return Evidence()
        encoding = self._encode(speech)
        embedding, child_odds = embed(encoding.frames[0], speech)
        if not choices:
            return Evidence(embedding=embedding, child_odds=child_odds)
        scorer, speller = self._prepared(tuple(choices))
        runs, free_score = search(Tree(encoding), speller, _most_tokens(speech))
        return Evidence(runs, free_score, self._priors_of(scorer.core_phrases(runs)), embedding, child_odds)

    def transcribe(self, speech: Samples, vocabulary: Sequence[str] = ()) -> str:
        speech = trimmed(speech[:_LONGEST_SAMPLES])
        if not len(speech):
            return ""
        # The stock model spells names better, having met far more of them.
        encoding = self._encode(speech) if vocabulary else self._network.encode_stock(speech)
        return transcript(Tree(encoding), self._tokens, vocabulary, _most_tokens(speech))

    def _encode(self, speech: Samples) -> Encoding:
        stretches = self.effort.stretches
        return self._network.encode([soxr.resample(speech, SPEECH_RATE, SPEECH_RATE * s) for s in stretches])

    def _judge_once(self, speech: Samples, choices: Sequence[Choice]) -> Recognition:
        evidence = self.evidence(speech, choices)
        if not evidence.runs:
            return replace(NOTHING_HEARD, embedding=evidence.embedding, child_odds=evidence.child_odds)
        return self._prepared(tuple(choices))[0].decide(evidence, self.effort.weights)

    def _priors_of(self, phrases: Collection[str]) -> dict[str, float]:
        """Each phrase's log-probability on silence, summed over its usual spellings."""
        new = sorted(set(phrases) - self._priors.keys())
        for first in range(0, len(new), _PHRASES_A_PASS):
            spellings = {
                phrase: self._tokens.usual_spellings(phrase) for phrase in new[first:][:_PHRASES_A_PASS]
            }
            scores = iter(score_spellings(Tree(self._silence), list(chain(*spellings.values()))))
            for phrase, ways in spellings.items():
                self._priors[phrase] = float(np.logaddexp.reduce(list(islice(scores, len(ways)))))
        return {phrase: self._priors[phrase] for phrase in phrases}

    def _prepare(self, choices: tuple[Choice, ...]) -> tuple[ChoiceScorer, Speller]:
        scorer = ChoiceScorer(choices, self._rules)
        self._priors_of(scorer.usual_phrases())
        return scorer, Speller(self._tokens, scorer.answers(), scorer.padding())


def _most_tokens(speech: Samples) -> int:
    return 6 + 6 * len(speech) // SPEECH_RATE
