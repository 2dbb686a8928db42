"""How well children are heard, beside two peers. Every figure is from speakers that no fitting has seen."""

import argparse
import statistics
import time
from functools import cache

import numpy as np

from benchmarks import learning, live, own_questions, peers, television, television_live
from lab.acoustics import CONDITIONS
from lab.clips import question
from lab.corpus import SHARED, recordings
from lab.language import RULES
from lab.table import print_table, share
from lab.trials import answer, answer_sets, sample, stray_sets
from voicegame.asr.recognisers import NAMES, open_recogniser
from voicegame.asr.vosk import has_vosk_model
from voicegame.session.hearing.recorded import first_answer, judge_recording, learn_utterance, utterances

_SPLIT = "test"
# The peers are slow, so each gets a sample of the larger sets.
_MOST_CLIPS = {"PocketSphinx": 150, "Stock Whisper": 30}
_WHOLE_SETS = (
    "A new child's digit",
    "Digits not on offer",
    "Adults, native",
    "Household noise",
    "A child after six answers",
    "A child after six words of `learn`",
)
_TARGETS = {
    "A new child's digit: right at once": "≥ 78%",
    "A new child's digit: right with a check": "≥ 93%",
    "A new child's digit: wrong": "≤ 1.5%",
    "A new child's other words: right at once": "≥ 78%",
    "A new child's other words: right with a check": "≥ 93%",
    "A new child's other words: wrong": "≤ 1.5%",
    "A child after six answers: right at once": "≥ 88%",
    "A child after six answers: wrong": "≤ 1.5%",
    "Adults, native: right at once": "≥ 98%",
    "Stray words, native adults: taken": "≤ 3%",
    "Stray words, other adults: taken": "≤ 3%",
    "Stray words, young children: taken": "≤ 3%",
    "Digits not on offer: taken": "≤ 3%",
    "Young children's talk: taken": "≤ 1.5%",
    "Household noise: taken": "≤ 1%",
}


def figures(results):
    """Each figure's truth for each (trial, judgement). The trials are all answers, or all not."""
    taken = [(judgement.verdict == "accept", judgement.choice == t.right) for t, judgement in results]
    if not results[0][0].right:
        checked = [judgement.verdict == "confirm" for _, judgement in results]
        return {"taken": [accepted for accepted, _ in taken], "checked": checked}
    return {
        "right at once": [accepted and right for accepted, right in taken],
        "right with a check": [right for _, right in taken],
        "wrong": [accepted and not right for accepted, right in taken],
    }


def rows(name, columns):
    """`columns` has each recogniser's results, ours first. A sample's size is given beside its figure."""
    measured = [figures(results) for results in columns]
    for figure, ours in measured[0].items():
        samples = (column[figure] for column in measured)
        cells = [share(found) + (f" of {len(found)}" if len(found) != len(ours) else "") for found in samples]
        yield [f"{name} ({len(ours)}): {figure}", _TARGETS.get(f"{name}: {figure}", ""), *cells]


def words(recogniser, options):
    rivals = {} if options.no_peers else _peers()

    @cache
    def hear(trial):
        return utterances(recogniser, trial.recording.samples(), trial.choices)

    def beside_peers(name, ours):
        trials, columns = [trial for trial, _ in ours], [ours]
        for title, peer in rivals.items():
            chosen = trials if name in _WHOLE_SETS else sample(trials, _MOST_CLIPS[title])
            columns.append([(trial, peer(trial.recording.samples(), trial.choices)) for trial in chosen])
        return rows(name, columns)

    def all_rows():
        yield from beside_peers("A child after six answers", list(learning.after_six_answers(hear, _SPLIT)))
        taught = learning.after_six_answers(hear, _SPLIT, learn_utterance)
        yield from beside_peers("A child after six words of `learn`", list(taught))
        for name, trials in (answer_sets(_SPLIT) | stray_sets(_SPLIT)).items():
            yield from beside_peers(name, [(trial, first_answer(hear(trial))) for trial in trials])

    print_table(["Figure (clips)", "Target", "Ours", *rivals], all_rows())
    learning.print_own_sounds(hear, _SPLIT)


def speed(recogniser, options):
    """The three take turns at each clip, so that a busy moment slows all alike."""
    judges = {"Ours": lambda sound, choices: judge_recording(recogniser, sound, choices)}
    judges |= {name: peer.uncached for name, peer in _peers().items()}
    found = [*recordings("child-word", _SPLIT), *recordings("adult-word", _SPLIT)]
    sets = {"Words": sample(found, 30), "Sentences": sample(recordings("child-chatter", _SPLIT), 10)}

    def row(name, clips):
        seconds = {title: [] for title in judges}
        for sound in (clip.samples() for clip in clips):
            for title, judge in judges.items():
                began = time.perf_counter()
                judge(sound, question())
                seconds[title].append(time.perf_counter() - began)
        medians = [statistics.median(times) for times in seconds.values()]
        ratio = f"{medians[0] / medians[-1]:.2f}"
        return [f"{name} ({len(clips)})", *(f"{median * 1000:.0f} ms" for median in medians), ratio]

    print_table(["Median time to judge", *judges, "Ours over stock"], (row(*item) for item in sets.items()))


def rooms(recogniser, options):
    trials = [answer(clip) for clip in recordings("child-word", _SPLIT)]

    def row(condition, change):
        rng = np.random.default_rng(1)
        results = [
            (t, judge_recording(recogniser, change(t.recording.samples(), rng), t.choices)) for t in trials
        ]
        return [condition[0].upper() + condition[1:], *map(share, figures(results).values())]

    head = [f"A new child's digit ({len(trials)})", "Right at once", "Right with a check", "Wrong"]
    print_table(head, (row(*condition) for condition in CONDITIONS.items()))


@cache
def _peers():
    return {"PocketSphinx": peers.PocketSphinx(), "Stock Whisper": peers.StockWhisper()}


PARTS = {
    "words": words,
    "speed": speed,
    "rooms": rooms,
    "questions": lambda recogniser, _: own_questions.measure(recogniser),
    "live": lambda _, options: live.measure(options.ears),
    "television": lambda recogniser, options: television.measure(
        recogniser, {} if options.no_peers else _peers()
    ),
    "television-live": lambda _, options: television_live.measure(options.ears),
}


def main():
    parser = argparse.ArgumentParser(prog="./run bench hearing", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--ears", choices=NAMES, default=NAMES[0])
    parser.add_argument("--no-peers", action="store_true")
    options = parser.parse_args()
    if not (SHARED / "room").is_dir():
        parser.error(f"the recordings are not in {SHARED}")
    if options.ears == "vosk" and not has_vosk_model():
        parser.error("Vosk's English model is not here. Fetch it with: ./run check --ears vosk")
    recogniser = open_recogniser(options.ears, RULES)
    for part in options.only:
        PARTS[part](recogniser, options)


if __name__ == "__main__":
    main()
