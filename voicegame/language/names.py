"""Checking a name that will be spoken."""

import unicodedata

LONGEST_NAME = 40  # Characters.


def check_name(name: object) -> str:
    """Raises ValueError, whose message says what is wrong with it."""
    if not isinstance(name, str) or not name.strip():
        raise ValueError("a name is empty")
    if len(name) > LONGEST_NAME:
        raise ValueError(f"a name may have {LONGEST_NAME} letters at most")
    if any(unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") for letter in name):
        raise ValueError(f"{name!r} holds a character that cannot be spoken")
    return name
