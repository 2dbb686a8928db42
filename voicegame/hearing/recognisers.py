"""The two recognisers, by name. Nothing heavy is imported until one is opened."""

from collections.abc import Iterable

from voicegame.errors import UserError
from voicegame.hearing.ears import Ears

NAMES = ("whisper", "vosk")


def fetch_ears(name: str) -> None:
    """Download and convert what is missing. Quick when all is there."""
    if _is_vosk(name):
        from voicegame.hearing.vosk import fetch_vosk

        fetch_vosk()
    else:
        from voicegame.hearing.weights import fetch_graphs

        fetch_graphs()


def open_ears(name: str) -> Ears:
    if _is_vosk(name):
        from voicegame.hearing.vosk import VoskEars

        return VoskEars()
    from voicegame.hearing.whisper import WhisperEars

    return WhisperEars()


def unknown_words(name: str, words: Iterable[str]) -> list[str]:
    """The words, of these words or phrases, that the recogniser can never hear. Whisper can hear any."""
    if not _is_vosk(name):
        return []
    from voicegame.hearing.vosk import VoskEars

    return VoskEars().unknown(words)


def _is_vosk(name: str) -> bool:
    if name not in NAMES:
        raise UserError(f"There is no recogniser called {name!r}. Use one of: {', '.join(NAMES)}.")
    return name == "vosk"
