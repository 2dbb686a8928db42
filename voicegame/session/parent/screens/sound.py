"""All that the page does with the game's own devices: the sound check, a name said aloud, and a lesson."""

import re
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from voicegame.asr.live import LiveRecogniser
from voicegame.audio.devices import device_names, move_streams
from voicegame.audio.portaudio import NAMES
from voicegame.dialogue.types.question import line
from voicegame.dialogue.types.roster import Roster
from voicegame.dialogue.wording.wording import Wording
from voicegame.engine.profile import Profile
from voicegame.engine.registry import all_settings
from voicegame.errors import UserError
from voicegame.language.lexicon import COMMON
from voicegame.language.own_words import check_phrase, word_to_learn
from voicegame.session.activities.enrolment import TAKES, Enrolment
from voicegame.session.activities.runner import READINGS, Activity
from voicegame.session.activities.script import Listen, Play, Script, Step
from voicegame.session.activities.sound_test import Advice, listening_test, meter_advice
from voicegame.session.parent.screens.context import Context, refusal
from voicegame.storage.devices import ChosenDevices
from voicegame.web import requests
from voicegame.web.requests import Sender

_METER_SECONDS = 120.0
_MOST_WORDS = 12
_KINDS = {flag: kind for kind, (_, flag) in NAMES.items()}


class SoundScreen:
    """`in_use` has the names of `mic` and `speaker`, and is changed here. None is the system's default."""

    def __init__(
        self,
        context: Context,
        microphone: Callable[[], LiveRecogniser],
        in_use: dict[str, str | None],
        stored: ChosenDevices,
        *,
        sounds: bool,
    ) -> None:
        self._context, self._microphone, self._sounds = context, microphone, sounds
        self._in_use, self._stored, self._lexicon = in_use, stored, context.lexicons[COMMON]

    def handle(self, operation: requests.SoundOperation, sender: Sender) -> Any:
        try:
            match operation:
                case requests.ListDevices(rescan):
                    return self._devices(rescan)
                case requests.ChooseDevice(flag, name):
                    self._choose(flag, name)
                    return self._devices(False)
                case requests.StopActivity():
                    self._context.activities.stop()
                case _:
                    self._context.activities.start(self._activity(operation, sender))
        except UserError as error:
            raise UserError(_for_the_page(str(error))) from None
        except ValueError as error:
            raise refusal(error) from None
        return None

    def _devices(self, rescan: bool) -> dict[str, Any]:
        # One rescan serves both.
        names = {flag: device_names(kind, rescan=rescan and flag == "mic") for flag, kind in _KINDS.items()}
        lists = {flag: {"names": names[flag], "chosen": self._in_use[flag] or ""} for flag in _KINDS}
        return {**lists, "sounds": self._sounds}

    def _choose(self, flag: str, name: str) -> None:
        if name and name not in device_names(_KINDS[flag]):
            raise UserError(f"{name} is not there any more. Plug it in, and look again.")
        move_streams(_KINDS[flag], name or None)
        self._in_use[flag] = name or None
        self._stored.keep(flag, name)

    def _activity(
        self, operation: requests.HearName | requests.Teach | requests.CheckSound, by: Sender
    ) -> Activity:
        if isinstance(operation, requests.Teach):
            return self._enrolment(operation, by)
        if isinstance(operation, requests.CheckSound) and operation.part != "speaker":
            return self._meter(by) if operation.part == "meter" else self._words(by)
        if not self._sounds:
            raise UserError("The game was started without a loudspeaker. Plug one in, and start it again.")
        if isinstance(operation, requests.CheckSound):
            return Activity(
                "speaker", _steps(Play("hello"), line("trial.speaker")), self._wording(), by.is_open
            )
        child = replace(self._context.child(operation.name), pronounce=check_phrase(operation.text))
        return Activity(
            "name", _steps(line("trial.name", player=child.name)), self._wording(child), by.is_open
        )

    def _enrolment(self, teach: requests.Teach, by: Sender) -> Activity:
        child, known_voices = self._context.child(teach.name), self._context.known_voices
        words = list(dict.fromkeys(word_to_learn(word, self._lexicon) for word in teach.words))
        if not 1 <= len(words) <= _MOST_WORDS:
            raise UserError(f"Choose from 1 to {_MOST_WORDS} words to teach.")
        wording, recogniser = self._wording(child), self._microphone()
        enrolment = Enrolment(
            words, known_voices.of([child.name])[child.name], wording.roster.settings.answering.end_of_speech
        )

        def script() -> Script[None]:
            recogniser.listen(enrolment.request)
            try:
                yield from enrolment.script(child.name)
            finally:  # A lesson that is stopped keeps what she has given.
                if enrolment.taught:
                    known_voices.put(child.name, enrolment.learned)

        def progress(_: object) -> dict[str, Any]:
            return {
                "child": child.name,
                "takes": TAKES,
                "taught": [[w, enrolment.taught.count(w)] for w in words],
            }

        return Activity("lesson", script(), wording, by.is_open, recogniser, progress)

    def _meter(self, by: Sender) -> Activity:
        recogniser = self._microphone()

        def script() -> Script[None]:
            recogniser.listen(None)
            yield Listen(_METER_SECONDS)

        def progress(peaks: "deque[float]") -> dict[str, Any]:
            return {"findings": [_finding("", meter_advice(peaks))] if len(peaks) >= READINGS // 2 else []}

        return Activity("meter", script(), self._wording(), by.is_open, recogniser, progress)

    def _words(self, by: Sender) -> Activity:
        recogniser, found = self._microphone(), list[Mapping[str, str]]()
        script = listening_test(
            recogniser, self._lexicon, lambda *noted: found.append(_finding(*noted)), sounds=self._sounds
        )
        return Activity(
            "words", script, self._wording(), by.is_open, recogniser, lambda _: {"findings": [*found]}
        )

    def _wording(self, child: Profile | None = None) -> Wording:
        """In her own speed and pronunciation, and apart from the game's, so that nothing is stored."""
        roster = self._context.roster
        settings = roster.settings_of(child.name) if child else roster.settings
        own = Roster(all_settings(self._context.games), [child] if child else [], flags=settings.values)
        return Wording.outside_play(self._lexicon, own)


def _steps(*steps: Step) -> Script[None]:
    yield from steps


def _finding(part: str, advice: Advice) -> dict[str, str]:
    return {"part": part, "verdict": advice[0], "text": _for_the_page(advice[1])}


def _for_the_page(text: str) -> str:
    """The page has a list in place of the flags."""
    return re.sub(r" with --\w+| Give --\w+ .*", "", text)
