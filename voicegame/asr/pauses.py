"""How long to wait for more words from one player, learned from the pauses inside her answers."""

from dataclasses import dataclass, replace
from typing import Any

from voicegame.engine.answering import NORMAL, EndOfSpeech

# Seconds. The least wait after a whole answer: where there is nothing else to choose, and where there is.
_SOLE_WAIT, _CHOICE_WAIT = 0.2, 0.54
# Seconds that are added to her longest pause, and the most that a wait grows to.
_MARGIN, _LONGEST_WAIT = 0.2, 1.2
# A pause that the usual wait was enough for.
HESITATION = NORMAL.wait - _MARGIN
# Nothing is shortened until she has given the first number of answers. The second is how many count.
_FEWEST, _MOST = 2, 12


@dataclass(frozen=True)
class Pauses:
    """The longest pause in each of her latest answers, in seconds. It is 0 for a fluent one."""

    recent: tuple[float, ...] = ()

    def noted(self, seconds: float) -> "Pauses":
        return Pauses((*self.recent, round(seconds, 2))[-_MOST:])

    def end_of_speech(self, usual: EndOfSpeech, *, is_choice: bool) -> EndOfSpeech:
        if usual != NORMAL or not self.recent:
            return usual
        needed = max(self.recent) + _MARGIN
        wait = min(max(needed, usual.wait), _LONGEST_WAIT)
        least = wait if len(self.recent) < _FEWEST else _CHOICE_WAIT if is_choice else _SOLE_WAIT
        return replace(usual, wait=wait, wait_whole=min(max(needed, least), wait))

    @staticmethod
    def from_json(data: Any) -> "Pauses":
        """Raises ValueError if it is malformed."""
        if not (isinstance(data, list) and all(type(s) in (int, float) and 0 <= s < 60 for s in data)):
            raise ValueError("the learned pauses must be a list of seconds")
        return Pauses(tuple(data[-_MOST:]))
