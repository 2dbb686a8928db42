"""The time limit: a warning, and then a stop at the end of a round."""

from voicegame.dialogue.wording.renderer import Renderer
from voicegame.engine.settings import MINUTES

# The time is nearly up for this share of the limit, and at most for this many seconds.
_NEARLY_SHARE, _NEARLY_SECONDS = 0.25, 180.0
# A box that is always on starts its time afresh after a rest of this many seconds.
_LONG_REST = 3600.0


class TimeIsUp(Exception):
    """The time limit ends the session."""


class Bedtime:
    """Time is passed in, as seconds since the greeting, so that the dialogue reads no clock."""

    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self._began = self._now = self._last_awake = 0.0
        self._warned = False

    @property
    def is_near(self) -> bool:
        limit = 60 * self._renderer.settings[MINUTES]
        return bool(limit) and self._now - self._began >= limit - min(_NEARLY_SHARE * limit, _NEARLY_SECONDS)

    def advance(self, now: float, *, resting: bool) -> None:
        self._now = now
        if not resting:
            self._last_awake = now
        elif now - self._last_awake >= _LONG_REST:
            self.restart()

    def restart(self) -> None:
        self._began, self._warned = self._now, False

    def between_turns(self, *, round_is_over: bool) -> None:
        """Raises TimeIsUp, but never before a turn has been played since the warning."""
        if not self.is_near:
            self._warned = False
        elif not self._warned:
            self._warned = True
            self._renderer.say("bedtime.warning")
        elif round_is_over and self._now - self._began >= 60 * self._renderer.settings[MINUTES]:
            raise TimeIsUp
