"""Cuts a stream into utterances: any voice in a quiet room, and only one that stands out in other talk."""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from voicegame.asr.endpoint import ANY_VOICE, NEAR_VOICE, Endpointer, Frame, Segment
from voicegame.asr.result import RecognitionRequest
from voicegame.asr.vad import FRAME, VoiceDetector
from voicegame.asr.voices.embedding import embed
from voicegame.asr.voices.foreground import LOOK_AHEAD, NOTHING, ForegroundDetector
from voicegame.asr.voices.prominence import MAY_BE_HERS, STANDS_FAR_OUT, WORTH_JUDGING, prominence, with_voice
from voicegame.asr.voices.spectrum import HOP, masked
from voicegame.asr.voices.voiceprint import VoiceVector
from voicegame.audio.samples import SPEECH_RATE, Samples

_FRAMES_A_SECOND = SPEECH_RATE / FRAME
# The foreground network's probability of other talk at which the search for a near voice starts, and stops.
_TALK_STARTS, _TALK_STOPS = 0.75, 0.25
# The search also waits for this share of the longest answer to have been spoken.
_SHARE_OF_LONGEST = 0.7
# Other talk also counts as present while there were this many seconds of it within the memory.
_TALK_SECONDS, _MEMORY_SECONDS = 4, 20
# Talk may go on after so many seconds of it within the memory, or after a remark's worth of any voice lately.
_LASTING_SECONDS, _REMARK_SECONDS, _LATELY_SECONDS = 9, 1.2, 4.5
# The probability of a voice above which a frame can be other talk.
_VOICED = 0.5
# A frame joins a burst on its level, although the network doubts it, above this prominence.
_LOUD_FRAME = 1.2
# Samples on either side of a frame that are its own word, and so no measure of the other talk.
_OWN_WORD = 10 * FRAME
# Seconds. A shorter burst is one loud syllable of the talk, and a longer one is weighed although it goes on.
_SHORTEST_BURST, _LONGEST_BURST = 0.19, 2
# The least gain of the mask. A recogniser minds a hole in her word more than it minds faint talk.
_MASK_FLOOR = 0.5
# The ratio of amplitudes over the quietest recent frame at which any sound counts, where that is asked for.
_ANY_SOUND = 10


@dataclass(frozen=True)
class Source:
    """Who a segment sounds like, and how far it stands out from the other talk, if there is any."""

    voice: VoiceVector
    # The probability of a near voice.
    near: float
    prominence: float | None


