"""From Whisper's scores to the probability of each choice.

A multinomial logistic model weighs each answer against its rivals: the other choices, numbers that are
not on offer, fillers such as "um", and whatever else Whisper would have written.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from voicegame.asr.continuation import may_continue, openings
from voicegame.asr.result import Candidate, Embedding, Recognition
from voicegame.asr.whisper.search import LOWEST_SCORE, Run
from voicegame.language.choices import REJECTED, Choice, Judgement
from voicegame.language.matching import answer_phrases, match_text, padding_phrases
from voicegame.language.rules import LanguageRules


@dataclass(frozen=True)
class Evidence:
    """What Whisper made of one utterance. The scores are log-probabilities."""

    runs: Mapping[Run, float] = field(default_factory=dict)
    # The best transcript that is no run of known phrases.
    transcript: float = LOWEST_SCORE
    # Each phrase's score on silence.
    priors: Mapping[str, float] = field(default_factory=dict)
    embedding: Embedding = ()
    child_odds: float = 0.0


class Features(NamedTuple):
    """The logistic model's inputs, or its weights."""

    # For a known phrase: its score, and its score on silence, which corrects for how common it is.
    score: float = 0.0
    prior: float = 0.0
    # For "anything else": a constant, the best such transcript's score, and the log of all that is left.
    other: float = 0.0
    transcript: float = 0.0
    remainder: float = 0.0


# `python -m training.calibration` fits these.
WEIGHTS = Features(score=0.71, prior=-0.87, other=1.57, transcript=-0.06, remainder=0.5)
# Light hearing has less evidence, so it favours "anything else" more.
LIGHT_WEIGHTS = WEIGHTS._replace(other=4.07)

# Log-odds against an answer that is wrapped or spelled another way ("so two", "to"), against a command, and
# against a rival such as "um", "shoe" or a number that is not on offer.
_INDIRECT, _COMMAND, _RIVAL = -1.0, -1.0, -2.3
# Lower priors count as these, or a rare phrase would be lifted out of any noise. The second is for rivals
# other than the lexicon's sound-alikes.
_LOWEST_PRIOR, _LOWEST_RIVAL_PRIOR = -16.0, -7.5
# A rival that trails the best run by more log-probability than this counts as "anything else".
_RIVAL_MARGIN = 4.0
# The prior of an everyday word.
_COMMON_PRIOR = -9.5
# Any other sound-alike is at most checked: that is, when the best transcript has this log-probability
# and leads the answer's by this much.
_CLEAR_TRANSCRIPT, _CLEAR_LEAD, _SOUND_ALIKE_CHANCE = -2.0, 2.0, 0.4
# With this lead it is not worth a check.
_DECISIVE_LEAD = 9.0
# The wait for the end of speech is longer once more words are this probable, or a negation has this score.
_UNFINISHED_CHANCE = 0.1
_FAINT_NEGATION = -6.0
_MOST_PRIORS_AHEAD = 24
_MOST_CANDIDATES = 4
_NOT_ON_OFFER = "\0"


@dataclass(frozen=True)
class Hypothesis:
    """The runs that mean the same, taken together."""

    # `REJECTED` for a rival.
    meaning: Judgement
    features: Features
    # Log-odds that are added whatever the weights.
    bias: float
    # The share of it that may be only the start of an answer.
    unfinished_share: float


