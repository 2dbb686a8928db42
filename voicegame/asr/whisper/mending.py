"""A second judgement, on a mended copy, of unsure speech that is clipped or slow."""

from collections.abc import Callable
from dataclasses import replace

from voicegame.asr.bursts import has_block
from voicegame.asr.result import Candidate, Recognition
from voicegame.asr.whisper.declip import declipped, is_clipped
from voicegame.asr.whisper.pace import is_slow, quickened
from voicegame.asr.whisper.trim import trimmed
from voicegame.audio.samples import Samples

# Below this chance, speech is plainly something else. Only clipping hides an answer so well.
_FAINT_CHANCE = 0.005
# A long vowel may be natural, and a stray word gets a second chance too, so the odds are multiplied by this.
_TRUST = 0.6

Judge = Callable[[Samples], Recognition]


def judge_mended(first: Recognition, speech: Samples, judge: Judge) -> Recognition:
    """`first` is the judgement of the speech as it is. Most speech keeps it, and is not judged again."""
    found = judge(declipped(speech)) if is_clipped(speech) else _judge_quickened(first, speech, judge)
    if found.chance <= first.chance:
        return first
    # Her examples are of sounds as they came, so the first embedding is kept.
    return replace(found, embedding=first.embedding, unfinished=first.unfinished or found.unfinished)


def _judge_quickened(first: Recognition, speech: Samples, judge: Judge) -> Recognition:
    """It can only settle what was already the likeliest answer."""
    # A pause looks slow, and "not ... three" loses its "not" when it is quickened.
    if first.chance < _FAINT_CHANCE or has_block(speech) or not is_slow(word := trimmed(speech)):
        return first
    found = _doubted(judge(quickened(word)))
    return (
        found if found.verdict == "accept" and found.choice == first.candidates[0].meaning.choice else first
    )


def _doubted(found: Recognition) -> Recognition:
    total = 1 - (1 - _TRUST) * sum(candidate.chance for candidate in found.candidates)
    return found.with_candidates(
        [Candidate(candidate.meaning, candidate.chance * _TRUST / total) for candidate in found.candidates]
    )