class Segmenter:
    """Runs both detectors on one stream, and picks the endpointer that suits the room.

    In other talk, each burst of near or loud speech is weighed by itself. Only those that stand out reach
    the endpointer, so the television's words do not join hers.
    """

    def __init__(self) -> None:
        self._voice, self._foreground = VoiceDetector(), ForegroundDetector()
        self._any = self.endpointer = Endpointer(ANY_VOICE)
        self._bursts = Endpointer(NEAR_VOICE)
        self._frames: deque[Frame] = deque(maxlen=round(_MEMORY_SECONDS * _FRAMES_A_SECOND))
        # The frames that wait for their burst to be weighed, and whether each is voiced.
        self._held: list[tuple[Frame, bool]] = []
        self._talk: list[Frame] = []
        self._talk_probability = 0.0
        # Closed segments that may yet turn out to be other talk. The owner adds to it and empties it.
        self.undecided: list[Segment] = []
        self.position = 0

    @property
    def in_talk(self) -> bool:
        return self.endpointer is not self._any

    @property
    def latest(self) -> Frame:
        return self._frames[-1]

    @property
    def suspects_talk(self) -> bool:
        """The network alone cannot settle it: it takes a grown-up's long answer for a television."""
        return not self.in_talk and self._talk_probability > _TALK_STARTS

    @property
    def talk_may_go_on(self) -> bool:
        """A television's does after a pause, but a parent's remark is soon over."""
        lately = list(self._frames)[-round(_LATELY_SECONDS * _FRAMES_A_SECOND) :]
        is_pause = sum(frame.voice > _VOICED for frame in lately) >= _REMARK_SECONDS * _FRAMES_A_SECOND
        return is_pause or len(self._talk) >= _LASTING_SECONDS * _FRAMES_A_SECOND

    def step(
        self, samples: Samples, request: RecognitionRequest, expects_reading: bool
    ) -> Iterator[Endpointer]:
        """Takes `FRAME` samples, and yields the endpointer after each frame that it reads, however late."""
        frame, rated = self._rate(samples)
        loud = request.by_level and frame.level > _ANY_SOUND * min(past.level for past in self._frames) + 1e-3
        self._any.step(frame, max(frame.voice, ANY_VOICE.threshold * loud))
        if expects_reading:
            yield self._any
        elif self.in_talk:
            if self._any.paused or self._any.length > _MEMORY_SECONDS * SPEECH_RATE:
                self._any.close()
            self.note_talk([rated])
            yield from self._search(rated, request)
            idle = all(endpointer.began is None for endpointer in (self._any, self._bursts, self.endpointer))
            if self._talk_probability < _TALK_STOPS and idle:
                self.endpointer = self._any
        elif self._any.began is not None and self._is_too_much_for_an_answer(request):
            yield from self._read_again(self._any.began, request)
        else:
            yield self._any

    def reconsider(self, segment: Segment, request: RecognitionRequest) -> Iterator[Endpointer]:
        """For speech that was no answer, and so is somebody's talk. It may have had an answer inside it."""
        if self.suspects_talk:
            yield from self._read_again(segment.began, request)
        else:
            self.note_talk(segment.frames)

    def speech(self, segment: Segment) -> Samples:
        """The segment for the recogniser: inside other talk, with that talk turned down."""
        if not self.in_talk:
            return segment.samples
        masks = np.concatenate([frame.mask for frame in segment.frames])
        gains = np.maximum(np.pad(masks, ((0, 1), (0, 0)), "edge"), _MASK_FLOOR)
        return masked(np.pad(segment.samples, HOP), gains)[HOP:-HOP]

    def source(self, segment: Segment) -> Source:
        voice, power = embed(segment.samples), np.square([frame.level for frame in segment.frames]) + 1e-12
        near = float(np.average([frame.near for frame in segment.frames], weights=power))
        if not self.in_talk and len(self._talk) < _TALK_SECONDS * _FRAMES_A_SECOND:
            return Source(voice, near, None)
        peak = max(frame.loudness for frame in segment.frames)
        return Source(
            voice, near, prominence(near, self._over_talk(peak, segment.began, segment.ended), voice)
        )

    def _is_too_much_for_an_answer(self, request: RecognitionRequest) -> bool:
        earlier = len(self._talk) + sum(len(segment.frames) for segment in self.undecided)
        seconds = (self._any.length + earlier * FRAME) / SPEECH_RATE
        return self.suspects_talk and seconds > _SHARE_OF_LONGEST * request.end_of_speech.longest

    def _read_again(self, began: int, request: RecognitionRequest) -> Iterator[Endpointer]:
        """Starts the search for a near voice, from this earlier position."""
        first = (self.undecided[0].began if self.undecided else began) - ANY_VOICE.lead * FRAME
        self.undecided = []
        again = [past for past in list(self._frames)[:-LOOK_AHEAD] if past.start >= first]
        self.endpointer, self._bursts, self._held = Endpointer(NEAR_VOICE), Endpointer(NEAR_VOICE), []
        self.note_talk(again)
        for past in again:
            yield from self._search(past, request)

    def _rate(self, samples: Samples) -> tuple[Frame, Frame]:
        """The new frame, and the earlier one that is now rated in full."""
        level = (float(samples @ samples) / FRAME) ** 0.5
        frame = Frame(self.position, samples, level, self._voice(samples, level), NOTHING.mask)
        self.position += FRAME
        self._frames.append(frame)
        while self._talk and self._talk[0].start < self._frames[0].start:
            del self._talk[0]
        around = [self._frames[-back] for back in range(1, min(2 * LOOK_AHEAD + 1, len(self._frames)) + 1)]
        rated = around[min(LOOK_AHEAD, len(around) - 1)]
        # The voice detector gives exactly zero while it sleeps in a steady room, and so does this one.
        rating = self._foreground(samples) if frame.voice or self.in_talk else NOTHING
        rated.near, rated.mask = rating.near, rating.mask
        rated.loudness = 10 * math.log10(sum(other.level**2 for other in around) / len(around) + 1e-12)
        self._talk_probability = rating.talk
        return frame, rated

    def _search(self, frame: Frame, request: RecognitionRequest) -> Iterator[Endpointer]:
        bursts, voiced = self._bursts, frame.near >= NEAR_VOICE.threshold or self._is_loud(frame)
        bursts.step(frame, float(voiced))
        self._held.append((frame, voiced))
        kept = False
        if bursts.paused or bursts.length > _LONGEST_BURST * SPEECH_RATE:
            kept = self._weigh(bursts.segment(), request)
            bursts.close()
        elif voiced or bursts.began is not None:
            return
        held, self._held = self._held, []
        for past, was_voiced in held:
            self.endpointer.step(past, float(kept and was_voiced))
            yield self.endpointer

    def _is_loud(self, frame: Frame) -> bool:
        # Most frames would fail at any level, and are spared the sorting.
        if prominence(frame.near, math.inf) < _LOUD_FRAME:
            return False
        over = self._over_talk(frame.loudness, frame.start - _OWN_WORD, frame.start + _OWN_WORD)
        return prominence(frame.near, over) >= _LOUD_FRAME

    def _weigh(self, burst: Segment, request: RecognitionRequest) -> bool:
        if burst.ended - burst.began < _SHORTEST_BURST * SPEECH_RATE:
            return False
        source = self.source(burst)
        score = source.prominence or 0.0
        hers = any(
            with_voice(score, known.similarity(source.voice)) >= MAY_BE_HERS for known in request.voices
        )
        if hers or (request.follows_reader and score >= STANDS_FAR_OUT):
            self._talk = [frame for frame in self._talk if not burst.began <= frame.start < burst.ended]
        return hers or score >= WORTH_JUDGING

    def note_talk(self, frames: Sequence[Frame]) -> None:
        self._talk += [frame for frame in frames if frame.voice > _VOICED]

    def _over_talk(self, loudness: float, began: int, ended: int) -> float:
        """Decibels above the other talk's loud moments, leaving out those between two positions."""
        others = sorted(frame.loudness for frame in self._talk if not began <= frame.start < ended)
        return loudness - others[len(others) * 85 // 100] if others else 0.0
