"""One press from each push of a switch, whether it bounces, trembles or is held. Times are in seconds."""

import math
from typing import NamedTuple

from voicegame.engine.answering import Access, Answering

# A held key first repeats after 0.25 to 1 second, and from then on ten times a second or more.
_LONGEST_REPEAT_DELAY = 1.1
_LONGEST_REPEAT_INTERVAL = 0.15
# A tremor's taps can be as close as that, but not so many in a row.
_REPEATS_OF_A_HOLD = 3
# The lengths of a burst at which it counts again where that is harmless, and she is asked to stop elsewhere.
_HARMLESS_BURST, _LOCKOUT = 5.0, 10.0


class Stroke(NamedTuple):
    at: float
    # With two switches, it is the one that steps.
    steps: bool = False


class Switches:
    """A stroke counts only after a gap with none, so a burst of any length is one press.

    A terminal reports no release, so a held key's first repeat looks like a second press. A keystroke that
    may be either is deferred, and is a press unless more repeats follow.
    """

    def __init__(self) -> None:
        # The latest stroke of either switch, or where a hold is needed the end of the latest hold.
        self._last = -math.inf
        self._deferred: Stroke | None = None
        self._hold, self._burst_began = _Hold(), -math.inf
        self._is_harmless = self._is_locked_out = False
        # When the next press can count.
        self.count_from = -math.inf

    @property
    def due(self) -> float:
        """When the deferred keystroke becomes a press. Infinite if there is none."""
        return self._deferred.at + _LONGEST_REPEAT_INTERVAL if self._deferred else math.inf

    @property
    def held_until(self) -> float:
        """A key may be down until then, on its way to being held for long enough."""
        return self._hold.open_until

    def let_through(self, is_harmless: bool) -> None:
        """While that is so, a burst that goes on and on gives a press now and then."""
        self._is_harmless = is_harmless

    def take_lockout(self) -> bool:
        """True once for a burst that has kept her from answering for long."""
        is_locked_out, self._is_locked_out = self._is_locked_out, False
        return is_locked_out

    def sound(self, at: float, answering: Answering) -> Stroke | None:
        return Stroke(at) if self._is_new(Stroke(at), answering.access)[0] else None

    def key(self, stroke: Stroke, answering: Answering, *, can_be_held: bool = True) -> Stroke | None:
        """The press, if this keystroke makes one."""
        access, self._deferred = answering.access, None
        if access.hold and can_be_held:
            return self._held(stroke, access)
        is_new, gap = self._is_new(stroke, access)
        if is_new and gap <= _LONGEST_REPEAT_DELAY:
            self._deferred = stroke
        return stroke if is_new and not self._deferred else None

    def note(self, at: float) -> None:
        """A key that was no press, such as the Enter after an answer, may be held too."""
        self._last, self._burst_began, self._deferred = at, at, None

    def take_deferred(self, now: float) -> Stroke | None:
        if now < self.due:
            return None
        stroke, self._deferred = self._deferred, None
        return stroke

    def _held(self, stroke: Stroke, access: Access) -> Stroke | None:
        """Taps that are too short are not presses, so they keep none from counting."""
        since = self._hold.pressed_since(stroke.at, access.hold)
        is_new = since is not None and since - self._last >= access.ignore_repeats
        if since is not None:
            self._gap(stroke, access)
        return Stroke(since, stroke.steps) if since is not None and is_new else None

    def _is_new(self, stroke: Stroke, access: Access) -> tuple[bool, float]:
        """With the gap before it."""
        before, gap = self._last - self._burst_began, self._gap(stroke, access)
        burst = stroke.at - self._burst_began
        is_let_through = self._is_harmless and burst >= _HARMLESS_BURST and gap > _LONGEST_REPEAT_INTERVAL
        if is_new := gap >= access.ignore_repeats or is_let_through:
            self._burst_began = stroke.at
        self._is_locked_out |= not is_new and before < _LOCKOUT <= burst
        return is_new, gap

    def _gap(self, stroke: Stroke, access: Access) -> float:
        gap, self._last = stroke.at - self._last, stroke.at
        self.count_from = stroke.at + access.ignore_repeats
        return gap


class _Hold:
    """Tells how long a key has been down from its auto-repeat."""

    def __init__(self) -> None:
        self._last = self._down_at = self.open_until = -math.inf
        self._repeats = 0

    def pressed_since(self, at: float, seconds: float) -> float | None:
        """When it went down, once it has been down for so long."""
        before, self._last = self._last, at
        self._repeats = self._repeats + 1 if at - before <= _LONGEST_REPEAT_INTERVAL else 0
        if not self._repeats:
            # If repeats follow, this was the first of them.
            self._down_at = before if at - before <= _LONGEST_REPEAT_DELAY else at
        is_held = self._repeats >= _REPEATS_OF_A_HOLD and at - self._down_at >= seconds
        self.open_until = -math.inf if is_held else at + _LONGEST_REPEAT_DELAY
        return self._down_at if is_held else None
