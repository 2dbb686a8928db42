"""Faults that are announced while play goes on."""

import sys
from dataclasses import dataclass


@dataclass(frozen=True)
class Trouble:
    """A fault to announce, or the end of one."""

    # The lexicon's line `trouble.<key>` says it aloud.
    key: str
    # For the grown-up, on standard error: the cause and the fix.
    detail: str = ""


def print_trouble(trouble: Trouble) -> None:
    print(trouble.detail, file=sys.stderr, flush=True)


def cannot_hear(why: str) -> Trouble:
    """A part between the microphone and the recogniser was given up."""
    return Trouble("ears-lost", f"{why} Keys still work. Run `voicegame check`.")


def cannot_play(why: str) -> Trouble:
    """A part between the mixer and the loudspeaker was given up."""
    return Trouble("sound-lost", f"{why} Only captions go on. Start the game again.")
