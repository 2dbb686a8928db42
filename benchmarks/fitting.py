"""Fits the judge's weights, and tries them on the speakers that the fit did not see."""

import zlib
from dataclasses import dataclass, replace

import numpy as np

from tests.support.clips import Clip
from tests.support.language import RULES
from voicegame.asr.result import RecognitionRequest, Utterance
from voicegame.asr.whisper.recogniser import WhisperRecogniser
from voicegame.asr.whisper.verdict import Calibration, ChoiceScorer, Evidence
from voicegame.language.choices import Judgement
from voicegame.session.recorded import first_answer

FOLDS = 5
# The thresholds are the lowest at which this share of other digits is accepted, and of chatter is checked.
_FALSE_DIGITS, _NEEDLESS_CHECKS = 0.045, 0.05


class Witness(WhisperRecogniser):
    """Keeps the evidence of each utterance as a whole."""

    def __init__(self):
        super().__init__(RULES)
        self.seen = []

    def judge(self, speech, choices):
        self._looks = []
        judgement = super().judge(speech, choices)
        self.seen.append(self._looks[0])
        return judgement

    def evidence(self, speech, choices):
        self._looks.append(super().evidence(speech, choices))
        return self._looks[-1]


@dataclass(frozen=True)
class Case:
    clip: Clip
    question: ChoiceScorer
    # For each utterance in the clip: what Whisper made of it, and whether it was clearly a voice.
    utterances: tuple[tuple[Evidence, bool], ...]

    @property
    def fold(self):
        return zlib.crc32((self.clip.speaker or self.clip.path.name).encode()) % FOLDS

    def judged(self, weights) -> Judgement:
        return first_answer(
            Utterance(self.question.decide(e, weights), RecognitionRequest(()), 0, 1, clear)
            for e, clear in self.utterances
        )

    def chance(self, weights):
        return max((self.question.likeliest(e, weights)[1] for e, _ in self.utterances), default=0)


def fit(cases, offered) -> Calibration:
    """A logistic choice among each shortlist and "nothing", by Newton's method."""
    rows = [row for case in cases if (row := _features(case))]
    weights = np.array([0.5, 0.5, -4.0])
    for _ in range(30):
        slope, curve = np.zeros(3), np.eye(3)
        for features, right in rows:
            odds = np.exp((scores := features @ weights) - scores.max())
            mean = odds @ features / odds.sum()
            slope += features[right] - mean
            curve += (features - mean).T @ ((features - mean) * (odds / odds.sum())[:, None])
        weights += np.linalg.solve(curve, slope) / 2
    fitted = Calibration(*(round(float(weight), 2) for weight in weights))

    def threshold(group, share):
        chances = [c.chance(fitted) for c in cases if c.clip.group == group and c.clip.said not in offered]
        return round(float(np.quantile(chances, 1 - share)), 2)

    accept, confirm = threshold("child-word", _FALSE_DIGITS), threshold("child-chatter", _NEEDLESS_CHECKS)
    return replace(fitted, accept=accept, confirm=confirm)


def _features(case):
    if len(case.utterances) != 1:
        return None
    evidence, _ = case.utterances[0]
    shortlist = case.question.shortlist(evidence)
    meanings = [found.meant.text for found in shortlist]
    is_word = case.clip.group in ("child-word", "adult-word")
    if not shortlist or (is_word and case.clip.said not in meanings):
        return None
    features = [[found.score, evidence.hinted[found.text], 0] for found in shortlist] + [[0, 0, 1]]
    return np.array(features), meanings.index(case.clip.said) if is_word else -1
