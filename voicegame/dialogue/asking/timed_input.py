"""Answering by timing: sounds go by on a beat, and the answer is the moment of a press."""

from collections.abc import Sequence
from dataclasses import replace

from voicegame.dialogue.types.cues import AwaitRelease, Sound
from voicegame.dialogue.types.inputs import Input, Picked, Press, Typed
from voicegame.dialogue.types.question import Option, Question, Talk, line
from voicegame.dialogue.understanding.grammar import Grammar
from voicegame.dialogue.wording.teller import Teller
from voicegame.language.plain import plain


def timed_answer(
    teller: Teller, beats: Sequence[Sound], seconds_after: float, commands: Sequence[Option] = ()
) -> Talk[Input]:
    """A `Press` or a `Silence`. Anything else has cut in, and is for the caller to pass on.

    Where one try follows another, the sound that ended the first may turn out to be one of the `commands`.
    """
    said_as = teller.lexicon.said_as
    now = teller.option(
        "now", phrases=(*said_as("now"), said_as("stop")[0]), note=line("caption.button.timed")
    )
    grammar = Grammar(teller, Question("timed", [now]), commands)
    teller.add(AwaitRelease())
    grammar.announce()
    teller.add(*beats)
    given = yield replace(grammar.for_a_press(seconds_after), any_sound=True)
    # Once a beat has sounded, the session makes these a press.
    if given == Picked(now.key) or (isinstance(given, Typed) and plain(given.text) in ("", *now.phrases)):
        return Press(0.0)
    return given
