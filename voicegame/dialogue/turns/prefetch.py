"""Prefetch: the first lines that each answer would bring, so that they can be synthesised ahead."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from voicegame.dialogue.asking.asker import Asker
from voicegame.dialogue.turns.host import Host
from voicegame.dialogue.types.cues import Say
from voicegame.dialogue.types.inputs import Picked
from voicegame.dialogue.types.question import Line, Question
from voicegame.dialogue.wording.renderer import Renderer

# Later lines are rendered while these are spoken.
_LINES_AHEAD = 2


class _Enough(Exception):
    """Ends a trial run once it has given enough lines."""


class _TrialRenderer(Renderer):
    answered = False

    def tell(self, lines: Iterable[Line]) -> None:
        super().tell(lines)
        if self.answered and sum(isinstance(cue, Say) for cue in self.cues) >= _LINES_AHEAD:
            raise _Enough


def next_lines(host: Host[Any], question: Question) -> list[Say]:
    """Plays each option on a copy of the match. Only a step's first question can be reached that way."""
    lines: list[Say] = []
    for option in () if host.match.winner else question.options[:3]:
        renderer = _TrialRenderer(host.renderer.lexicon, host.renderer.roster.copy(), host.renderer.seed)
        renderer.table = host.table
        copy = type(host)(host.game, Asker(renderer), host.match.record())
        talk = copy.take_step()
        waiting = next(talk, None)
        if waiting is None or waiting.question.key != question.key:
            break
        renderer.cues, renderer.answered = [], True
        renderer.wordings = host.renderer.wordings.copy(renderer.roster)
        with suppress(_Enough):
            with suppress(StopIteration):
                waiting = None
                waiting = talk.send(Picked(option.key))
            while waiting is None and not copy.match.winner:
                waiting = next(copy.take_step(), None)
        lines += [cue for cue in renderer.cues if isinstance(cue, Say)]
    return list(dict.fromkeys(lines))
