"""What each option's button says that it will do. A note is only shown, and never spoken."""

from dataclasses import replace

from voicegame.dialogue.types.keys import NO, YES, YOU_CHOOSE
from voicegame.dialogue.types.question import Line, Option, Question, Slot, line
from voicegame.language.lexicon import Lexicon

_PREFIX = "caption.button"


def with_notes(lexicon: Lexicon, question: Question) -> Question:
    """An option without one gets `caption.button.QUESTION.OPTION`, or else `caption.button.QUESTION`.

    The start of a question's key will do, so `resume.another` shares the notes of `resume`.
    """
    parts = question.key.split(".")
    starts = [".".join([_PREFIX, *parts[:end]]) for end in range(len(parts), 0, -1)]

    def noted(option: Option) -> Option:
        keys = (key for start in starts for key in (f"{start}.{option.key}", start) if key in lexicon.lines)
        if option.note or not (key := next(keys, None)):
            return option
        return replace(option, note=Line(key, {"label": option.label, **question.slots}))

    return replace(question, options=[*map(noted, question.options)])


def checked_notes(option: Option) -> tuple[Slot, Slot]:
    """Those of the yes and the no, at a question about this option."""
    # A yes or a no says nothing without its note, and a button has no room for more than a name.
    needs_note = option.note and option.key in (YES, NO, YOU_CHOOSE)
    return option.note if needs_note else line(f"{_PREFIX}.checked.yes", label=option.label), line(
        f"{_PREFIX}.checked.no"
    )
