"""The questions that repair a misunderstanding: the check, and the escalation after misses."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from voicegame.dialogue.asking.notes import checked_notes
from voicegame.dialogue.types.keys import DECLINED, NO, PAUSE, YES, YOU_CHOOSE
from voicegame.dialogue.types.question import Line, Option, Question, Slot, line
from voicegame.dialogue.understanding.outcomes import Doubt
from voicegame.dialogue.wording.teller import Teller

# The key of the question that narrows an answer which fits several options.
BETWEEN = "between"


def check(teller: Teller, question: Question, doubt: Doubt) -> Question:
    return replace(_check(teller, question, doubt), kind="check", repairs=question)


def _check(teller: Teller, question: Question, doubt: Doubt) -> Question:
    if doubt.ask_player:
        asked = _yes_or_no(teller, question, "yours", doubt.option, doubt.option.label)
        return replace(asked, slots={**asked.slots, "player": doubt.ask_player})
    anywhere = f"guess.{doubt.option.key}"
    like = (
        teller.lexicon.asked_like.get(question.key, question.key) if question.kind == "vote" else question.key
    )
    keys = [f"{like}.{anywhere}", anywhere] if doubt.guessed or question.kind == "care" else [anywhere]
    if own := next((key for key in keys if key in teller.lexicon.lines), None):
        asked = _yes_or_no(teller, question, "guess", doubt.option, doubt.option.label)
        return replace(asked, key="guess.own", slots={"text": line(own)})
    if doubt.guessed and doubt.option.key != NO:
        return _yes_or_no(teller, question, "guess", doubt.option, doubt.option.label)
    if doubt.option.key == NO:
        # "Did you say no?" has no clear answer.
        return replace(question, key="which", lead=())
    # Her own word where there were several ways to name it, since she may not know the others.
    own_word = len(question.options) > 1 and doubt.option.then is None and doubt.phrase
    usual = not own_word or doubt.phrase == doubt.option.phrases[0]
    return _yes_or_no(teller, question, "check", doubt.option, doubt.option.label if usual else doubt.phrase)


def between(question: Question, options: Sequence[Option]) -> Question:
    return replace(
        question,
        key=BETWEEN,
        options=options,
        lead=(),
        extras=[*question.options, *question.extras],
        focus=None,
        repairs=question,
    )


def escalation(teller: Teller, question: Question) -> Iterator[Question]:
    """Reword, list the options, try each in turn, offer a rest, and offer to choose."""
    yield replace(question, lead=[line("miss"), question.line("help")])
    yield replace(question, key="listed", lead=(), repairs=question)
    if len(question.options) > 1 and not question.is_yes_or_no:
        lead: list[Line] = [line("each.intro")]
        for option in question.options:
            yield replace(_yes_or_no(teller, question, "each", option, option.label), lead=lead)
            lead = []
    yield _yes_or_no(teller, question, "take a rest", teller.option(PAUSE, then=lambda: None), "")
    picks = line("caption.button.you choose", label=default(question).label)
    offer = teller.option(YOU_CHOOSE, action=default(question).action, note=picks)
    yield _yes_or_no(teller, question, "offer", offer, offer.label)


def default(question: Question) -> Option:
    return next(
        (option for option in question.options if option.key == question.default), question.options[0]
    )


def _yes_or_no(teller: Teller, question: Question, key: str, about: Option, label: str) -> Question:
    """The first question's options stay live, and saying `about` once more counts as yes. A no never does."""
    yes, no = teller.option(YES), teller.option(NO)
    once_more = (phrase for phrase in about.phrases if phrase not in no.phrases)
    if_yes, if_no = checked_notes(about)
    options = [
        replace(about, label=yes.label, phrases=(*yes.phrases, *once_more), note=if_yes),
        replace(no, key=DECLINED, note=if_no),
    ]
    slots: dict[str, Slot] = {"label": label, "count": len(question.options)}
    extras = [*question.options, *question.extras]
    return Question(key, options, slots, extras=extras, for_anyone=question.for_anyone, repairs=question)
