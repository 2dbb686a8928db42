"""The speech pipeline: blocks of sound in, judged utterances out. The microphone and `hear` share it."""

import math
from collections.abc import Iterable, Iterator

import numpy as np

from voicegame.asr.bursts import bursts, is_hesitant
from voicegame.asr.endpoint import Endpointer
from voicegame.asr.fragments import Fragments
from voicegame.asr.judged import Judged
from voicegame.asr.reading import Reading
from voicegame.asr.result import NOTHING_HEARD, Recogniser, Recognition, RecognitionRequest, Utterance
from voicegame.asr.segmenter import Segmenter
from voicegame.asr.stammer import judge_past_tries
from voicegame.asr.vad import FRAME
from voicegame.asr.voices.overlap import overlap
from voicegame.asr.voices.prominence import STANDS_OUT, with_age
from voicegame.asr.voices.voiceprint import ALIKE, LIKELY, VoiceVector
from voicegame.audio.samples import SPEECH_RATE, Samples
from voicegame.engine.answering import PATIENT

# Seconds. What may be a television's first line waits for this much silence, and at most so long in all.
_DOUBTFUL_WAIT, _LONGEST_WAIT = 2.4, 8
# That is waited for until the room has been heard for so many seconds, and later below this nearness.
_NEW_ROOM_SECONDS, _SURELY_NEAR = 3, 0.5
# Seconds. Speech with this verdict that is no longer than this holds nothing more to transcribe.
_NOTHING_MORE = {"reject": 0.0, "confirm": 0.5, "accept": 0.75}


