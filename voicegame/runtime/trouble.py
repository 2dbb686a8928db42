"""A fault that play goes on through, or the end of one."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Trouble:
    # The lexicon's line `trouble.<key>` says it aloud.
    key: str
    # For the grown-up, on standard error: the cause and the fix.
    detail: str = ""
