"""Whether this computer judges too slowly for full hearing. It knows no clock."""

from collections import deque

# Seconds to judge an answer. Full hearing gives way above the first. It comes back once light hearing,
# which is quicker, is below the second.
_TOO_SLOW, _QUICK_AGAIN = 0.9, 0.25
# So many answers in a row must agree, because one may have met a busy moment.
_IN_A_ROW = 3
# Seconds of sound. Longer speech is slow on any computer, and so counts in proportion.
_ANSWER_SECONDS = 1.5


class Slowness:
    """Decides from the time that the last few judgements took."""

    def __init__(self) -> None:
        self.too_slow = False
        self._recent: deque[float] = deque(maxlen=_IN_A_ROW)

    def add(self, taken: float, speech_seconds: float) -> None:
        recent = self._recent
        recent.append(taken / max(1.0, speech_seconds / _ANSWER_SECONDS))
        changed = max(recent) < _QUICK_AGAIN if self.too_slow else min(recent) > _TOO_SLOW
        if changed and len(recent) == _IN_A_ROW:
            self.too_slow = not self.too_slow
            recent.clear()
