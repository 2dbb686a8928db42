"""Holds back a fragment of a word, so that a stammer's block neither ends the turn nor counts as a miss."""

from dataclasses import replace

from voicegame.asr.endpoint import Frame
from voicegame.asr.judged import Judged
from voicegame.asr.result import Recognition
from voicegame.asr.stammer import is_try_at
from voicegame.audio.samples import SPEECH_RATE

# Seconds. A burst with this verdict that is no longer than this may be a try at a word.
_LONGEST = {"reject": 0.3, "confirm": 0.27, "accept": 0.22}
# More fragments in a row than this may be a clock or a dog, and are not waited on.
_MOST = 6
# As ratios of amplitudes, a sound is like a fragment above this share of its peak, and so far over the room.
_SHARE_OF_PEAK, _OVER_ROOM = 0.12, 4.0


class Fragments:
    """Give it each finished utterance, and pass on what it gives back. It knows no clock."""

    def __init__(self) -> None:
        self.held: list[Judged] = []
        self._sounded = 0.0

    def add(self, judged: Judged) -> list[Judged]:
        utterance = judged.utterance
        if _is_fragment(judged):
            self.held.append(judged)
            return self._release() if len(self.held) > _MOST else []
        if not (utterance.clear or utterance.judgement.choice):
            return [*self._release(), judged]
        return self._release(judged)

    def step(self, frame: Frame) -> list[Judged]:
        """For each frame outside an utterance. After as long a silence as "um" gets, no word is coming."""
        if not self.held:
            return []
        now, last = frame.start / SPEECH_RATE, self.held[-1]
        levels = [past.level for past in last.segment.frames]
        # The voice detector misses many tries, so any sound like the last one starts the wait again.
        if frame.level > max(_SHARE_OF_PEAK * max(levels), _OVER_ROOM * min(levels)):
            self._sounded = now
        ended, limits = last.utterance.ended, last.utterance.request.end_of_speech
        is_over = now - max(ended, self._sounded) >= limits.wait_unfinished or now - ended >= limits.longest
        return self._release() if is_over else []

    def _release(self, word: Judged | None = None) -> list[Judged]:
        """With no word, the last fragment was the whole of one."""
        earlier, self.held = self.held, []
        if not (word or earlier):
            return []
        last = word or earlier.pop()
        if any(judged.utterance.clear for judged in earlier):
            last = replace(last, utterance=replace(last.utterance, is_hesitant=True))
        others = [judged for judged in earlier if _is_another_word(judged, last)]
        if not others:
            return [last]
        if not last.utterance.judgement.choice:
            # A short answer may have come before somebody's remark.
            return [max(others, key=_chance), last]
        return [replace(last, utterance=replace(last.utterance, after_fragment=True))]


def _is_fragment(judged: Judged) -> bool:
    utterance, found = judged.utterance, judged.utterance.judgement
    request = utterance.request
    # A name and her own sounds are short and unknown to the recogniser, and much of a television is both.
    if request.transcribe or request.by_level or utterance.prominence is not None or utterance.too_long:
        return False
    if not (request.choices and isinstance(found, Recognition)) or found.certain:
        return False
    return len(judged.parts.word) <= _LONGEST[found.verdict] * SPEECH_RATE


def _is_another_word(fragment: Judged, last: Judged) -> bool:
    choice = fragment.utterance.judgement.choice
    is_harmless = choice == last.utterance.judgement.choice if choice else not fragment.utterance.clear
    return not (is_harmless or is_try_at(fragment.parts.word, last.parts))


def _chance(judged: Judged) -> float:
    found = judged.utterance.judgement
    return found.chance if isinstance(found, Recognition) else 0.0