class ChoiceScorer:
    """Judges evidence against one question's choices."""

    def __init__(self, choices: Sequence[Choice], rules: LanguageRules) -> None:
        self._rules = rules
        self._choices = tuple(choices)
        self._all = (*choices, *(Choice(_NOT_ON_OFFER + number, (number,)) for number in rules.numbers))
        self._commands = {choice.key for choice in choices if not choice.expected}
        # Cached methods would make a cycle, which keeps old scorers until a rare full collection.
        self._meaning = lru_cache(maxsize=4096)(partial(_match, self._all, rules))
        self._is_unfinished = lru_cache(maxsize=4096)(partial(_may_continue, self._all, rules))

    def answers(self) -> list[str]:
        """What the search looks hardest for: the answers, and the words that are mistaken for them."""
        return [*answer_phrases(self._all, self._rules), *self._rules.rivals]

    def padding(self) -> list[str]:
        """What may be said besides the answers, the first words of a longer phrase included."""
        return [*padding_phrases(self._rules), *openings(self._choices, self._rules)]

    def usual_phrases(self) -> list[str]:
        """The phrases whose priors are worth working out before the answer comes."""
        usual = [choice.phrases[0] for choice in self._choices if choice.expected]
        return [*usual[:_MOST_PRIORS_AHEAD], *self._rules.numbers[:10], *self._rules.rivals]

    def core_phrases(self, runs: Iterable[Run]) -> set[str]:
        """The phrases whose priors `hypotheses` needs."""
        return {self._core(run) for run in runs if self._meaning(run).choice or self._is_rival(run)}

    def hypotheses(self, evidence: Evidence) -> list[Hypothesis]:
        """One for each meaning and for each rival run. The last stands for anything else."""
        groups: dict[str | Run, dict[Run, float]] = defaultdict(dict)
        others: dict[Run, float] = {}
        best_score = max(evidence.runs.values(), default=0.0)
        for run, score in evidence.runs.items():
            if choice := self._meaning(run).choice:
                groups[choice][run] = score
            elif self._is_rival(run) and score > best_score - _RIVAL_MARGIN:
                groups[run][run] = score
            else:
                others[run] = score
        explained = sum(np.exp(score) for runs in groups.values() for score in runs.values())
        transcript = max([evidence.transcript, *others.values()])
        remainder = float(np.log(max(1 - explained, np.exp(transcript))))
        unfinished = sum(
            np.exp(score - remainder) for run, score in others.items() if self._is_unfinished(run)
        )
        anything_else = Hypothesis(
            REJECTED,
            Features(other=1, transcript=transcript, remainder=remainder),
            0,
            min(1.0, float(unfinished)),
        )
        return [*(self._merged(runs, evidence.priors) for runs in groups.values()), anything_else]

    def decide(self, evidence: Evidence, weights: Features = WEIGHTS) -> Recognition:
        hypotheses = self.hypotheses(evidence)
        weighed = list(zip(hypotheses, map(float, chances(hypotheses, weights)), strict=True))
        unfinished = sum(found.unfinished_share * chance for found, chance in weighed) >= _UNFINISHED_CHANCE
        transcript = hypotheses[-1].features.transcript
        offered = [
            Candidate(found.meaning, min(chance, _most_chance(found.features, transcript)))
            for found, chance in weighed
            if found.meaning.choice
        ]
        offered.sort(key=lambda candidate: -candidate.chance)
        result = Recognition(
            "reject", embedding=evidence.embedding, child_odds=evidence.child_odds
        ).with_candidates(offered[:_MOST_CANDIDATES])
        # If a mumbled "not" were let go, the next word would be taken alone.
        mumbled = not result.choice and any(
            score > _FAINT_NEGATION and run[-1] in self._rules.negations
            for run, score in evidence.runs.items()
        )
        best = max(evidence.runs, key=evidence.runs.__getitem__, default=("",))
        is_filler = not (result.choice or mumbled) and set(best) <= set(self._rules.fillers)
        is_filler = is_filler and evidence.runs[best] > transcript
        return replace(result, unfinished=unfinished or mumbled, is_filler=is_filler)

    def _merged(self, runs: Mapping[Run, float], priors: Mapping[str, float]) -> Hypothesis:
        scores = {
            run: score + _INDIRECT * (run != (self._rules.spelled_out(self._core(run)),))
            for run, score in runs.items()
        }
        best = max(scores, key=scores.__getitem__)
        total = float(np.logaddexp.reduce(list(scores.values())))
        meaning = self._meaning(best)
        is_offered = any(choice.key == meaning.choice for choice in self._choices)
        core = self._core(best)
        prior = max(
            priors[core], _LOWEST_PRIOR if is_offered or core in self._rules.rivals else _LOWEST_RIVAL_PRIOR
        )
        return Hypothesis(
            meaning if is_offered else REJECTED,
            Features(score=total, prior=prior),
            bias=_COMMAND * (meaning.choice in self._commands) if is_offered else _RIVAL,
            unfinished_share=float(
                sum(np.exp(s - total) for run, s in scores.items() if self._is_unfinished(run))
            ),
        )

    def _core(self, run: Run) -> str:
        return self._meaning(run).text or run[-1]

    def _is_rival(self, run: Run) -> bool:
        """Whether it is an "um", a "not Daisy" or a sound-alike, which are listened for like answers."""
        rules = self._rules
        is_negated = not set(run).isdisjoint((*rules.negations, *rules.refusals))
        return is_negated or set(run) <= {*rules.fillers, *rules.rivals}


def _match(choices: Sequence[Choice], rules: LanguageRules, run: Run) -> Judgement:
    def match(words: Sequence[str]) -> Judgement:
        return match_text(" ".join(words), choices, rules, typed=False)

    words = " ".join(run).split()
    if (meaning := match(words)).choice:
        return meaning
    # Whisper writes "I want two" as "I want to". With nothing after it, it may also be just that.
    for place, word in enumerate(words):
        for homophone in (usual for usual, others in rules.homophones.items() if word in others):
            if (meaning := match([*words[:place], homophone, *words[place + 1 :]])).choice:
                return meaning if words[place + 1 :] else replace(meaning, verdict="confirm")
    return REJECTED


def _may_continue(choices: Sequence[Choice], rules: LanguageRules, run: Run) -> bool:
    return may_continue(" ".join(run), choices, rules)


def _most_chance(answer: Features, transcript: float) -> float:
    """Whisper seldom writes a rare word even when it is said, so a rare answer may trail by more."""
    lead = transcript - answer.score - max(0.0, _COMMON_PRIOR - answer.prior)
    if transcript < _CLEAR_TRANSCRIPT or lead < _CLEAR_LEAD:
        return 1.0
    return _SOUND_ALIKE_CHANCE if lead < _DECISIVE_LEAD else 0.0


def chances(hypotheses: Sequence[Hypothesis], weights: Sequence[float]) -> NDArray[np.float64]:
    scores = np.array([np.dot(found.features, weights) + found.bias for found in hypotheses])
    return np.asarray(np.exp(scores - np.logaddexp.reduce(scores)))
