"""Fits the weights that turn Whisper's scores into probabilities, on the `tune` speakers.

Run it after the adapter has been trained, and copy its weights into voicegame/asr/whisper/verdict.py.
"""

import operator

import numpy as np

from lab.acoustics import CONDITIONS
from lab.language import RULES
from lab.table import print_table, share
from lab.trials import answer_sets, stray_sets
from voicegame.asr.whisper.recogniser import FULL, LIGHT, WhisperRecogniser
from voicegame.asr.whisper.verdict import ChoiceScorer, Features, chances

_ROOMS = ("reverberation", "noise at 10 dB", "8 kHz headset")
# Log-odds beyond the least that is enough here, for speakers that these sets lack.
_LIGHT_MARGIN = 1.1
_THRESHOLDS = (0.05, 0.1, 0.2, 0.5, 0.6, 0.7, 0.8, 0.9)


def gather(effort):
    """Each set's trials with their evidence. Every fourth recording is put in a simulated room."""
    recogniser, rng = WhisperRecogniser(RULES, effort), np.random.default_rng(1)

    def evidence(place, trial):
        sound = trial.recording.samples()
        if place % 4 == 3:
            sound = CONDITIONS[rng.choice(_ROOMS)](sound, rng)[12_000:-14_000]
        return recogniser.evidence(sound, trial.choices)

    sets = answer_sets("tune") | stray_sets("tune")
    return {
        name: [(t, evidence(place, t)) for place, t in enumerate(trials)] for name, trials in sets.items()
    }


def fit(cases):
    """Maximum likelihood, by Newton's method. An answer that the search lost is left out."""
    rows = []
    for trial, evidence in cases:
        hypotheses = ChoiceScorer(trial.choices, RULES).hypotheses(evidence)
        right = np.array([found.meaning.choice == trial.right for found in hypotheses])
        if right.any():
            rows.append((hypotheses, np.array([found.features for found in hypotheses]), right))
    weights = np.array([0.5, 0, 0, 0, 0])
    for _ in range(40):
        slope, curve = np.zeros(len(weights)), np.eye(len(weights))
        for hypotheses, features, right in rows:
            shares = chances(hypotheses, weights)
            centred = features - shares @ features
            slope += shares[right] @ centred[right] / shares[right].sum()
            curve += centred.T @ (centred * shares[:, None])
        weights += np.linalg.solve(curve, slope) / 2
    return Features(*(round(float(weight), 2) for weight in weights))


def wrong_moves(sets, weights):
    """In each set."""

    def is_wrong(trial, evidence):
        found = ChoiceScorer(trial.choices, RULES).decide(evidence, weights)
        return found.verdict == "accept" and found.choice != trial.right

    return [sum(is_wrong(*case) for case in cases) for cases in sets.values()]


def for_light_hearing(sets, weights, most_wrong):
    """Favours "anything else" until no set has more wrong moves than it has with full hearing."""
    while any(map(operator.gt, wrong_moves(sets, weights), most_wrong)):
        weights = weights._replace(other=weights.other + 0.1)
    return weights._replace(other=round(weights.other + _LIGHT_MARGIN, 2))


def report(sets, weights):
    """How often the likeliest choice passes each threshold, when it is right and when it is not."""
    rows = []
    for name, cases in sets.items():
        decided = [
            (ChoiceScorer(trial.choices, RULES).decide(evidence, weights), trial) for trial, evidence in cases
        ]
        best = [
            (r.chance, bool(r.candidates) and r.candidates[0].meaning.choice == t.right) for r, t in decided
        ]
        for label in ("right", "wrong") if cases[0][0].right else ("taken",):
            passed = (
                (chance >= t and right == (label == "right") for chance, right in best) for t in _THRESHOLDS
            )
            rows.append([f"{name} ({len(cases)}): {label}", *map(share, passed)])
    print_table(["At a threshold of", *map(str, _THRESHOLDS)], rows)


def main():
    sets = gather(FULL)
    weights = fit([case for cases in sets.values() for case in cases])
    print(weights, end="\n\n")
    report(sets, weights)
    print("Light:", for_light_hearing(gather(LIGHT), weights, wrong_moves(sets, weights)))


if __name__ == "__main__":
    main()
