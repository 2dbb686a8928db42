"""Lets "the first one" pick by the order in which the options were just offered."""

from dataclasses import replace

from voicegame.dialogue.types.question import Question
from voicegame.dialogue.wording.teller import Teller

_PLACES = ("first", "second", "third", "last")


def with_ordinals(teller: Teller, question: Question) -> Question:
    """An option gives up the place that it had in an earlier, longer list."""
    count = len(question.options)
    if not 2 <= count <= 3 or question.is_yes_or_no:
        return question
    *by_place, last = (teller.option(f"{place} one").phrases for place in _PLACES)
    ordinals = {phrase for phrases in (*by_place, last) for phrase in phrases}
    options = []
    for place, option in enumerate(question.options):
        own = tuple(phrase for phrase in option.phrases if phrase not in ordinals)
        options.append(replace(option, phrases=own + by_place[place] + (last if place == count - 1 else ())))
    return replace(question, options=options)
