"""A grown-up's part in the telling: her script, and the times when the game must wait for her."""

import math
from dataclasses import replace

from voicegame.dialogue.types.cues import Say
from voicegame.session.clock import Clock
from voicegame.web.view import Passage

# Seconds. She may forget to hand back, and a game that never listened again would strand the child.
_LONGEST_IMPROVISING = 120.0


def with_line(script: tuple[Passage, ...], said: Say, narrator: str) -> tuple[Passage, ...]:
    """One speaker's lines run on as a passage, which has the first acting cue among them."""
    name, is_chat = said.speaker_name or narrator, said.is_chat
    new = Passage(said.speaker, name, said.text, said.by_parent, said.acting, is_chat)
    last = script[-1] if script else None
    if not last or is_chat or (last.speaker, last.to_read, last.is_chat) != (new.speaker, new.to_read, False):
        return (*script, new)
    return (*script[:-1], replace(last, text=f"{last.text} {new.text}", acting=last.acting or new.acting))


class Improvising:
    """The stretch of time in which no speech counts, so that she and the child can say what they like."""

    def __init__(self, clock: Clock) -> None:
        self._clock, self._until = clock, -math.inf

    @property
    def is_on(self) -> bool:
        return self.covers(self._clock.now())

    def covers(self, began: float) -> bool:
        """Whether speech that began then, in seconds, is to be ignored."""
        return began < self._until

    def begin(self) -> None:
        self._until = self._clock.now() + _LONGEST_IMPROVISING

    def end(self) -> None:
        self._until = min(self._until, self._clock.now())
