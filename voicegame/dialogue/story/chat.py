"""Between turns a character asks her something, and answers back."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from voicegame.dialogue.asking.asker import Asker
from voicegame.dialogue.types.keys import DONT_KNOW, MAIN, MISSED, OTHER_WORDS, UNANSWERED
from voicegame.dialogue.types.question import Option, Question, Slot, Talk, line
from voicegame.dialogue.wording.teller import Teller
from voicegame.engine.match import Match, Prompt
from voicegame.engine.settings import CHAT
from voicegame.language.chat import ChatQuestion

KIND, PASS = "chat", "pass"
_ASKED = "asked"


def asked(match: Match[Any]) -> list[Prompt]:
    return [prompt for prompt in match.prompts if prompt.kind == KIND]


def begin(teller: Teller, match: Match[Any], child: str, event: str = "") -> None:
    """Opens one: about the `event` that has just happened, or the chapter's next, or else any other."""
    before, lexicon = [prompt.about for prompt in asked(match)], teller.lexicon
    own = [question for question in lexicon.chapters.get(match.quest, ()) if question.key not in before]
    fresh = [question for question in lexicon.chat if question.key not in before]
    last = _find(teller, match, before[-1]) if before else None
    # The chapter's come first, and are not crowded out.
    may_be_about_event = event and (not own or (last and not last.when))
    for questions in (
        [question for question in own if event and question.when == event][:1],
        [question for question in fresh if may_be_about_event and question.when == event],
        [question for question in own if not question.when][:1],
        [question for question in fresh if not question.when],
        [question for question in lexicon.chat if not question.when],
    ):
        if questions:
            match.begin_prompt(
                KIND, teller.variety.pick(KIND, [question.key for question in questions]), child
            )
            return


def ask(asker: Asker, match: Match[Any], coming: Sequence[Option], involved: str = "") -> Talk[str | None]:
    """The open one. Gives the key of the answer to the `coming` move, if she gave that in its place.

    `involved` is the character to whom the latest event happened.
    """
    teller, prompt = asker.teller, match.open_prompt(KIND)
    assert prompt
    written, key = _find(teller, match, prompt.about), PASS
    if written and teller.settings[CHAT] and (speaker := written.speaker or involved):
        key = yield from _ask(asker, written, speaker, coming)
    close(match)
    return key if key in (option.key for option in coming) else None


def close(match: Match[Any]) -> None:
    if prompt := match.open_prompt(KIND):
        match.answer_prompt(prompt, _ASKED)


def question(
    teller: Teller, key: str, answers: Sequence[Option], coming: Sequence[Option], **slots: Slot
) -> Question:
    """One that takes any words, and that play can go on without. The first two `answers` are offered."""
    said_as = teller.lexicon.said_as
    own = [replace(answer, facts=(KIND,)) for answer in answers]
    unsure = teller.option(DONT_KNOW, phrases=(*said_as(DONT_KNOW), *said_as("you choose"), *said_as("hint")))
    extras = [
        *own[2:],
        *(replace(move, moves=True) for move in coming),
        unsure,
        teller.option(PASS, menu=MAIN),
    ]
    return Question(key, own[:2], slots, extras=extras, kind="chat", is_optional=True)


def _ask(asker: Asker, written: ChatQuestion, speaker: str, coming: Sequence[Option]) -> Talk[str]:
    teller, roster = asker.teller, asker.teller.roster
    player = roster.current.name if roster.current else ""
    answers = [
        teller.option(f"reply.{index}", phrases=map(teller.lexicon.with_names, ways))
        for index, ways in enumerate(written.answers)
    ]

    def form(key: str, part: str) -> Question:
        text = line(f"{written.key}.{part}", player=player)
        return question(teller, key, answers, coming, speaker=speaker, player=player, text=text)

    answer = yield from asker.ask(form("chat.group" if len(roster.names) > 1 else "chat", "ask"))
    # A scan has offered the two answers already.
    if answer in (DONT_KNOW, MISSED, UNANSWERED) and not teller.settings.answering.scans:
        # With two on offer, an unsure hearing of one is enough.
        simpler = replace(form("chat", "simpler"), lenient=[option.key for option in answers[:2]])
        answer = yield from asker.ask(simpler)
    if answer in (UNANSWERED, DONT_KNOW, PASS):
        teller.say("chat.passed", speaker=speaker)
    elif answer in (MISSED, OTHER_WORDS, *(option.key for option in answers)):
        part = "otherwise" if answer in (MISSED, OTHER_WORDS) else answer
        teller.say("chat.reply", speaker=speaker, text=line(f"{written.key}.{part}", player=player))
    return answer


def _find(teller: Teller, match: Match[Any], key: str) -> ChatQuestion | None:
    """A chapter may have been edited since the game was saved."""
    questions = (*teller.lexicon.chapters.get(match.quest, ()), *teller.lexicon.chat)
    return next((question for question in questions if question.key == key), None)
