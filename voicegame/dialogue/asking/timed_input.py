"""Answering by timing: sounds go by on a beat, and the time of a press picks one."""

from collections.abc import Sequence
from dataclasses import replace

from voicegame.dialogue.asking.asker import Asker
from voicegame.dialogue.types.cues import Sound
from voicegame.dialogue.types.inputs import Adjust, Picked, Press, Typed
from voicegame.dialogue.types.question import Question, Talk
from voicegame.dialogue.understanding.grammar import Grammar

# Seconds of reaction time that are taken off a press.
_REACTION = 0.2
_ROUNDS = 3
_PAUSE_BETWEEN = 1.0  # Seconds.


def timed_answer(asker: Asker, beats: Sequence[Sound], beat: float) -> Talk[float | None]:
    """Where among the beats she answered, counted from 0, or None. `beat` is the seconds between them."""
    teller = asker.teller
    grammar = Grammar(teller, Question("sweep", [teller.option("now")]), [])
    waiting = replace(grammar.for_a_press(_PAUSE_BETWEEN), any_sound=True)
    for done in range(_ROUNDS):
        teller.say("sweep.again" if done else "sweep.ask")
        grammar.announce()
        teller.add(*(replace(sound, beat=beat) for sound in beats))
        given = yield waiting
        if isinstance(given, Press):
            return (given.after - min(_REACTION, beat / 3)) / beat
        grammar.outcome(given)
        if isinstance(given, Typed | Picked | Adjust):
            break
    return None
