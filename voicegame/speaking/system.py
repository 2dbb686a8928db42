"""The voice that comes with the system, through pyttsx3. It runs in a child process."""

import tempfile
from pathlib import Path

import pyttsx3
import soundfile

from voicegame.samples import Samples

_WORDS_A_MINUTE = 135


class SystemVoice:
    def __init__(self) -> None:
        self._engine = pyttsx3.init()
        # The default voice is in the system's language, and the lexicon is in English.
        voices = self._engine.getProperty("voices")
        current = self._engine.getProperty("voice")
        english = [voice.id for voice in voices if _is_english(voice.languages, voice.name)]
        if english and current not in english:
            self._engine.setProperty("voice", english[0])

    def render(self, text: str, speed: float) -> tuple[Samples, int]:
        with tempfile.TemporaryDirectory(prefix="voicegame") as folder:
            # macOS writes AIFF whatever the name, and soundfile goes by the content.
            path = Path(folder) / "line.wav"
            self._engine.setProperty("rate", round(_WORDS_A_MINUTE * speed))
            self._engine.save_to_file(text, str(path))
            self._engine.runAndWait()
            samples, rate = soundfile.read(path, dtype="float32", always_2d=True)
        return samples.mean(axis=1), rate


def _is_english(languages: list[object], name: str | None) -> bool:
    return "english" in str(name).casefold() or any(str(tag).startswith("en") for tag in languages or [])
