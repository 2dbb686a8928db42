"""Single words, cut from recorded sentences by forced alignment with PocketSphinx.

The boundaries are cached with the models, so the first use takes a few minutes.
"""

import json
import re
from dataclasses import replace
from functools import cache

import numpy as np
import soxr

from lab.corpus import recordings
from voicegame.runtime.downloads import cached_folder

RATE = 16_000
# A word that is shorter than this was swallowed by its sentence, and nobody would say it so alone.
SHORTEST_SECONDS = 0.25
_MARGIN_SECONDS = 0.03
_ALIGNER_FRAME = 160
# The aligner's model is of adults. A slowed copy of a young child's voice is lower, and fits it better.
_CHILD_STRETCH = 1.15


def words(group, split=None):
    """Each word of the `child` or `adult` sentences that is long enough to stand alone."""
    return [
        span(sentence, [word])
        for sentence in recordings(group, split)
        for word in alignment(sentence)
        if word[2] - word[1] >= SHORTEST_SECONDS * RATE
    ]


def span(sentence, aligned):
    """The part of a sentence that holds these consecutive words of its alignment."""
    margin = round(_MARGIN_SECONDS * RATE)
    said = " ".join(word for word, _, _ in aligned)
    return replace(sentence, said=said, start=max(0, aligned[0][1] - margin), stop=aligned[-1][2] + margin)


def alignment(sentence):
    """(word, first sample, last sample) for each word. Empty if the sentence could not be aligned."""
    return _alignments(sentence.group)[sentence.path.name]


@cache
def _alignments(group):
    path = cached_folder("benchmarks") / f"alignments-{group}-v1.json"
    if not path.is_file():
        found = {sentence.path.name: align(sentence) for sentence in recordings(group)}
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(found), "utf-8")
    return json.loads(path.read_bytes())


def align(sentence):
    decoder, said = _decoder(), sentence.said.split()
    if not said or not all(map(is_in_dictionary, said)):
        return []
    stretch = _CHILD_STRETCH if sentence.age and sentence.age < 13 else 1.0
    sound = soxr.resample(sentence.samples(), RATE, RATE * stretch)
    decoder.set_align_text(sentence.said)
    decoder.start_utt()
    decoder.process_raw((sound * (30_000 / np.abs(sound).max())).astype("<i2").tobytes(), full_utt=True)
    decoder.end_utt()
    step = _ALIGNER_FRAME / stretch
    found = [
        (re.sub(r"\(\d\)", "", part.word), round(part.start_frame * step), round((part.end_frame + 1) * step))
        for part in decoder.seg() or ()
        if part.word[0] not in "<[("
    ]
    return found if [word for word, _, _ in found] == said else []


def is_in_dictionary(word):
    return _decoder().lookup_word(word) is not None


@cache
def _decoder():
    from pocketsphinx import Decoder

    decoder = Decoder(lm=None, bestpath=False, beam=1e-80, wbeam=1e-60, pbeam=1e-80, loglevel="FATAL")
    # The corpus's spellings of two names that the dictionary lacks.
    for name, phones in (("jayme", "JH EY M IY"), ("layla", "L EY L AH")):
        if decoder.lookup_word(name) is None:
            decoder.add_word(name, phones)
    return decoder
