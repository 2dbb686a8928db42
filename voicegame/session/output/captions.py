"""Captions: plain lines, one after another, that suit a screen reader or a braille display."""

import sys
from typing import TextIO

from voicegame.controls.console import enable_styles
from voicegame.dialogue.types.cues import Cue, Say, Sound
from voicegame.dialogue.types.events import Asked, Event
from voicegame.errors import OutputLost

_BOLD, _DIM = "1", "2"


class Captions:
    """Prints each cue's caption."""

    def __init__(self, out: TextIO) -> None:
        self._out = out
        self._styled = enable_styles(out)
        self._last = ""

    def show(self, cue: Cue) -> None:
        match cue:
            case Say() if cue.by_parent:
                self._print(f"{cue.read_prompt} {cue.caption}", _BOLD)
            case Say():
                self._print(cue.caption)
            case Sound(caption=caption) if caption:
                self._print(f"[{caption}]", _DIM)
            # After chatter the same question is open again, and its answers are not listed twice.
            case Event(caption=caption) if caption and not (isinstance(cue, Asked) and caption == self._last):
                self._print(caption, _DIM)

    def _print(self, text: str, style: str = "") -> None:
        self._last = text
        text = "".join(letter if letter.isprintable() else " " for letter in text)
        styled = f"\x1b[{style}m{text}\x1b[0m" if style and self._styled else text
        try:
            print(styled, file=self._out, flush=True)
        except OutputLost as error:
            print(f"{error} Play goes on without captions.", file=sys.stderr)
