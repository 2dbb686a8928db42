"""Debouncing for a single switch."""

# A press this soon after the last one that counted is ignored.
_DEBOUNCE_SECONDS = 0.5
# Presses this close together are a held key's auto-repeat.
_AUTO_REPEAT_SECONDS = 0.1


class Switch:
    """Tells a new press from a bounce or a held key. Times are in seconds."""

    def __init__(self) -> None:
        self._last_counted = self._last_seen = float("-inf")

    def is_new(self, at: float) -> bool:
        held, self._last_seen = at - self._last_seen < _AUTO_REPEAT_SECONDS, at
        if held or at - self._last_counted < _DEBOUNCE_SECONDS:
            return False
        self._last_counted = at
        return True
