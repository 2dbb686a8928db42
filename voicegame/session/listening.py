"""Opens the microphone when it is needed, says what to listen for, and gathers the turn policy's evidence."""

from collections.abc import Callable
from dataclasses import replace

from voicegame.asr.live import LiveRecogniser
from voicegame.asr.result import RecognitionRequest, Utterance
from voicegame.dialogue.cues import Say
from voicegame.dialogue.inputs import Heard
from voicegame.dialogue.manager import Reply
from voicegame.dialogue.question import Waiting
from voicegame.language.rules import LanguageRules
from voicegame.session.player import CuePlayer
from voicegame.session.reading import Reading
from voicegame.session.turn_policy import Turn, decide


class SpeechInput:
    """The session's side of the microphone."""

    def __init__(self, open_recogniser: Callable[[], LiveRecogniser], rules: LanguageRules) -> None:
        self._open = open_recogniser
        self._recogniser: LiveRecogniser | None = None
        self._request: RecognitionRequest | None = None
        self._previous: Utterance | None = None
        self.reading = Reading(rules)

    @property
    def is_open(self) -> bool:
        return self._recogniser is not None

    @property
    def busy(self) -> bool:
        """Somebody is speaking, or what was said is still being judged."""
        return bool(self._recogniser and self._recogniser.busy)

    def suit(self, needed: bool) -> None:
        """The microphone is open only while it is somebody's way of answering. Raises UserError."""
        if not needed:
            self.close()
        elif not self._recogniser:
            self._recogniser = self._open()

    def expect(self, reply: Reply, now: float) -> None:
        waiting = reply.waiting
        script = [cue.text for cue in reply.cues if isinstance(cue, Say) and cue.by_parent]
        if script or not (waiting and waiting.parent_narrates):
            self.reading.begin(script, now)
        if self._recogniser:
            self._request = _request(waiting) if waiting else None
            self._recogniser.listen(self._request)

    def answer(self, utterance: Utterance, waiting: Waiting, player: CuePlayer) -> Heard | None:
        turn = Turn(
            self._request,
            commands=frozenset(key for key, option in waiting.live.items() if option.then),
            checking=waiting.checking,
            announced_at=player.announced_at,
            asked=player.asked,
            previous=self._previous,
        )
        heard = decide(utterance, turn, is_reading=self._is_reading(utterance))
        if heard and heard.judgement.verdict == "accept":
            self._previous = utterance
        return (
            replace(heard, transcript=utterance.transcript) if heard and waiting.question.read_text else heard
        )

    def close(self) -> None:
        recogniser, self._recogniser = self._recogniser, None
        if recogniser:
            recogniser.close()

    def _is_reading(self, utterance: Utterance) -> bool:
        request = utterance.request
        if request != self._request or not request.transcribe:
            return False
        return self.reading.follow(
            utterance.transcript, utterance.judgement, request.choices, utterance.began
        )


def _request(waiting: Waiting) -> RecognitionRequest:
    answering = waiting.answering
    if waiting.any_sound:
        return RecognitionRequest((), any_sound=True, sensitivity=answering.sensitivity)
    return RecognitionRequest(
        waiting.choices,
        answering.end_of_speech,
        transcribe=waiting.parent_narrates or bool(waiting.question.read_text),
    )
