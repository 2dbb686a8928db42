"""Where the conversation stands, as the turn policy needs to know it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from voicegame.asr.learned import Learned
from voicegame.asr.result import RecognitionRequest, Utterance
from voicegame.asr.voices.voiceprint import Voiceprint


@dataclass(frozen=True)
class Situation:
    """Where the conversation stands. The defaults describe a question that has just been asked."""

    # What is listened for now.
    request: RecognitionRequest | None
    # The keys of the commands, which do not depend on the position.
    commands: frozenset[str] = frozenset()
    # The keys that answer the question, or change the position.
    moving: frozenset[str] = frozenset()
    # The keys of needs and distress, which need no known voice.
    urgent: frozenset[str] = frozenset()
    # The keys for which an unsure answer is enough.
    checking: frozenset[str] = frozenset()
    # When the latest position was announced, in seconds. Infinite while that is still to come.
    announced_at: float = float("-inf")
    # False while the narration that leads to the question is still playing, and when it ended, in seconds.
    asked: bool = True
    asked_at: float = 0.0
    # When the latest wait ended in which any sound was a press, in seconds.
    pressed_at: float = float("-inf")
    # When the sound began that has just answered timed input, and the commands that it may turn out to be.
    timed_press_at: float = float("-inf")
    in_place_of_press: frozenset[str] = frozenset()
    resting: bool = False
    # Any honest try answers the question.
    takes_any: bool = False
    # The last utterance that was accepted, and the one that is being checked.
    previous: Utterance | None = None
    doubted: Utterance | None = None
    # The last utterance that counted and was not made out.
    missed: Utterance | None = None
    # What is known of each player who is present, and whose turn it is.
    players: Mapping[str, Learned] = field(default_factory=dict)
    player: str | None = None
    # How often another player's answer to this question has been put to her.
    redirects: int = 0
    # The voice of the grown-up who reads the story.
    reader: Voiceprint = field(default_factory=Voiceprint)

    @property
    def knows_her_voice(self) -> bool:
        """Where all are asked, anybody's."""
        return any(
            known.voice.is_known for name, known in self.players.items() if self.player in (name, None)
        )
