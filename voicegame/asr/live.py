"""Live listening: from the microphone, past the game's own echo, to judged answers and plain sounds."""

import itertools
import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from voicegame.asr.pipeline import SpeechPipeline
from voicegame.asr.process import RecogniserProcess
from voicegame.audio.echo.filter import Block, EchoFilter
from voicegame.audio.echo.subtract import BLOCK
from voicegame.audio.microphone import Microphone, Pair
from voicegame.audio.onset import OnsetDetector
from voicegame.audio.samples import SPEECH_RATE
from voicegame.language.choices import Choice, Judgement
from voicegame.language.rules import LanguageRules
from voicegame.runtime.trouble import Trouble

_BLOCKS_A_SECOND = SPEECH_RATE // BLOCK
# Speech waits this long for a recogniser that is still loading.
_BACKLOG_SECONDS = 60
_ZEROS_SECONDS = 15
SILENT_MICROPHONE = Trouble(
    "mic-silent",
    "The microphone gives only silence. Check that it is not muted, and that the system's privacy settings "
    "let this program use it. Or choose another with --mic.",
)


@dataclass(frozen=True)
class Listening:
    choices: tuple[Choice, ...]
    patient: bool = False
    any_sound: bool = False
    transcribe: bool = False
    sensitivity: float = 1.0


@dataclass(frozen=True)
class Utterance:
    """Times here and in `Onset` are those of the sound itself, by time.monotonic()."""

    judgement: Judgement
    listening: Listening
    began: float
    ended: float
    transcript: str = ""


@dataclass(frozen=True)
class Onset:
    at: float


class Listener:
    """One thread keeps up with the microphone, and another waits for the recogniser. Both call `report`."""

    def __init__(
        self,
        ears: str,
        rules: LanguageRules,
        *,
        mic: str | None,
        report: Callable[[Utterance | Onset | Trouble], None],
    ) -> None:
        self._report = report
        self._listening: Listening | None = None
        self._ears = RecogniserProcess(ears, rules, report)
        self._pipeline = SpeechPipeline(self._ears)
        self.echo = EchoFilter()
        self._backlog: deque[tuple[Listening | None, Block]] = deque(
            maxlen=_BACKLOG_SECONDS * _BLOCKS_A_SECOND
        )
        self._arrived = threading.Event()
        self._closed = self._in_utterance = False
        self._zeros: int | None = 0
        # The loudest sample since the last `listen`, and the power of the quietest block.
        self.peak, self.floor = 0.0, 1.0
        self._microphone = Microphone(mic, on_trouble=report, in_use=lambda: self.busy)
        # Give this to the narrator: it takes everything that the game plays.
        self.hear_self = self._microphone.hear_self
        self._threads = [threading.Thread(target=work, daemon=True) for work in (self._clean, self._judge)]
        for thread in self._threads:
            thread.start()

    @property
    def busy(self) -> bool:
        """Someone is in mid-utterance, or what was said waits to be judged."""
        waiting = self._in_utterance or len(self._backlog) > _BLOCKS_A_SECOND // 2
        return waiting and not self._microphone.device.lost

    @property
    def mic_name(self) -> str:
        return self._microphone.device.name

    def listen(self, listening: Listening | None) -> None:
        """What counts from now on. An utterance under way is judged against the new choices."""
        self._listening = listening
        self.peak, self.floor = 0.0, 1.0

    def close(self) -> None:
        self._closed = True
        self._microphone.close()
        self._ears.close()
        self._arrived.set()
        for thread in self._threads:
            thread.join(timeout=2)

    def _clean(self) -> None:
        onsets = OnsetDetector()
        for pair in self._microphone.pairs():
            listening = self._listening
            self._measure(pair, listening)
            for block in self.echo.process(pair.heard, pair.played, pair.at, is_cue=pair.is_cue):
                at = onsets.step(block, listening.sensitivity if listening else 1.0)
                if at is not None and listening and listening.any_sound:
                    self._report(Onset(at))
                self._backlog.append((listening, block))
                self._arrived.set()

    def _measure(self, pair: Pair, listening: Listening | None) -> None:
        """A headset with a noise gate gives zeros too, so they count only until its first sound."""
        peak = float(np.abs(pair.heard).max())
        self.peak, self.floor = max(self.peak, peak), min(self.floor, float(pair.heard @ pair.heard) / BLOCK)
        if peak:
            self._zeros = None
        elif self._zeros is not None and listening and pair.is_cue:
            self._zeros += 1
            if self._zeros > _ZEROS_SECONDS * _BLOCKS_A_SECOND:
                self._zeros = None
                self._report(SILENT_MICROPHONE)

    def _judge(self) -> None:
        while self._arrived.wait() and not self._closed:
            self._arrived.clear()
            backlog = [self._backlog.popleft() for _ in range(len(self._backlog))]
            for listening, group in itertools.groupby(backlog, key=lambda entry: entry[0]):
                if listening and (listening.choices or listening.transcribe) and not self._ears.gone:
                    self._hear([block for _, block in group], listening)
                else:
                    self._pipeline.forget()
                self._in_utterance = self._pipeline.busy

    def _hear(self, blocks: list[Block], listening: Listening) -> None:
        pipeline = self._pipeline
        pipeline.patient = listening.patient
        pipeline.listen_for(listening.choices, transcribe=listening.transcribe)
        origin = blocks[-1].at - (pipeline.position + (len(blocks) - 1) * BLOCK) / SPEECH_RATE
        for event in pipeline.feed(np.concatenate([block.words for block in blocks])):
            if event.utterance.clear or event.judgement.choice:
                began, ended = (
                    origin + at / SPEECH_RATE for at in (event.utterance.began, event.utterance.ended)
                )
                self._report(Utterance(event.judgement, listening, began, ended, event.transcript))
