"""What a terminal can do. Windows calls its null device a terminal, and shows styles only on request."""

import ctypes
import os
import sys
from typing import TextIO

_ENABLE_VIRTUAL_TERMINAL_PROCESSING = 0x4


def is_terminal(descriptor: int) -> bool:
    return os.isatty(descriptor) and _add_console_mode(descriptor, 0)


def enable_styles(out: TextIO) -> bool:
    """False where escape codes are unwanted, or would be shown as they are."""
    if not out.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    return _add_console_mode(out.fileno(), _ENABLE_VIRTUAL_TERMINAL_PROCESSING)


def _add_console_mode(descriptor: int, flags: int) -> bool:
    """False if it is no console, or one too old for these flags. Other systems need none."""
    if sys.platform == "win32":
        import msvcrt

        kernel, mode = ctypes.windll.kernel32, ctypes.c_ulong()
        console = ctypes.c_void_p(msvcrt.get_osfhandle(descriptor))
        return bool(
            kernel.GetConsoleMode(console, ctypes.byref(mode))
            and kernel.SetConsoleMode(console, mode.value | flags)
        )
    return True