class SpeechPipeline:
    """Call `listen_for` for each question, and `feed` with mono blocks of any size at `SPEECH_RATE`.

    Times count from the first sample fed. Use it from one thread.

    `feed` runs the recogniser, so it can take some tenths of a second: call it from a thread of its own
    with all the sound that has piled up. An utterance is judged as soon as a block ends in a pause, so
    that the verdict is ready when the wait is over. If the voice goes on, that work is thrown away.
    """

    def __init__(self, recogniser: Recogniser) -> None:
        self._recogniser = recogniser
        self._segmenter = Segmenter()
        self._rest: Samples = np.zeros(0, np.float32)
        self._request = RecognitionRequest(())
        self._tentative: Judged | None = None
        # Finished utterances that wait to see whether a television goes on talking.
        self._pending: list[Judged] = []
        self._fragments = Fragments()
        self._reading = Reading()

    @property
    def busy(self) -> bool:
        """Whether an answer may be under way. Other talk does not count."""
        return self._segmenter.endpointer.began is not None or bool(self._pending or self._fragments.held)

    @property
    def in_talk(self) -> bool:
        """Whether other talk, such as a television's, is going on."""
        return self._segmenter.in_talk

    @property
    def hears_talk(self) -> bool:
        """Whether there may be other talk: it has only paused, or it is too soon to tell."""
        is_new = self.position < _NEW_ROOM_SECONDS * SPEECH_RATE
        return is_new or self.in_talk or self._segmenter.suspects_talk or self._segmenter.talk_may_go_on

    @property
    def position(self) -> int:
        """The number of samples fed so far."""
        return self._segmenter.position + len(self._rest)

    def listen_for(self, request: RecognitionRequest) -> None:
        """An utterance under way goes on, and is judged against the new choices."""
        if request is not self._request:
            self._reading.begin(request, self.position)
        if request != self._request:
            self._tentative = None
            if request.choices:
                self._recogniser.prepare(request.choices)
        self._request = request

    def feed(self, block: Samples) -> list[Utterance]:
        sound = np.concatenate([self._rest, block], dtype=np.float32)
        whole = len(sound) - len(sound) % FRAME
        self._rest = sound[whole:]
        found: list[Utterance] = []
        for frame in sound[:whole].reshape(-1, FRAME):
            if not self.in_talk:
                self._reading.step(self._segmenter.endpointer, self._segmenter.position)
            found += self._utterances(self._segmenter.step(frame, self._request, self._expects_reading))
        if self._segmenter.endpointer.paused:
            self._judged(self._segmenter.endpointer)
        return found

    def forget(self) -> None:
        """Drop the utterance under way."""
        self._segmenter.endpointer.close()
        self._tentative, self._pending, self._segmenter.undecided = None, [], []
        self._fragments.held = []

    @property
    def _expects_reading(self) -> bool:
        """Other talk that is already going on is still set aside, and a reader stands out from it."""
        return not self.in_talk and self._reading.is_expected(
            self._segmenter.endpointer, self._segmenter.position
        )

    def _utterances(self, steps: Iterable[Endpointer]) -> Iterator[Utterance]:
        for endpointer in steps:
            if self.in_talk:
                # The segmenter has gone back over these.
                self._pending, self._fragments.held = [], []
            if judged := self._finished(endpointer):
                yield from self._queue(self._fragments.add(judged))
            elif endpointer.began is None:
                yield from self._queue(self._fragments.step(self._segmenter.latest))
                if self._pending and not self._fragments.held and self._has_waited():
                    yield from self._release()

    def _queue(self, finished: Iterable[Judged]) -> Iterator[Utterance]:
        for judged in finished:
            self._pending.append(judged)
            self._reading.heard(judged.utterance.voice, self._segmenter.position)
            if self._may_be_television(judged):
                self._segmenter.undecided.append(judged.segment)
                continue
            if self._segmenter.suspects_talk:
                # A player has answered, so what came before her was the television.
                self._pending = [judged]
            yield from self._release()

    def _has_waited(self) -> bool:
        now, first, last = self._segmenter.position / SPEECH_RATE, self._pending[0], self._pending[-1]
        return now - last.utterance.ended >= _DOUBTFUL_WAIT or now - first.utterance.ended >= _LONGEST_WAIT

    def _release(self) -> Iterator[Utterance]:
        pending, self._pending, self._segmenter.undecided = self._pending, [], []
        for judged in pending:
            inside = []
            if self._may_be_conversation(judged.utterance):
                inside = list(self._utterances(self._segmenter.reconsider(judged.segment, self._request)))
            elif self._segmenter.suspects_talk and _is_a_grown_ups_remark(judged.utterance):
                # Between the game's own lines, short pieces may be all that is heard of a television.
                self._segmenter.note_talk(judged.segment.frames)
            yield from inside or [judged.utterance]
            if inside:
                return

    def _finished(self, endpointer: Endpointer) -> Judged | None:
        limits = self._request.end_of_speech
        if not endpointer.paused:
            self._tentative = None
            # A grown-up who reads aloud needs as long as the slowest answer.
            longest = (PATIENT if self._expects_reading else limits).longest
            return self._cut_off(endpointer) if endpointer.length > longest * SPEECH_RATE else None
        # To the nearest frame, and the voice ended somewhere within its last one.
        silence = (endpointer.silence + FRAME) / SPEECH_RATE
        if silence < limits.wait_whole:
            return None
        judged = self._judged(endpointer)
        utterance = judged.utterance
        if silence < limits.wait and not (_is_whole(utterance) and not self._fragments.held):
            return None
        unfinished = isinstance(utterance.judgement, Recognition) and utterance.judgement.unfinished
        # A wait for the rest of a television's words would join them to her answer.
        may_be_hers = utterance.prominence is None or utterance.prominence >= STANDS_OUT
        if unfinished and utterance.clear and may_be_hers and silence < limits.wait_unfinished:
            return None
        endpointer.close()
        self._tentative = None
        return judged

    def _judged(self, endpointer: Endpointer) -> Judged:
        if self._tentative is None or self._tentative.endpointer is not endpointer:
            self._tentative = self._judge(endpointer)
        return self._tentative

    def _cut_off(self, endpointer: Endpointer) -> Judged:
        judged = self._judge(endpointer, too_long=True)
        endpointer.close(gate=not self._expects_reading)
        return judged

    def _judge(self, endpointer: Endpointer, *, too_long: bool = False) -> Judged:
        request, segment, found = self._request, endpointer.segment(), NOTHING_HEARD
        said, parts, after_fragment = segment.samples, bursts(segment.samples), False
        if (
            request.choices
            and not too_long
            and endpointer.length <= request.end_of_speech.longest * SPEECH_RATE
        ):
            if self.in_talk or request.transcribe:
                found = self._recogniser.judge(self._segmenter.speech(segment), request.choices)
            else:
                found, said, after_fragment = judge_past_tries(self._recogniser, said, parts, request.choices)
        source, seconds = self._segmenter.source(segment), (segment.ended - segment.began) / SPEECH_RATE
        unexplained = seconds > _NOTHING_MORE[found.verdict]
        hers = source.prominence is None or self._is_a_players(source.voice, found.child_odds)
        wanted = segment.clear and (request.transcribe or (request.vocabulary and unexplained and hers))
        # A name or a grown-up's story may hold any word.
        vocabulary = () if request.transcribe else request.vocabulary
        utterance = Utterance(
            found,
            request,
            segment.began / SPEECH_RATE,
            segment.ended / SPEECH_RATE,
            # Silero often misses a word inside other talk, but a burst that got this far is a voice.
            segment.clear or self.in_talk,
            self._recogniser.transcribe(said, vocabulary) if wanted else "",
            too_long,
            source.voice,
            None if source.prominence is None else with_age(source.prominence, found.child_odds),
            overlap(said) if found.choice and source.prominence is None else -math.inf,
            after_fragment,
            source.prominence is None and is_hesitant(segment.samples),
        )
        return Judged(endpointer, segment, parts, source.near, utterance)

    def _may_be_television(self, judged: Judged) -> bool:
        utterance, segmenter = judged.utterance, self._segmenter
        if self.in_talk or utterance.too_long or self._expects_reading:
            return False
        # A player's own words move nothing without a check, so they need not wait.
        if (
            utterance.transcript
            and not utterance.judgement.choice
            and self._is_a_players(utterance.voice, utterance.child_odds)
        ):
            return False
        if utterance.is_short and self._is_a_players(utterance.voice, utterance.child_odds):
            return segmenter.suspects_talk and utterance.judgement.verdict != "accept"
        is_far = utterance.clear and judged.near < _SURELY_NEAR
        is_doubtful = bool(utterance.judgement.choice) and (is_far or utterance.began < _NEW_ROOM_SECONDS)
        return is_doubtful or segmenter.suspects_talk or bool(segmenter.undecided)

    def _may_be_conversation(self, utterance: Utterance) -> bool:
        if self.in_talk or utterance.is_short or self._expects_reading:
            return False
        if self._segmenter.suspects_talk:
            return utterance.judgement.verdict != "accept"
        return not (
            utterance.judgement.choice
            or self._request.transcribe
            or self._is_a_players(utterance.voice, utterance.child_odds)
        )

    def _is_a_players(self, voice: VoiceVector, child_odds: float) -> bool:
        """Most of a television's voices are grown-ups', so a child's need be less like a player's."""
        least = LIKELY if child_odds > 0 else ALIKE
        return any(known.similarity(voice) >= least for known in self._request.voices)


def _is_a_grown_ups_remark(utterance: Utterance) -> bool:
    request = utterance.request
    return utterance.child_odds < 0 and utterance.judgement.verdict != "accept" and not request.transcribe


def _is_whole(utterance: Utterance) -> bool:
    """A sure and fluent answer in a quiet room, in words that are usual for it."""
    found = utterance.judgement
    is_sure = isinstance(found, Recognition) and found.verdict == "accept" and found.certain
    is_plain = utterance.clear and utterance.prominence is None and not utterance.is_hesitant
    return is_sure and is_plain and found.text in utterance.request.whole_phrases
