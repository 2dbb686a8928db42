"""Finding known phrases in free text, the longest first."""

from collections.abc import Container, Iterator


def spot(text: str, known: Container[str], longest: int = 6) -> Iterator[str]:
    """The plain text in pieces, from the left. Each is a known phrase, or else a single word."""
    words = text.split()
    while words:
        size = next((n for n in range(min(longest, len(words)), 1, -1) if " ".join(words[:n]) in known), 1)
        yield " ".join(words[:size])
        words = words[size:]


def after_opening(text: str, openings: Container[str]) -> str | None:
    """What follows, if the plain text begins with one of these phrases."""
    first = next(spot(text, openings), "")
    return text[len(first) :].strip() if first in openings else None
