"""Blocks of sound in, judged utterances out: the one path that the microphone and `voicegame hear` share."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from voicegame.asr.endpoint import Endpointer, Segment
from voicegame.asr.result import Recogniser, Recognition
from voicegame.asr.vad import FRAME
from voicegame.audio.samples import SPEECH_RATE, Samples
from voicegame.language.choices import REJECTED, Choice, Judgement


@dataclass(frozen=True)
class Pace:
    """Seconds of silence that end an answer, the same after "um" or "I want", and the longest answer."""

    wait: float
    wait_unfinished: float
    longest: float


NORMAL = Pace(wait=0.6, wait_unfinished=1.6, longest=5.0)
PATIENT = Pace(wait=3.0, wait_unfinished=5.0, longest=14.0)


@dataclass(frozen=True)
class JudgedSegment:
    judgement: Judgement
    utterance: Segment
    # Only where `listen_for` asked for it.
    transcript: str = ""
    # Talk that ran past the longest answer, such as a television's. It is always rejected.
    too_long: bool = False


def worth(found: Judgement, clear: bool) -> Judgement:
    """What may be no voice at all is not worth a question, and makes a move only if it is certain."""
    counts = clear or (isinstance(found, Recognition) and found.certain and found.verdict == "accept")
    return Judgement(found.verdict, found.choice, found.text) if counts else REJECTED


class SpeechPipeline:
    """Call `listen_for` for each question, and `feed` with mono blocks of any size at `RATE`.

    Positions count the samples fed since the start. `patient` may be changed at any time. Use it from one
    thread.

    `feed` runs the recogniser, so it can take some tenths of a second: call it from a thread of its own
    with all the sound that has piled up. An utterance is judged as soon as a block ends in a pause, so
    that the verdict is ready when the wait is over. If the voice goes on, that work is thrown away.
    """

    def __init__(self, ears: Recogniser, *, patient: bool = False) -> None:
        self.patient = patient
        self._ears = ears
        self._endpointer = Endpointer()
        self._rest: Samples = np.zeros(0, np.float32)
        self._choices: Sequence[Choice] = ()
        self._transcribe = False
        self._tentative: JudgedSegment | None = None
        self._unfinished = False

    @property
    def busy(self) -> bool:
        """Whether an answer may be under way. Talk that has run too long does not count."""
        return self._endpointer.began is not None

    @property
    def position(self) -> int:
        return self._endpointer.position + len(self._rest)

    def listen_for(self, choices: Sequence[Choice], *, transcribe: bool = False) -> None:
        """An utterance under way goes on, and is judged against these choices. With none, all is rejected."""
        if (tuple(choices), transcribe) != (self._choices, self._transcribe):
            self._choices, self._transcribe, self._tentative = tuple(choices), transcribe, None
            if choices:
                self._ears.prepare(self._choices)

    def feed(self, block: Samples) -> list[JudgedSegment]:
        sound = np.concatenate([self._rest, block], dtype=np.float32)
        whole = len(sound) - len(sound) % FRAME
        self._rest = sound[whole:]
        events = [event for frame in sound[:whole].reshape(-1, FRAME) if (event := self._step(frame))]
        if self._endpointer.paused:
            self._judged()
        return events

    def forget(self) -> None:
        """Drop the utterance under way."""
        self._endpointer.close()
        self._tentative = None

    def _step(self, frame: Samples) -> JudgedSegment | None:
        endpointer = self._endpointer
        endpointer.step(frame)
        if endpointer.began is None:
            return None
        pace = PATIENT if self.patient else NORMAL
        if not endpointer.paused:
            self._tentative = None
            too_long = endpointer.length > (PATIENT if self._transcribe else pace).longest * SPEECH_RATE
            return self._cut_off() if too_long else None
        # To the nearest frame, and the voice ended somewhere within its last one.
        silence = (endpointer.silence + FRAME) / SPEECH_RATE
        if silence < pace.wait:
            return None
        heard = self._judged()
        if self._unfinished and silence < pace.wait_unfinished:
            return None
        self.forget()
        return heard

    def _judged(self) -> JudgedSegment:
        if self._tentative is None:
            utterance = self._endpointer.utterance()
            fits = len(utterance.samples) <= (PATIENT if self.patient else NORMAL).longest * SPEECH_RATE
            found = self._ears.judge(utterance.samples, self._choices) if fits and self._choices else REJECTED
            self._unfinished = isinstance(found, Recognition) and found.unfinished and utterance.clear
            self._tentative = JudgedSegment(
                worth(found, utterance.clear), utterance, self._transcript(utterance)
            )
        return self._tentative

    def _cut_off(self) -> JudgedSegment:
        utterance = self._endpointer.utterance()
        self._endpointer.close(din=not self._transcribe)
        return JudgedSegment(REJECTED, utterance, self._transcript(utterance), too_long=True)

    def _transcript(self, utterance: Segment) -> str:
        return self._ears.transcribe(utterance.samples) if self._transcribe and utterance.clear else ""
