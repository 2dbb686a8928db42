"""From Whisper's odds to accept, confirm or reject.

An answer is believed by how far it leads everything else that the sound could have been: the other
choices, numbers that are not on offer, mere padding, free text, and nothing in particular.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from voicegame.hearing.ears import Unfinished
from voicegame.hearing.search import Run
from voicegame.words.choices import REJECTED, Choice, Judgement
from voicegame.words.manner import manner, spelled_out
from voicegame.words.matching import is_unfinished, known_phrases, match_text


@dataclass(frozen=True)
class Evidence:
    """Log odds: of each run of known phrases, of the best other text, and of each phrase given silence."""

    runs: Mapping[Run, float]
    other: float
    habits: Mapping[str, float]


@dataclass(frozen=True)
class Weights:
    """What `python -m benchmarks.hearing` fits. All but `habit` are in log odds."""

    # The share of Whisper's fondness for a phrase that is taken back.
    habit: float = 0.6
    # How much less the rivals count that are no answer at all.
    stray: float = 1.5
    # The rival that is always there.
    nothing: float = -8.0
    # The leads that the two verdicts need.
    accept: float = 0.0
    confirm: float = -3.0


FITTED = Weights()

_USUAL_HABIT = -9.0  # That of a short, common word.
_MOST_LIFT = 3.0
_RARE = 1.5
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

    def phrases(self) -> list[str]:
        """What to listen for. The first words of a longer phrase are there to show that it is not over."""
        answers = (spelled_out(phrase).split() for choice in self._choices for phrase in choice.phrases)
        starts = (" ".join(words[:end]) for words in answers for end in range(1, len(words)))
        return [*known_phrases(self._all), *starts]

    def cores(self, runs: Iterable[Run]) -> set[str]:
        """The phrases whose habits `lead` needs."""
        return {self._meaning(run).text or run[-1] for run in runs}

    def lead(self, evidence: Evidence, weights: Weights = FITTED) -> tuple[Judgement, float]:
        """The likeliest answer, and its log odds against all else."""
        rivals = [weights.nothing, evidence.other - weights.stray]
        readings: dict[str, list[tuple[float, Judgement]]] = defaultdict(list)
        for run, score in evidence.runs.items():
            meant = self._meaning(run)
            score += min(weights.habit * (_USUAL_HABIT - evidence.habits[meant.text or run[-1]]), _MOST_LIFT)
            if meant.choice is None:
                rivals.append(score - weights.stray)
            elif meant.choice.startswith(_NOT_ON_OFFER):
                rivals.append(score)
            else:
                readings[meant.choice].append((score - _RARE * (meant.choice in self._rare), meant))
        if not readings:
            return REJECTED, -np.inf
        totals = {key: _total(score for score, _ in found) for key, found in readings.items()}
        best = max(totals, key=totals.__getitem__)
        lead = totals.pop(best) - _total([*rivals, *totals.values()])
        return max(readings[best], key=lambda reading: reading[0])[1], lead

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

    def _read(self, run: Run) -> Judgement:
        return match_text(" ".join(run), self._all, typed=False)


def _total(scores: Iterable[float]) -> float:
    return float(np.logaddexp.reduce(list(scores)))
