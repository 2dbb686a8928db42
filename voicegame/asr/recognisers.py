"""The two recognisers, by name. Nothing heavy is imported until one is opened."""

from collections.abc import Iterable

from voicegame.asr.result import Recogniser
from voicegame.errors import UserError
from voicegame.language.rules import LanguageRules

NAMES = ("whisper", "vosk")
# What plays when none is named: Whisper, which hears more lightly while the computer is too slow for it.
AUTOMATIC = "automatic"


def fetch_recogniser(name: str) -> None:
    """Download and convert what is missing. Quick when all is there."""
    if _is_vosk(name):
        from voicegame.asr.vosk import fetch_vosk

        fetch_vosk()
    else:
        from voicegame.asr.whisper.model import fetch_graphs

        fetch_graphs()


def open_recogniser(name: str, rules: LanguageRules) -> Recogniser:
    if _is_vosk(name):
        from voicegame.asr.vosk import VoskRecogniser

        return VoskRecogniser(rules)
    from voicegame.asr.whisper.automatic import AutomaticRecogniser
    from voicegame.asr.whisper.recogniser import WhisperRecogniser

    return AutomaticRecogniser(rules) if name == AUTOMATIC else WhisperRecogniser(rules)


def unknown_words(name: str, words: Iterable[str], rules: LanguageRules) -> list[str]:
    """The words, of these words or phrases, that the recogniser can never hear. Whisper can hear any."""
    if not _is_vosk(name):
        return []
    from voicegame.asr.vosk import VoskRecogniser

    return VoskRecogniser(rules).unknown(words)


def _is_vosk(name: str) -> bool:
    if name not in (*NAMES, AUTOMATIC):
        raise UserError(f"There is no recogniser called {name!r}. Use one of: {', '.join(NAMES)}.")
    return name == "vosk"
