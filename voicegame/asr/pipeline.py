"""The speech pipeline: blocks of sound in, judged utterances out. The microphone and `hear` share it."""

import numpy as np

from voicegame.asr.endpoint import Endpointer, Segment
from voicegame.asr.result import Recogniser, Recognition, RecognitionRequest, Utterance
from voicegame.asr.vad import FRAME
from voicegame.audio.samples import SPEECH_RATE, Samples
from voicegame.engine.answering import PATIENT
from voicegame.language.choices import REJECTED, Judgement


class SpeechPipeline:
    """Call `listen_for` for each question, and `feed` with mono blocks of any size at `SPEECH_RATE`.

    Times count from the first sample fed. Use it from one thread.

    `feed` runs the recogniser, so it can take some tenths of a second: call it from a thread of its own
    with all the sound that has piled up. An utterance is judged as soon as a block ends in a pause, so
    that the verdict is ready when the wait is over. If the voice goes on, that work is thrown away.
    """

    def __init__(self, recogniser: Recogniser) -> None:
        self._recogniser = recogniser
        self._endpointer = Endpointer()
        self._rest: Samples = np.zeros(0, np.float32)
        self._request = RecognitionRequest(())
        self._tentative: Utterance | None = None

    @property
    def busy(self) -> bool:
        """Whether an answer may be under way. Talk that has run too long does not count."""
        return self._endpointer.began is not None

    @property
    def position(self) -> int:
        """The number of samples fed so far."""
        return self._endpointer.position + len(self._rest)

    def listen_for(self, request: RecognitionRequest) -> None:
        """An utterance under way goes on, and is judged against the new choices."""
        if request != self._request:
            self._request, self._tentative = request, None
            if request.choices:
                self._recogniser.prepare(request.choices)

    def feed(self, block: Samples) -> list[Utterance]:
        sound = np.concatenate([self._rest, block], dtype=np.float32)
        whole = len(sound) - len(sound) % FRAME
        self._rest = sound[whole:]
        found = [utterance for frame in sound[:whole].reshape(-1, FRAME) if (utterance := self._step(frame))]
        if self._endpointer.paused:
            self._judged()
        return found

    def forget(self) -> None:
        """Drop the utterance under way."""
        self._endpointer.close()
        self._tentative = None

    def _step(self, frame: Samples) -> Utterance | None:
        endpointer, limits = self._endpointer, self._request.end_of_speech
        endpointer.step(frame)
        if endpointer.began is None:
            return None
        if not endpointer.paused:
            self._tentative = None
            # A grown-up who reads aloud needs as long as the slowest answer.
            longest = (PATIENT if self._request.transcribe else limits).longest
            return self._cut_off() if endpointer.length > longest * SPEECH_RATE else None
        # To the nearest frame, and the voice ended somewhere within its last one.
        silence = (endpointer.silence + FRAME) / SPEECH_RATE
        if silence < limits.wait:
            return None
        utterance = self._judged()
        unfinished = isinstance(utterance.judgement, Recognition) and utterance.judgement.unfinished
        if unfinished and utterance.clear and silence < limits.wait_unfinished:
            return None
        self.forget()
        return utterance

    def _judged(self) -> Utterance:
        if self._tentative is None:
            segment, choices = self._endpointer.utterance(), self._request.choices
            fits = len(segment.samples) <= self._request.end_of_speech.longest * SPEECH_RATE
            found = self._recogniser.judge(segment.samples, choices) if fits and choices else REJECTED
            self._tentative = self._utterance(segment, found)
        return self._tentative

    def _cut_off(self) -> Utterance:
        segment = self._endpointer.utterance()
        self._endpointer.close(din=not self._request.transcribe)
        return self._utterance(segment, REJECTED, too_long=True)

    def _utterance(self, segment: Segment, judgement: Judgement, *, too_long: bool = False) -> Utterance:
        wanted = self._request.transcribe and segment.clear
        transcript = self._recogniser.transcribe(segment.samples) if wanted else ""
        began, ended = segment.began / SPEECH_RATE, segment.ended / SPEECH_RATE
        return Utterance(judgement, self._request, began, ended, segment.clear, transcript, too_long)
