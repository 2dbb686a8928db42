"""What the speech pipeline keeps of an utterance until it lets it go."""

from dataclasses import dataclass

from voicegame.asr.bursts import Bursts
from voicegame.asr.endpoint import Endpointer, Segment
from voicegame.asr.result import Utterance


@dataclass(frozen=True)
class Judged:
    """An endpointer's segment as it stood at a pause, and what was made of it."""

    endpointer: Endpointer
    segment: Segment
    parts: Bursts
    near: float
    utterance: Utterance
