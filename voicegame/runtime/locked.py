"""On Windows, a file cannot be replaced or removed while a virus scanner or a backup has it open."""

import math
import sys
import time
from collections.abc import Callable
from typing import TypeVar

Result = TypeVar("Result")

# In seconds. They are short, because play waits for a save.
_WAITS = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8)
# A file that has outlasted the waits is not waited for again so soon, or each answer would be.
_REST_SECONDS = 60.0
_given_up_at: dict[object, float] = {}


def retry_if_locked(action: Callable[[], Result]) -> Result:
    """Windows reports a file that is held as one that is forbidden. Elsewhere that error is final."""
    for seconds in _WAITS if sys.platform == "win32" else ():
        try:
            return action()
        except PermissionError as error:
            held = error.filename2 or error.filename
            if time.monotonic() < _given_up_at.get(held, -math.inf) + _REST_SECONDS:
                raise
            time.sleep(seconds)
            if seconds == _WAITS[-1] and held:
                _given_up_at[held] = time.monotonic()
    return action()
