"""Text from a file, made safe to show."""

import re

# Control characters, which begin a terminal's escape codes, the bidirectional marks, and surrogates.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: object) -> str:
    """Each unsafe character becomes U+FFFD, so the length stays the same."""
    return _UNSAFE.sub("\ufffd", str(text))
