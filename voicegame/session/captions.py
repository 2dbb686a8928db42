"""Captions: plain lines, one after another, that suit a screen reader or a braille display."""

import os
from typing import TextIO

from voicegame.dialogue.cues import Cue, Event, Say, Sound
from voicegame.dialogue.question import line
from voicegame.dialogue.renderer import Renderer

_BOLD, _DIM = "1", "2"


class Captions:
    def __init__(self, out: TextIO, renderer: Renderer) -> None:
        self._out, self._renderer = out, renderer
        self._styled = out.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        self._last = ""

    def show(self, cue: Cue) -> None:
        renderer = self._renderer
        match cue:
            case Say() if cue.for_parent(renderer.settings):
                self._print(f"{renderer.text(line('caption.read'))} {cue.text}", _BOLD)
            case Say():
                self._print(cue.text)
            case Sound(caption=caption) if caption:
                self._print(f"[{caption}]", _DIM)
            case Event("heard", {"text": text}) if text:
                self._print(renderer.text(line("caption.heard", text=text)), _DIM)
            case Event("ask", {"options": options}) if not renderer.settings.scanning:
                answers = ", ".join(option["say"] for option in options)
                text = renderer.text(line("caption.answers", options=answers))
                # Chatter asks again without a word, and need not fill the screen.
                if text != self._last:
                    self._print(text, _DIM)

    def _print(self, text: str, style: str = "") -> None:
        self._last = text
        text = "".join(letter if letter.isprintable() else " " for letter in text)
        print(f"\x1b[{style}m{text}\x1b[0m" if style and self._styled else text, file=self._out, flush=True)
