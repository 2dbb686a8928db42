"""Running out of memory, which each library reports in its own way."""

import errno
import re

CAUSE = "there is too little free memory"
ADVICE = f"{CAUSE.capitalize()}. Close other programs and start again, or use --ears vosk."

_SIGNS = re.compile(
    r"bad.alloc|(failed to|cannot|unable to) allocate|not enough memory|out of memory"
    r"|failed to map segment|paging file is too small|can't start new thread|pthread_create failed",
    re.IGNORECASE,
)


def is_exhausted(error: BaseException | None) -> bool:
    """Whether this error, or one that led to it, comes from a lack of memory."""
    while error:
        is_plain = isinstance(error, MemoryError) or getattr(error, "errno", None) == errno.ENOMEM
        if is_plain or _SIGNS.search(str(error)):
            return True
        error = error.__cause__ or error.__context__
    return False
