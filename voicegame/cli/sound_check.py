"""The loudspeaker and the microphone. With `--listen`: the room, the echo and a few words from the child."""

import math
import queue
import time
from argparse import Namespace
from collections.abc import Mapping
from contextlib import ExitStack, closing, suppress

from voicegame.asr.live import LiveRecogniser
from voicegame.asr.result import RecognitionRequest, Utterance
from voicegame.audio.capture import SILENT_MICROPHONE, Onset
from voicegame.cli import opening
from voicegame.cli.findings import Findings
from voicegame.cli.prompting import Prompter
from voicegame.dialogue.renderer import Renderer
from voicegame.dialogue.roster import Roster
from voicegame.engine.registry import shipped_sounds
from voicegame.language.choices import Choice
from voicegame.language.lexicon import COMMON, Lexicon
from voicegame.language.plain import plain
from voicegame.runtime.trouble import Trouble
from voicegame.tts.narrator import Narrator

_QUIET_SECONDS = 1.5
_SECONDS_A_WORD = 5.0
# In dBFS: the most for the room's noise floor, and the least and the most for the child's peak level.
_LOUD_ROOM_DB, _FAINT_DB, _CLIPPED_DB = -40, -40, -0.1


def check_sound(findings: Findings, flags: Namespace, lexicons: Mapping[str, Lexicon]) -> None:
    reports: queue.SimpleQueue[Utterance | Onset | Trouble] = queue.SimpleQueue()
    with ExitStack() as stack:
        narrator = recogniser = None
        with findings.about("Loudspeaker", shareable=True):
            if flags.voice != "none":
                opened = Narrator(flags.voice, speaker=flags.speaker, record=None, on_trouble=reports.put)
                narrator = stack.enter_context(closing(opened))
                findings.device_names.add(str(narrator.speaker_name))
                findings.fine(
                    f"{narrator.speaker_name}. If you hear no chime, choose another with --speaker."
                )
        with findings.about("Microphone", shareable=True):
            recogniser = stack.enter_context(
                closing(
                    LiveRecogniser(flags.ears, opening.language_rules(), mic=flags.mic, report=reports.put)
                )
            )
            if narrator:
                narrator.tap(recogniser.add_playback)
            time.sleep(_QUIET_SECONDS)
            _check_room(findings, recogniser, test_follows=flags.listen)
        if narrator:
            narrator.play(shipped_sounds("hello")["hello"], lambda: None)
        if flags.listen and recogniser and lexicons:
            _ListeningTest(
                findings, Renderer(lexicons[COMMON], Roster({}), 0), narrator, recogniser, reports
            ).run()
    with findings.about("Sound", shareable=True):
        while not reports.empty():
            _note_fault(findings, reports.get())


def _note_fault(findings: Findings, report: Utterance | Onset | Trouble) -> None:
    """A silent microphone is judged from the level meter instead."""
    if isinstance(report, Trouble) and report is not SILENT_MICROPHONE:
        findings.problem(report.detail)


def _check_room(findings: Findings, recogniser: LiveRecogniser, *, test_follows: bool) -> None:
    name = recogniser.capture.microphone.device.name
    findings.device_names.add(name)
    room = _decibels(math.sqrt(recogniser.capture.level.noise_floor))
    if not recogniser.capture.level.peak:
        # A headset with a noise gate is as silent as a muted microphone, until somebody speaks.
        if not test_follows:
            findings.warning(f"{SILENT_MICROPHONE.detail} To be sure, run `voicegame check --listen`.")
    elif room > _LOUD_ROOM_DB:
        findings.warning(f"{name} hears a loud room, at {room:.0f} dB. Find a quieter spot.")
    else:
        findings.fine(f"{name} hears a quiet room, at {room:.0f} dB.")


class _ListeningTest:
    """`check --listen`: measures the echo, then asks the child to say a few words."""

    def __init__(
        self,
        findings: Findings,
        renderer: Renderer,
        narrator: Narrator | None,
        recogniser: LiveRecogniser,
        reports: "queue.SimpleQueue[Utterance | Onset | Trouble]",
    ) -> None:
        self._findings, self._reports, self._say = findings, reports, Prompter(renderer, narrator).say
        self._narrator, self._recogniser = narrator, recogniser
        self._words = renderer.lexicon.wordings("trial.words")
        self._request = RecognitionRequest(tuple(Choice(word, (plain(word),)) for word in self._words))

    def run(self) -> None:
        self._recogniser.listen(self._request)
        self._say("trial.intro")
        with self._findings.about("Echo", shareable=True):
            self._check_echo()
        with self._findings.about("Child", shareable=True):
            self._check_words()

    def _check_echo(self) -> None:
        echo = self._recogniser.capture.echo
        if not self._narrator:
            self._findings.warning("not measured, because nothing sounds.")
        elif echo.delay is None:
            self._findings.fine("the microphone hardly hears the loudspeaker. She can interrupt.")
        elif echo.cancels_well:
            self._findings.fine(
                f"cancelled by {-_decibels(math.sqrt(echo.residual)):.0f} dB. She can interrupt."
            )
        else:
            self._findings.warning(
                "it cannot be cancelled well, so she may be heard only between the game's lines. "
                "Turn the loudspeaker down, move it from the microphone, or use headphones."
            )

    def _check_words(self) -> None:
        missed, peak = [], 0.0
        for word in self._words:
            self._say("trial.word", word=word)
            self._recogniser.listen(self._request)
            if not self._hears(word):
                missed.append(word)
            peak = max(peak, self._recogniser.capture.level.peak)
        self._say("trial.thanks")
        findings, level, count = self._findings, _decibels(peak), len(self._words)
        summary = f"{count - len(missed)} of {count} words were understood, at up to {level:.0f} dB."
        if level < _FAINT_DB:
            summary += " That is faint: sit nearer, or turn the microphone up in the system's settings."
        elif level > _CLIPPED_DB:
            summary += " That is too loud for the microphone: turn it down in the system's settings."
        elif missed:
            summary += f" If she has her own way to say {' or '.join(missed)}, add it to words.yaml."
        if not peak:
            findings.problem(SILENT_MICROPHONE.detail)
        elif len(missed) == count:
            findings.problem(summary)
        else:
            (findings.warning if missed or not _FAINT_DB <= level <= _CLIPPED_DB else findings.fine)(summary)

    def _hears(self, word: str) -> bool:
        asked = time.monotonic()
        with suppress(queue.Empty):
            while True:
                report = self._reports.get(timeout=max(0.0, asked + _SECONDS_A_WORD - time.monotonic()))
                _note_fault(self._findings, report)
                if isinstance(report, Utterance) and report.ended > asked and report.judgement.choice == word:
                    return True
        return False


def _decibels(level: float) -> float:
    return 20 * math.log10(max(level, 1e-5))
