"""One press from each push of a switch, whether it bounces or is held. Times are in seconds."""

import math

# A press this soon after the last one that counted is ignored.
_DEBOUNCE_SECONDS = 0.5
# A held key first repeats after 0.25 to 1 second, and from then on ten times a second or more.
_LONGEST_REPEAT_DELAY = 1.1
_LONGEST_REPEAT_INTERVAL = 0.15


class Debouncer:
    """Tells a new press from a bounce."""

    def __init__(self) -> None:
        self._last_counted = -math.inf

    def is_new(self, at: float) -> bool:
        if at - self._last_counted < _DEBOUNCE_SECONDS:
            return False
        self._last_counted = at
        return True


class RepeatFilter:
    """Drops a held key's auto-repeat.

    A terminal reports no release, so the first repeat looks like a second press. A keystroke that may be
    either is deferred, and is a press unless more repeats follow.
    """

    def __init__(self) -> None:
        self._last = -math.inf
        self._deferred = False

    @property
    def due(self) -> float:
        """When the deferred keystroke becomes a press. Infinite if there is none."""
        return self._last + _LONGEST_REPEAT_INTERVAL if self._deferred else math.inf

    def is_press(self, at: float) -> bool:
        """False for a repeat, and for a keystroke that is deferred."""
        gap, self._last = at - self._last, at
        self._deferred = _LONGEST_REPEAT_INTERVAL <= gap <= _LONGEST_REPEAT_DELAY
        return gap > _LONGEST_REPEAT_DELAY

    def note(self, at: float) -> None:
        """A key that was no press, such as the Enter after an answer, may be held too."""
        self._last, self._deferred = at, False

    def take_deferred(self, now: float) -> float | None:
        """The time of the deferred keystroke, once it is known to be a press."""
        if now < self.due:
            return None
        self._deferred = False
        return self._last
