"""Telling a new press from a bounce."""

BOUNCE = 0.5
# A key that is held down repeats faster than any finger.
_HELD = 0.1


class Switch:
    def __init__(self) -> None:
        self._counted = self._felt = float("-inf")

    def is_new(self, at: float) -> bool:
        held, self._felt = at - self._felt < _HELD, at
        if held or at - self._counted < BOUNCE:
            return False
        self._counted = at
        return True
