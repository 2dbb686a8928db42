"""What a player's own examples add: her usual words, and sounds of her own that stand for a word."""

from collections import defaultdict

import numpy as np

from lab.clips import STANDARD, question
from lab.corpus import recordings
from lab.table import print_table, share
from lab.trials import DIGITS, Trial, content_words, meaning, young
from voicegame.asr.learned import Learned
from voicegame.session.hearing.recorded import first_answer, learn_utterance

_ANSWERS = 6
_MOST_EXAMPLES = 3
_SPIN = question("spin", *STANDARD)


def digit_trials(split):
    """The children who have more than six digits, against the ten digits."""
    return [
        Trial(clip, question(*DIGITS), clip.said)
        for clips in _by_speaker(recordings("child-word", split))
        if len(clips) > _ANSWERS
        for clip in clips
    ]


def after_six_answers(hear, split, teach=Learned.taught):
    """Each digit, judged after six others of hers were confirmed. `hear` gives a trial's utterances."""
    rng, trials = np.random.default_rng(1), digit_trials(split)
    for trial in trials:
        others = [t for t in trials if t.recording.speaker == trial.recording.speaker and t != trial]
        learned = Learned()
        for answer in (others[place] for place in rng.permutation(len(others))[:_ANSWERS]):
            for utterance in hear(answer)[:1]:
                learned = teach(learned, answer.right, utterance)
        yield trial, first_answer(hear(trial), {"player": learned})


def own_digit(hear, split, examples):
    """Each of a man's digits in turn is taught as "spin". His other takes, of any digit, are then judged."""
    for clips in _by_speaker(recordings("repeated", split)):
        for digit in DIGITS:
            yield from _as_spin(hear, [clip for clip in clips if clip.said == digit][:examples], clips)


def own_word(hear, split, examples):
    """The same for each word that a young child said often enough, in different sentences."""
    for clips in _by_speaker(young(content_words("child", split))):
        for word in sorted({clip.said for clip in clips}):
            takes = [clip for clip in clips if clip.said == word]
            if len(takes) > _MOST_EXAMPLES:
                others = [clip for clip in clips[::6] if clip.said != word]
                yield from _as_spin(hear, takes[:examples], [*takes, *others])


def print_own_sounds(hear, split):
    def row(title, results):
        results = list(results)
        taught = [j.verdict == "accept" and j.choice == "spin" for trial, j in results if trial.right]
        others = [j.verdict == "accept" and j.choice == "spin" for trial, j in results if not trial.right]
        return [f"{title} ({len(taught)}, {len(others)})", share(taught), share(others)]

    known_voices = {"A man's digit": own_digit, "A young child's word": own_word}
    head = ['Taught as "spin" (takes, other words)', "Right at once", 'Other words taken as "spin"']
    print_table(
        head,
        (
            row(f"{title}, {count} example{'s' * (count > 1)}", trials(hear, split, count))
            for title, trials in known_voices.items()
            for count in (_MOST_EXAMPLES, 1)
        ),
    )


def _as_spin(hear, taught, clips):
    """A word that is an answer in its own right is left out, unless it is the one that was taught."""
    learned = Learned()
    for clip in taught:
        for utterance in hear(Trial(clip, _SPIN, None))[:1]:
            learned = learn_utterance(learned, "spin", utterance)
    for clip in clips:
        is_taught = clip.said == taught[0].said
        if clip not in taught and (is_taught or not meaning(clip.said, _SPIN)):
            trial = Trial(clip, _SPIN, "spin" if is_taught else None)
            yield trial, first_answer(hear(trial), {"player": learned})


def _by_speaker(clips):
    groups = defaultdict(list)
    for clip in clips:
        groups[clip.speaker].append(clip)
    return groups.values()
