"""The microphone's side of a sitting: what to listen for, and which utterances count as answers."""

import time
from collections.abc import Callable

from voicegame.asr.live import LiveRecogniser, RecognitionRequest, Utterance
from voicegame.dialogue.cues import Say
from voicegame.dialogue.inputs import Heard
from voicegame.dialogue.manager import Reply
from voicegame.dialogue.question import Waiting
from voicegame.engine.settings import Settings
from voicegame.language.rules import LanguageRules
from voicegame.session.player import CuePlayer
from voicegame.session.reading import Reading

# Longer than this, rejected speech is chatter and not a missed answer.
_SHORT = 1.2
# The same answer this soon after itself is one answer, said twice.
_TWICE = 1.5


class Ear:
    def __init__(self, open_listener: Callable[[], LiveRecogniser], rules: LanguageRules) -> None:
        self._open = open_listener
        self._listener: LiveRecogniser | None = None
        self._listening: RecognitionRequest | None = None
        self._last: Utterance | None = None
        self.reading = Reading(rules)

    @property
    def is_open(self) -> bool:
        return self._listener is not None

    @property
    def busy(self) -> bool:
        return bool(self._listener and self._listener.busy)

    def suit(self, settings: Settings) -> None:
        """The microphone is open only while it is a way of answering. Raises UserError."""
        if settings.input not in ("voice", "sound"):
            self.close()
        elif not self._listener:
            self._listener = self._open()

    def expect(self, reply: Reply, settings: Settings) -> None:
        script = [cue.text for cue in reply.cues if isinstance(cue, Say) and cue.for_parent(settings)]
        if script or settings.narrator == "game":
            self.reading.begin(script, time.monotonic())
        if self._listener:
            self._listening = _listening(reply.waiting, settings) if reply.waiting else None
            self._listener.listen(self._listening)

    def answer(self, utterance: Utterance, waiting: Waiting, player: CuePlayer) -> Heard | None:
        judgement = utterance.judgement
        if utterance.request != self._listening:
            return None
        if utterance.request.transcribe and self.reading.follow(
            utterance.transcript, judgement, waiting.choices, utterance.began
        ):
            return None
        option = waiting.live.get(judgement.choice or "")
        # It cannot answer a question about a position that she had not yet heard of.
        too_early = not player.settled or utterance.began < player.moved_at
        if too_early and not (option and option.then):
            return None
        if not player.asked and (judgement.verdict != "accept" or self._is_said_twice(utterance)):
            return None
        if judgement.verdict == "accept":
            self._last = utterance
        return Heard(judgement, short=utterance.ended - utterance.began < _SHORT)

    def close(self) -> None:
        listener, self._listener = self._listener, None
        if listener:
            listener.close()

    def _is_said_twice(self, utterance: Utterance) -> bool:
        last = self._last
        return bool(
            last and last.judgement.text == utterance.judgement.text and utterance.began - last.ended < _TWICE
        )


def _listening(waiting: Waiting, settings: Settings) -> RecognitionRequest:
    if waiting.any_sound:
        return RecognitionRequest((), any_sound=True, sensitivity=settings.sensitivity)
    return RecognitionRequest(
        waiting.choices, patient=settings.patient, transcribe=settings.narrator == "parent"
    )
