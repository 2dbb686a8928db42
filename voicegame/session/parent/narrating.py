"""A grown-up's part in the telling: her script, and the times when the game must wait for her."""

import math
from collections.abc import Iterable
from dataclasses import replace

from voicegame.dialogue.types.cues import Say
from voicegame.language.lexicon import Role
from voicegame.session.clock import Clock
from voicegame.web.view import Passage

# Seconds. She may forget to hand back, and a game that never listened again would strand the child.
_LONGEST_IMPROVISING = 120.0
_SET_APART = (Role.NOTICE, Role.HINT, Role.QUESTION, Role.INSTRUCTION)


def script_of(
    lines: Iterable[Say], narrator: str, *, table: bool, is_earlier: bool = False
) -> tuple[Passage, ...]:
    """One speaker's lines run on while her manner stays the same. Each move of a real piece stands alone."""
    script: list[Passage] = []
    for said in lines:
        roles = (
            role for role in _SET_APART if role in said.roles and (table or role is not Role.INSTRUCTION)
        )
        role, name = next(roles, Role.STORY), said.speaker_name or narrator
        new = Passage(
            said.speaker, name, said.text, said.by_parent, said.acting, said.is_chat, role.value, is_earlier
        )
        if script and role is Role.STORY and not new.is_chat and replace(script[-1], text=new.text) == new:
            new = replace(new, text=f"{script.pop().text} {new.text}")
        script.append(new)
    return tuple(script)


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
