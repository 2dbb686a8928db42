"""The question "Are you all right?"."""

from voicegame.dialogue.asking.asker import Asker
from voicegame.dialogue.types.interruptions import Distress
from voicegame.dialogue.types.keys import NO, YES
from voicegame.dialogue.types.question import Question, Talk

# She is asked so often before a grown-up is called.
_ASKS = 2


def check_on_her(asker: Asker) -> Talk[None]:
    """A grown-up is called only if she is not all right, or does not answer."""
    teller, said_as = asker.teller, asker.teller.lexicon.said_as
    options = [
        teller.option(YES, phrases=(*said_as(YES), *said_as("all right"))),
        teller.option(NO, phrases=(*said_as(NO), *said_as("not all right"))),
    ]
    if teller.settings.answering.sounds_are_presses:
        # A sob takes the first option.
        options.reverse()
    question = Question("care", options, default=NO, most_misses=_ASKS, for_anyone=True, kind="care")
    if (yield from asker.ask(question)) != YES:
        raise Distress
    teller.say("care.fine")
