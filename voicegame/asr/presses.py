"""Which sounds are presses, where any sound answers. A television's must not be."""

from voicegame.asr.result import Utterance
from voicegame.asr.voices.prominence import is_press
from voicegame.audio.onset import Onset

# Seconds by which the onset detector and the voice detector may disagree about a start.
_SAME_START = 0.3


class Presses:
    """In a quiet room each onset counts. In other talk only a clap does, or a voice that stands out."""

    def __init__(self) -> None:
        self._withheld: Onset | None = None

    def of_onset(self, onset: Onset, *, hears_talk: bool) -> Onset | None:
        if not hears_talk:
            return None if onset.is_clap else onset
        self._withheld = None if onset.is_clap else onset
        return onset if onset.is_clap else None

    def of_utterance(self, utterance: Utterance) -> Onset | None:
        if utterance.prominence is not None:
            similarities = (known.similarity(utterance.voice) for known in utterance.request.voices)
            return (
                Onset(utterance.began)
                if is_press(utterance.prominence, max(similarities, default=-1.0))
                else None
            )
        # No talk followed, so it was her own voice that sounded like a television's.
        withheld, self._withheld = self._withheld, None
        if withheld and utterance.began - _SAME_START <= withheld.at <= utterance.ended:
            return withheld if utterance.is_short else None
        return None
