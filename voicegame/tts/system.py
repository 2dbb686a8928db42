"""The voice that comes with Windows or Linux, through pyttsx3. It runs in a worker process."""

import sys
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path

import pyttsx3
import soundfile

from voicegame.audio.samples import Samples

_WORDS_A_MINUTE = 135
_SETTLE_SECONDS, _LONGEST_SECONDS = 0.1, 5.0


class SystemVoice:
    """Renders text with the system's English voice, as mono samples and their rate in Hz."""

    def __init__(self) -> None:
        self._engine = pyttsx3.init()
        # The default voice is in the system's language, and the lexicon is in English.
        voices = self._engine.getProperty("voices")
        current = self._engine.getProperty("voice")
        english = [voice.id for voice in voices if _is_english(voice.languages, voice.name)]
        if english and current not in english:
            self._engine.setProperty("voice", english[0])
        self._finished = threading.Event()
        self._engine.connect("finished-utterance", lambda **_: self._finished.set())
        # Until its first run, the engine only queues its commands.
        with suppress(soundfile.SoundFileError):
            self._render_through_file("Hello.")

    def render(self, text: str, speed: float) -> tuple[Samples, int]:
        rate = round(_WORDS_A_MINUTE * speed)
        if self._engine.getProperty("rate") != rate:
            self._engine.setProperty("rate", rate)
            # eSpeak applies the rate on another thread, and a run that starts too soon cancels that.
            time.sleep(_SETTLE_SECONDS)
        return self._render_through_file(text)

    def _render_through_file(self, text: str) -> tuple[Samples, int]:
        with tempfile.TemporaryDirectory(prefix="voicegame") as folder:
            path = Path(folder) / "line.wav"
            self._finished.clear()
            self._engine.save_to_file(text, str(path))
            self._engine.runAndWait()
            if sys.platform == "linux":  # There a run may return before its file is written.
                self._finished.wait(_LONGEST_SECONDS)
                time.sleep(_SETTLE_SECONDS / 5)
            samples, rate = soundfile.read(path, dtype="float32", always_2d=True)
        return samples.mean(axis=1), rate


def _is_english(languages: list[object], name: str | None) -> bool:
    return "english" in str(name).casefold() or any(str(tag).startswith("en") for tag in languages or [])
