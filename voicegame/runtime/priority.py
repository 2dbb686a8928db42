"""Giving way to the processes that listen and play."""

import ctypes
import os
import sys
from contextlib import suppress

# A quarter of a core that another process also wants. With less, a busy computer would make her wait.
_NICENESS = 5
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000
_THIS_PROCESS = -1


def lower_priority() -> None:
    """Call it before any thread starts, because Linux applies it only to those that start later."""
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(_THIS_PROCESS), _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        with suppress(OSError):
            os.nice(_NICENESS)
