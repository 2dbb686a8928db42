"""Live recognition: a thread that feeds captured audio to the speech pipeline and reports each utterance."""

import itertools
import threading
from collections import deque
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from voicegame.asr.pipeline import SpeechPipeline
from voicegame.asr.presses import Presses
from voicegame.asr.process import RecogniserProcess
from voicegame.asr.result import RecognitionRequest, Utterance
from voicegame.audio.capture import BLOCKS_A_SECOND, AudioCapture
from voicegame.audio.echo.filter import Block
from voicegame.audio.echo.linear import BLOCK
from voicegame.audio.echo.path import EchoPath
from voicegame.audio.onset import Onset
from voicegame.audio.samples import SPEECH_RATE
from voicegame.language.rules import LanguageRules
from voicegame.runtime.supervisor import Supervisor
from voicegame.runtime.trouble import Trouble, cannot_hear

# Speech waits this long for a recogniser that is still loading.
_BACKLOG_SECONDS = 60


class LiveRecogniser:
    """Recognises speech from the microphone. `report` is called from several threads and must not wait."""

    def __init__(
        self,
        recogniser: str,
        rules: LanguageRules,
        *,
        mic: str | None,
        report: Callable[[Utterance | Onset | Trouble], None],
    ) -> None:
        self._report = report
        self._request: RecognitionRequest | None = None
        self._recogniser = RecogniserProcess(recogniser, rules, report)
        self._backlog: deque[tuple[RecognitionRequest | None, Block]] = deque(
            maxlen=_BACKLOG_SECONDS * BLOCKS_A_SECOND
        )
        self._arrived = threading.Event()
        self._closed = self._in_utterance = False
        # Whether other talk, such as a television's, is going on.
        self.in_talk, self._hears_talk = False, True
        self._presses = Presses()
        self._supervisor = Supervisor("speech pipeline", self._give_up)
        self.capture = AudioCapture(
            mic,
            on_blocks=self._enqueue,
            report=self._from_capture,
            in_use=lambda: self.busy,
            hears_speech=lambda: self._in_utterance,
        )
        # For `Narrator.tap`: the echo canceller needs everything that the game plays.
        self.add_playback = self.capture.microphone.add_playback
        self._supervisor.start(self._run)

    @property
    def busy(self) -> bool:
        """Someone is in mid-utterance, or what was said waits to be judged."""
        waiting = self._in_utterance or len(self._backlog) > BLOCKS_A_SECOND // 2
        return waiting and self.capture.working and not self._supervisor.gave_up

    @property
    def echo_path(self) -> EchoPath:
        return self.capture.echo.path

    def listen(self, request: RecognitionRequest | None) -> None:
        """Replaces the request. An utterance under way is judged against the new choices."""
        self._request = request
        if request:
            self.capture.configure(
                awaits_answer=True, onsets=request.any_sound, sensitivity=request.sensitivity
            )
        else:
            self.capture.configure(awaits_answer=False)

    def close(self) -> None:
        self._closed = True
        self.capture.close()
        self._recogniser.close()
        self._arrived.set()
        self._supervisor.join(seconds=2)

    def _give_up(self, why: str) -> None:
        """Capture goes on, so any sound still works as a switch."""
        self._hears_talk = False
        self._report(cannot_hear(why))
        self._recogniser.close()

    def _from_capture(self, found: Onset | Trouble) -> None:
        if isinstance(found, Trouble) or self._presses.of_onset(found, hears_talk=self._hears_talk):
            self._report(found)

    def _enqueue(self, blocks: list[Block]) -> None:
        self._backlog.extend([(self._request, block) for block in blocks])
        self._arrived.set()

    def _run(self) -> None:
        # A restart begins with a new pipeline, in case its state was the cause.
        self._pipeline = SpeechPipeline(self._recogniser)
        while not self._closed:
            self._arrived.wait()
            self._arrived.clear()
            backlog = [self._backlog.popleft() for _ in range(len(self._backlog))]
            for request, group in itertools.groupby(backlog, key=lambda entry: entry[0]):
                if request and (request.any_sound or self._can_judge(request)):
                    self._recognise([block for _, block in group], request)
                else:
                    self._pipeline.forget()
                self._in_utterance, self.in_talk = self._pipeline.busy, self._pipeline.in_talk
                self._hears_talk = self._pipeline.hears_talk

    def _can_judge(self, request: RecognitionRequest) -> bool:
        return bool(request.choices or request.transcribe) and not self._recogniser.gone

    def _recognise(self, blocks: list[Block], request: RecognitionRequest) -> None:
        pipeline = self._pipeline
        pipeline.listen_for(request)
        origin = blocks[-1].at - (pipeline.position + (len(blocks) - 1) * BLOCK) / SPEECH_RATE
        for found in pipeline.feed(np.concatenate([block.words for block in blocks])):
            utterance = replace(found, began=origin + found.began, ended=origin + found.ended)
            if not request.any_sound:
                self._report(utterance)
            elif press := self._presses.of_utterance(utterance):
                self._report(press)
