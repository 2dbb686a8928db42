"""Keeps glibc's allocator from holding on to memory that was freed. With any other, these do nothing."""

import ctypes
import sys

# From malloc.h.
_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8

_libc = ctypes.CDLL(None) if sys.platform == "linux" else None
_glibc = _libc if hasattr(_libc, "gnu_get_libc_version") else None


def share_between_threads() -> None:
    """Before threads start. Else each gets an arena of its own, which stays as large as it has ever been."""
    if _glibc:
        _glibc.mallopt(_M_ARENA_MAX, 1)


def unmap_when_freed(least_bytes: int) -> None:
    """Blocks of this size go back to the system at once."""
    if _glibc:
        _glibc.mallopt(_M_MMAP_THRESHOLD, least_bytes)


def trim() -> None:
    """Gives back the free pages between blocks that are in use."""
    if _glibc:
        _glibc.malloc_trim(ctypes.c_size_t(0))
