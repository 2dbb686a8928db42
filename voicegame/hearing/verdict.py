"""From Whisper's odds to accept, confirm or reject.

An answer is believed by how far it leads everything else that the sound could have been: the other
choices, numbers that are not on offer, mere padding, free text, and nothing in particular.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

import numpy as np

from voicegame.hearing.ears import Unfinished
from voicegame.hearing.search import Run
from voicegame.words.choices import REJECTED, Choice, Judgement
from voicegame.words.manner import manner, spelled_out
from voicegame.words.matching import answer_phrases, is_unfinished, match_text, padding_phrases


@dataclass(frozen=True)
class Evidence:
    """Log odds, all of them."""

    runs: Mapping[Run, float] = field(default_factory=dict)
    # The likeliest text that is no run of known phrases.
    other: float = 0.0
    seconds: float = 0.0
    # What each phrase gets when there is nothing to hear.
    habits: Mapping[str, float] = field(default_factory=dict)
    # What each text of the shortlist gets once Whisper has been shown the list.
    hinted: Mapping[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class _Candidate:
    meant: Judgement
    text: str
    score: float


@dataclass(frozen=True)
class Weights:
    """What `python -m benchmarks.hearing` fits. All but `habit` are in log odds."""

    # The share of Whisper's fondness for a phrase that is taken back.
    habit: float = 0.6
    # How much less the rivals count that are no answer at all.
    stray: float = 5.0
    # The share of the second look.
    hint: float = 0.5
    # The rival that is always there.
    nothing: float = -4.0
    # The leads that the two verdicts need.
    accept: float = -1.0
    confirm: float = -3.0


FITTED = Weights()

_USUAL_HABIT = -9.0  # That of a short, common word.
_MOST_LIFT = 3.0
_RARE = 1.5
_SHORTLIST = 6
_SURELY_SAID = -3.5
_NOT_ON_OFFER = "\0"


class Question:
    """A question's choices, with the numbers that it does not offer as their rivals."""

    def __init__(self, choices: Sequence[Choice]) -> None:
        self._choices = tuple(choices)
        self._all = (*choices, *(Choice(_NOT_ON_OFFER + number, (number,)) for number in manner().numbers))
        self._rare = {choice.key for choice in choices} - {
            choice.key for choice in choices if choice.expected
        }
        self._meaning = lru_cache(maxsize=4096)(self._read)

    def answers(self) -> list[str]:
        return answer_phrases(self._all)

    def padding(self) -> list[str]:
        """The first words of a longer phrase are here too, to show that it is not over."""
        answers = (spelled_out(phrase).split() for choice in self._choices for phrase in choice.phrases)
        return [
            *padding_phrases(),
            *(" ".join(words[:end]) for words in answers for end in range(1, len(words))),
        ]

    def cores(self, runs: Iterable[Run]) -> set[str]:
        """The phrases whose habits `lead` needs."""
        return {self._meaning(run).text or run[-1] for run in runs}

    def shortlist(self, evidence: Evidence) -> list[str]:
        """What deserves a second look, filled up with numbers. Empty if nothing would come of it."""
        candidates, _ = self._candidates(evidence, FITTED)
        if not any(self._is_offered(candidate) for candidate in candidates):
            return []
        texts = dict.fromkeys([*(candidate.text for candidate in candidates), *manner().numbers[1:]])
        return sorted(list(texts)[:_SHORTLIST])

    def lead(self, evidence: Evidence, weights: Weights = FITTED) -> tuple[Judgement, float]:
        """The likeliest answer, and its log odds against all else."""
        candidates, stray = self._candidates(evidence, weights)
        if evidence.hinted:
            candidates = [
                replace(
                    found, score=(1 - weights.hint) * found.score + weights.hint * evidence.hinted[found.text]
                )
                for found in candidates
                if found.text in evidence.hinted
            ]
        best = max(filter(self._is_offered, candidates), key=lambda found: found.score, default=None)
        if best is None:
            return REJECTED, -np.inf
        rivals = [
            weights.nothing,
            stray - weights.stray,
            *(found.score for found in candidates if found is not best),
        ]
        return best.meant, best.score - _total(rivals)

    def decide(self, evidence: Evidence, weights: Weights = FITTED) -> Judgement:
        meant, lead = self.lead(evidence, weights)
        if lead < weights.confirm:
            meant = REJECTED
        elif lead < weights.accept:
            meant = replace(meant, verdict="confirm")
        if meant.verdict != "accept" and evidence.runs:
            run = max(evidence.runs, key=evidence.runs.__getitem__)
            if evidence.runs[run] > max(evidence.other, _SURELY_SAID) and is_unfinished(
                " ".join(run), self._all
            ):
                return Unfinished(meant.verdict, meant.choice, meant.text)
        return meant

    def _candidates(self, evidence: Evidence, weights: Weights) -> tuple[list[_Candidate], float]:
        """One for each meaning, best first, and the log odds of all that means nothing."""
        ways = manner()
        strays = [evidence.other]
        groups: dict[str, list[_Candidate]] = defaultdict(list)
        for run, score in evidence.runs.items():
            meant = self._meaning(run)
            lift = min(weights.habit * (_USUAL_HABIT - evidence.habits[meant.text or run[-1]]), _MOST_LIFT)
            if meant.choice:
                text = " ".join(run) if len(run) > 1 else meant.text
                groups[meant.choice].append(
                    _Candidate(meant, text, score + lift - _RARE * (meant.choice in self._rare))
                )
            elif set(run) <= set(ways.fillers) or (
                len(run) > 1 and set(run) & {*ways.negations, *ways.refusals}
            ):
                # "Um" and "not Daisy" are as likely to be said as any answer.
                groups[""].append(_Candidate(meant, " ".join(run), score + lift))
            else:
                strays.append(score)
        candidates = [
            replace(max(group, key=lambda found: found.score), score=_total(found.score for found in group))
            for group in groups.values()
        ]
        return sorted(candidates, key=lambda found: -found.score), _total(strays)

    @staticmethod
    def _is_offered(candidate: _Candidate) -> bool:
        return not (candidate.meant.choice or _NOT_ON_OFFER).startswith(_NOT_ON_OFFER)

    def _read(self, run: Run) -> Judgement:
        return match_text(" ".join(run), self._all, typed=False)


def _total(scores: Iterable[float]) -> float:
    return float(np.logaddexp.reduce(list(scores)))
