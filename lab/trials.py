"""The quiet-room trials: recordings, the question that each is judged against, and how they are counted."""

from dataclasses import dataclass

from lab.clips import STANDARD, question
from lab.corpus import Recording, recordings
from lab.language import RULES
from lab.word_cuts import words
from voicegame.language.choices import Choice
from voicegame.language.matching import match_text

DIGITS = RULES.numbers[:10]
OLDEST_YOUNG_CHILD = 9
# A word of 0.35 s, with its margins.
_SHORTEST_SAMPLES = 6560


@dataclass(frozen=True)
class Trial:
    """`right` is the key of the choice that was said, or None if the right result is no move."""

    recording: Recording
    choices: tuple[Choice, ...]
    right: str | None


def meaning(text, choices):
    return match_text(text, choices, RULES, typed=False).choice


def answer(recording):
    """The standard question, with the word on offer. Other digits take the place of one, two and three."""
    offered = STANDARD
    if recording.said in DIGITS[4:]:
        offered = (*(DIGITS[4:7] if recording.said in DIGITS[4:7] else DIGITS[7:]), *STANDARD[3:])
    elif not meaning(recording.said, question()):
        offered = (*STANDARD, recording.said)
    return Trial(recording, question(*offered), meaning(recording.said, question(*offered)))


def strays(found):
    """Against the standard question. Words that count as an answer, such as "too", are left out."""
    return [
        Trial(recording, question(), None) for recording in found if not meaning(recording.said, question())
    ]


def young(found):
    return [recording for recording in found if recording.age <= OLDEST_YOUNG_CHILD]


def content_words(group, split):
    """Cut words that could be an answer: not too short, and no padding such as "the" or "not"."""
    padding = {*RULES.before, *RULES.after, *RULES.negations, *RULES.corrections}
    return [
        word
        for word in words(group, split)
        if word.said not in padding and word.stop - word.start >= _SHORTEST_SAMPLES
    ]


def answer_sets(split):
    return {
        "A new child's digit": [answer(clip) for clip in recordings("child-word", split)],
        "A new child's other words": [answer(word) for word in young(content_words("child", split))],
        "Adults, native": [answer(clip) for clip in recordings("adult-word", split)],
        "Adults, Mandarin first": [answer(word) for word in content_words("adult", split)[::3]],
    }


def stray_sets(split):
    return {
        "Stray words, native adults": strays(recordings("adult-stray", split)),
        "Stray words, other adults": strays(content_words("adult", split)[1::3]),
        "Stray words, young children": strays(young(content_words("child", split))[::2]),
        "Digits not on offer": strays(recordings("child-word", split)),
        "Young children's talk": strays(young(recordings("child", split))),
        "Household noise": strays(recordings("household" if split == "test" else "noise", split)),
    }


def sample(trials, most):
    """At most so many, evenly spread."""
    return trials[:: -(-len(trials) // most)]
