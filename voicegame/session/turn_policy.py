"""The turn policy: the one place that decides whether speech counts, in play and in `hear`. It is pure."""

from dataclasses import dataclass

from voicegame.asr.result import Recognition, RecognitionRequest, Utterance
from voicegame.dialogue.inputs import Heard
from voicegame.language.choices import Judgement

# Seconds. Rejected speech that is longer than this is chatter, and not a missed answer.
_SHORT = 1.2
# Seconds. The same answer this soon after itself is one answer, said twice.
_TWICE = 1.5


@dataclass(frozen=True)
class Turn:
    """Where the conversation stands. The defaults describe a question that has just been asked."""

    # What is listened for now.
    request: RecognitionRequest | None
    # The keys of the commands, which do not depend on the position.
    commands: frozenset[str] = frozenset()
    # The keys for which an unsure answer is enough.
    checking: frozenset[str] = frozenset()
    # When the latest position was announced, in seconds. Infinite while that is still to come.
    announced_at: float = float("-inf")
    # False while the narration that leads to the question is still playing.
    asked: bool = True
    # The last utterance that was accepted.
    previous: Utterance | None = None


def decide(utterance: Utterance, turn: Turn, *, is_reading: bool = False) -> Heard | None:
    """What the dialogue gets, or None to ignore it. `is_reading`: it follows a grown-up's script."""
    found = utterance.judgement
    if utterance.request != turn.request or is_reading or not _is_voice(utterance):
        return None
    # Ignore an answer that began before the last move was announced.
    if utterance.began < turn.announced_at and found.choice not in turn.commands:
        return None
    # Only a sure answer interrupts, and not a repeat of the one that is being narrated.
    if not turn.asked and (found.verdict != "accept" or _repeats(utterance, turn.previous)):
        return None
    judgement = Judgement(found.verdict, found.choice, found.text).when_checking(turn.checking)
    return Heard(judgement, short=utterance.ended - utterance.began < _SHORT)


def _is_voice(utterance: Utterance) -> bool:
    """A sound that the voice detector was unsure of counts only as a certain answer."""
    found = utterance.judgement
    return utterance.clear or (isinstance(found, Recognition) and found.certain and found.verdict == "accept")


def _repeats(utterance: Utterance, previous: Utterance | None) -> bool:
    if previous is None:
        return False
    return previous.judgement.text == utterance.judgement.text and utterance.began - previous.ended < _TWICE
