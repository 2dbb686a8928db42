"""A token bucket, for all pages together."""

import time

# Its rate, and its size.
A_SECOND, BURST = 20, 60


class RateLimit:
    """Allows a burst, and then a steady rate."""

    def __init__(self) -> None:
        self._tokens, self._refilled_at = float(BURST), time.monotonic()

    def allows(self) -> bool:
        now = time.monotonic()
        self._tokens = min(BURST, self._tokens + (now - self._refilled_at) * A_SECOND)
        self._refilled_at = now
        if self._tokens < 1:
            return False
        self._tokens -= 1
        return True
