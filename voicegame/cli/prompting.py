"""Talking to a child outside a game, one line at a time."""

import threading

from voicegame.dialogue.question import Slot, line
from voicegame.dialogue.renderer import Renderer
from voicegame.engine.registry import shipped_sounds
from voicegame.tts.narrator import Narrator


class Prompter:
    """Prints and says the lexicon's lines, and returns when each is over."""

    def __init__(self, renderer: Renderer, narrator: Narrator | None) -> None:
        self._renderer, self._narrator = renderer, narrator

    def say(self, key: str, **slots: Slot) -> None:
        said = self._renderer.worded(line(key, **slots))[0]
        print(said.text, flush=True)
        if self._narrator:
            finished = threading.Event()
            self._narrator.say(said.spoken, finished.set)
            finished.wait()

    def play(self, name: str) -> None:
        if self._narrator:
            finished = threading.Event()
            self._narrator.play(shipped_sounds(name)[name], finished.set)
            finished.wait()
