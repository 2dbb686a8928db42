"""Answering by timing: sounds go by on a beat, and any press or sound stops them."""

from collections.abc import Sequence
from dataclasses import replace

from voicegame.dialogue.asker import Asker
from voicegame.dialogue.cues import Sound
from voicegame.dialogue.grammar import Grammar
from voicegame.dialogue.inputs import Picked, Press, Typed
from voicegame.dialogue.question import Question, Talk

# Nobody answers a sound at once, a small child least of all.
_REACTION = 0.2
_ROUNDS = 3
_PAUSE_BETWEEN = 1.0


def timed_answer(asker: Asker, beats: Sequence[Sound]) -> Talk[float | None]:
    """Where among the beats she answered, counted from 0. None if she let them go by."""
    renderer = asker.renderer
    beat = renderer.settings.tick
    floor = Grammar(renderer, Question("sweep", [renderer.option("now")]), [])
    waiting = replace(floor.for_a_press(_PAUSE_BETWEEN), any_sound=True)
    for done in range(_ROUNDS):
        renderer.say("sweep.again" if done else "sweep.ask")
        floor.announce()
        renderer.cues += [replace(sound, beat=beat) for sound in beats]
        given = yield waiting
        if isinstance(given, Press):
            return (given.after - min(_REACTION, beat / 3)) / beat
        floor.outcome(given)
        if isinstance(given, Typed | Picked):
            break
    return None
