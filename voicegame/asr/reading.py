"""When long speech is a narrating grown-up's, and so is followed and not set aside as other talk."""

import math

from voicegame.asr.endpoint import Endpointer
from voicegame.asr.result import RecognitionRequest
from voicegame.asr.vad import FRAME
from voicegame.asr.voices.embedding import embed
from voicegame.asr.voices.voiceprint import Voiceprint, VoiceVector
from voicegame.audio.samples import SPEECH_RATE

# Samples. The voice of an open utterance is tried each time that it has grown by the first number, and
# reading is expected for the second after the reader was last heard.
_INTERVAL, _GOES_ON = 32 * FRAME, 3 * SPEECH_RATE
# A second of speech shows a voice far better than a word does, so it must be more like the reader's.
_READERS = 0.3
# After so many utterances or seconds in a row in other voices, what goes on is no reading.
_MOST_OTHERS = 3


class Reading:
    """Reading is expected while lines are due, or the reader's voice goes on. Times are in samples."""

    def __init__(self) -> None:
        self._reader = Voiceprint()
        self._until = -math.inf
        self._tried_at = self._others = 0

    def begin(self, request: RecognitionRequest, now: int) -> None:
        self._reader, self._others = request.reader, min(self._others, _MOST_OTHERS - 2)
        self._until = now + request.reading_seconds * SPEECH_RATE if request.reading_seconds else -math.inf

    def is_expected(self, endpointer: Endpointer, now: int) -> bool:
        return (now if endpointer.began is None else endpointer.began) < self._until

    def step(self, endpointer: Endpointer, now: int) -> None:
        if self._reader.is_known and endpointer.length >= _INTERVAL and now - self._tried_at >= _INTERVAL:
            self._tried_at = now
            self.heard(embed(endpointer.segment().samples[-_INTERVAL:]), now)

    def heard(self, voice: VoiceVector, now: int) -> None:
        if self._reader.similarity(voice) >= _READERS:
            self._until, self._others = max(self._until, now + _GOES_ON), 0
        elif self._reader.is_known:
            self._others += 1
            self._until = -math.inf if self._others >= _MOST_OTHERS else self._until
