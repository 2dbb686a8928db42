"""From Whisper's odds to accept, confirm or reject.

An answer is believed by its chance against everything else that the sound could have been: the other
choices, numbers that are not on offer, an "um", and nothing in particular.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

import numpy as np

from voicegame.asr.result import Recognition
from voicegame.asr.whisper.search import Run
from voicegame.language.choices import REJECTED, Choice, Judgement
from voicegame.language.matching import answer_phrases, is_unfinished, match_text, padding_phrases
from voicegame.language.rules import LanguageRules


@dataclass(frozen=True)
class Evidence:
    """Log odds, all of them."""

    runs: Mapping[Run, float] = field(default_factory=dict)
    # The likeliest text that is no run of known phrases.
    other: float = 0.0
    no_speech: float = 0.0
    # What each phrase gets when there is nothing to hear.
    priors: Mapping[str, float] = field(default_factory=dict)
    # The second look: what each text of the shortlist gets once Whisper has been shown the list.
    hinted: Mapping[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Candidate:
    meant: Judgement
    text: str
    # The log odds of all the ways to say it, at the first look.
    score: float
    # Against a command, which is far rarer than an answer.
    prior: float = 0.0

    @property
    def is_offered(self) -> bool:
        return not (self.meant.choice or _NOT_ON_OFFER).startswith(_NOT_ON_OFFER)


@dataclass(frozen=True)
class Calibration:
    """Fitted on recordings. `./run bench hearing` fits them anew, to try them on unseen speakers."""

    first_look: float = 0.34
    second_look: float = 1.15
    # The score of the rival that is always there.
    nothing: float = -6.3
    # The chances that the two verdicts need.
    accept: float = 0.42
    confirm: float = 0.12


FITTED = Calibration()

_SHORTLIST = 6
_MOST_ANCHORS = 12
# This share of Whisper's fondness for a phrase is taken back, measured against a short, common word's.
_PRIOR_SHARE, _USUAL_PRIOR, _MOST_LIFT = 0.6, -9.0, 3.0
# "To" and "so two" are likelier texts than "two", but not likelier answers.
_ROUNDABOUT = -1.0
_RARE = -1.0
_CERTAIN, _BEYOND_AN_UM = 0.7, 0.9
_SURELY_SAID = -3.5
_LIKELIER_THAN_NOT = float(np.log(0.5))
_NOT_ON_OFFER = "\0"


class ChoiceScorer:
    """A question's choices, with the numbers that it does not offer as their rivals."""

    def __init__(self, choices: Sequence[Choice], rules: LanguageRules) -> None:
        self._rules = rules
        self._choices = tuple(choices)
        self._all = (*choices, *(Choice(_NOT_ON_OFFER + number, (number,)) for number in self._rules.numbers))
        self._rare = {choice.key for choice in choices if not choice.expected}
        self._meaning = lru_cache(maxsize=4096)(self._read)

    def answers(self) -> list[str]:
        return answer_phrases(self._all, self._rules)

    def padding(self) -> list[str]:
        """The first words of a longer phrase are here too, to show that it is not over."""
        answers = (
            self._rules.spelled_out(phrase).split() for choice in self._choices for phrase in choice.phrases
        )
        return [
            *padding_phrases(self._rules),
            *(" ".join(words[:end]) for words in answers for end in range(1, len(words))),
        ]

    def anchors(self) -> list[str]:
        """What is scored however unlikely it seems. A search loses a child's word among clearer ones."""
        usual = [self._rules.spelled_out(choice.phrases[0]) for choice in self._choices if choice.expected]
        return list(
            dict.fromkeys([*usual[:_MOST_ANCHORS], *self._rules.numbers[:10], *self._rules.fillers[:1]])
        )

    def cores(self, runs: Iterable[Run]) -> set[str]:
        """The phrases whose habits `shortlist` needs."""
        return {self._meaning(run).text or run[-1] for run in runs}

    def shortlist(self, evidence: Evidence) -> list[Candidate]:
        """What deserves a second look, one for each meaning. Empty if nothing would come of it."""
        groups: dict[str | None, list[Candidate]] = defaultdict(list)
        for run, score in evidence.runs.items():
            meant = self._meaning(run)
            lift = min(_PRIOR_SHARE * (_USUAL_PRIOR - evidence.priors[meant.text or run[-1]]), _MOST_LIFT)
            if meant.choice:
                text = " ".join(run) if len(run) > 1 else meant.text
                score += lift + _ROUNDABOUT * (run != (self._rules.spelled_out(meant.text),))
                groups[meant.choice].append(
                    Candidate(meant, text, score, _RARE * (meant.choice in self._rare))
                )
            elif _is_no_answer(run, self._rules):
                groups[None].append(Candidate(meant, " ".join(run), score + max(lift, 0)))
        merged = [
            replace(max(group, key=lambda found: found.score), score=_total(found.score for found in group))
            for group in groups.values()
        ]
        best = sorted(merged, key=lambda found: -found.score - found.prior)[:_SHORTLIST]
        return best if any(found.is_offered for found in best) else []

    def likeliest(self, evidence: Evidence, weights: Calibration = FITTED) -> tuple[Judgement, float]:
        """The likeliest answer on offer, and its chance."""
        scores = {
            found: weights.first_look * found.score
            + weights.second_look * evidence.hinted[found.text]
            + found.prior
            for found in self.shortlist(evidence)
        }
        if not scores:
            return REJECTED, 0.0
        best = max((found for found in scores if found.is_offered), key=scores.__getitem__)
        return best.meant, float(np.exp(scores[best] - _total([weights.nothing, *scores.values()])))

    def decide(self, evidence: Evidence, weights: Calibration = FITTED) -> Judgement:
        meant, chance = self.likeliest(evidence, weights)
        if chance < weights.accept:
            worth_asking = chance >= weights.confirm and evidence.no_speech < _LIKELIER_THAN_NOT
            meant = replace(meant, verdict="confirm") if worth_asking else REJECTED
        # "Um" is much like "one". Waiting a moment longer settles most of them.
        hesitant = chance < _BEYOND_AN_UM and any(
            not found.meant.choice for found in self.shortlist(evidence)[:3]
        )
        unfinished = hesitant or (meant.verdict != "accept" and self._has_more_to_come(evidence))
        return Recognition(meant.verdict, meant.choice, meant.text, unfinished, certain=chance >= _CERTAIN)

    def _has_more_to_come(self, evidence: Evidence) -> bool:
        run = max(evidence.runs, key=evidence.runs.__getitem__, default=())
        sure = bool(run) and evidence.runs[run] > max(evidence.other, _SURELY_SAID)
        return sure and is_unfinished(" ".join(run), self._all, self._rules)

    def _read(self, run: Run) -> Judgement:
        return match_text(" ".join(run), self._all, self._rules, typed=False)


def _is_no_answer(run: Run, rules: LanguageRules) -> bool:
    """An "um" or a "not Daisy", which is as likely to be said as any answer."""
    return set(run) <= set(rules.fillers) or (
        len(run) > 1 and bool(set(run) & {*rules.negations, *rules.refusals})
    )


def _total(scores: Iterable[float]) -> float:
    return float(np.logaddexp.reduce(list(scores)))
