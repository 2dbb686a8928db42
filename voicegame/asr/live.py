"""Live recognition: a thread that feeds captured audio to the speech pipeline and reports each utterance."""

import itertools
import threading
from collections import deque
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from voicegame.asr.pipeline import SpeechPipeline
from voicegame.asr.process import RecogniserProcess
from voicegame.asr.result import RecognitionRequest, Utterance
from voicegame.audio.capture import BLOCKS_A_SECOND, AudioCapture, Onset
from voicegame.audio.echo.filter import Block
from voicegame.audio.echo.linear import BLOCK
from voicegame.audio.echo.path import EchoPath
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
        self.in_talk = False
        self._supervisor = Supervisor("speech pipeline", self._give_up)
        self.capture = AudioCapture(mic, on_block=self._enqueue, report=report, in_use=lambda: self.busy)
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
        self._report(cannot_hear(why))
        self._recogniser.close()

    def _enqueue(self, block: Block) -> None:
        self._backlog.append((self._request, block))
        self._arrived.set()

    def _run(self) -> None:
        # A restart begins with a new pipeline, in case its state was the cause.
        self._pipeline = SpeechPipeline(self._recogniser)
        while not self._closed:
            self._arrived.wait()
            self._arrived.clear()
            backlog = [self._backlog.popleft() for _ in range(len(self._backlog))]
            for request, group in itertools.groupby(backlog, key=lambda entry: entry[0]):
                if request and (request.choices or request.transcribe) and not self._recogniser.gone:
                    self._recognise([block for _, block in group], request)
                else:
                    self._pipeline.forget()
                self._in_utterance, self.in_talk = self._pipeline.busy, self._pipeline.in_talk

    def _recognise(self, blocks: list[Block], request: RecognitionRequest) -> None:
        pipeline = self._pipeline
        pipeline.listen_for(request)
        origin = blocks[-1].at - (pipeline.position + (len(blocks) - 1) * BLOCK) / SPEECH_RATE
        for utterance in pipeline.feed(np.concatenate([block.words for block in blocks])):
            self._report(replace(utterance, began=origin + utterance.began, ended=origin + utterance.ended))
