"""What is listened for beside any question, and the rest in which little else is."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

from voicegame.dialogue.types.events import Rested
from voicegame.dialogue.types.inputs import Picked, Typed
from voicegame.dialogue.types.keys import AGAIN, DISTRESS, HELP, MAIN, PAUSE, WAKE, YOU_CHOOSE
from voicegame.dialogue.types.question import Line, Option, Question, Talk, line
from voicegame.dialogue.understanding.free_text import Classify, Understanding
from voicegame.dialogue.understanding.grammar import Grammar
from voicegame.dialogue.understanding.outcomes import Doubt, Signal
from voicegame.dialogue.wording.teller import Teller


class Asides(Protocol):
    """What the flow adds to every question."""

    @property
    def in_game(self) -> bool: ...

    def commands(self) -> Sequence[Option]: ...

    def reply_to(self, meaning: str, topic: str | None) -> Option | None:
        """The aside for a need, a feeling or a question, if there is one now."""

    def reminder(self) -> Sequence[Line]:
        """What a question of the game is about, such as the number spun, for when it is asked anew."""


class Listener:
    def __init__(self, teller: Teller, classify: Classify, asides: Asides) -> None:
        self.teller, self.asides = teller, asides
        self._understanding = Understanding(teller, classify, asides.reply_to)

    def is_distress(self, text: str) -> bool:
        return self._understanding.is_distress(text)

    def grammar(self, question: Question, checking: Sequence[str] = ()) -> Grammar:
        teller = self.teller
        again, help_, pause = (
            teller.option(key, then=lambda: None, menu=MAIN) for key in (AGAIN, HELP, PAUSE)
        )
        # Where there is no hint to give, "I don't know" gets help.
        help_ = replace(help_, phrases=help_.phrases + teller.option("hint").phrases)
        unlisted = [teller.option(key, then=lambda: None) for key in (WAKE, YOU_CHOOSE)]
        return Grammar(
            teller,
            question,
            [*self.asides.commands(), again, help_, pause, *unlisted],
            checking,
            self._understanding,
        )

    def rest(
        self,
        why: str,
        question: Question | None = None,
        wake_line: str = "rest.wake",
        *,
        paused: bool = False,
    ) -> Talk[Option | None]:
        """Stay quiet until woken. A command wakes it too, as does typing an answer to `question`.

        Once she has `paused` it herself, only the page's answers are played.
        """
        teller = self.teller
        teller.sound("rest")
        teller.tell([line(why), line(wake_line)])
        teller.add(Rested())
        wake = teller.option(WAKE)
        asleep = Question("rest", [wake], for_anyone=True)
        checking: frozenset[str] = frozenset()
        while True:
            # So little is listened for that a television seldom wakes it. A setting may change meanwhile.
            few = [o for o in self.grammar(asleep).live.values() if o.menu == MAIN or o.key == DISTRESS]
            grammar = Grammar(teller, asleep, few)
            grammar.announce()
            given = yield replace(grammar.for_a_press(None), resting=True, checking=checking)
            if given == Picked(AGAIN):
                teller.tell([line(why), line(wake_line)])
                continue
            typed = isinstance(given, Typed)
            answers = question if isinstance(given, Typed) and (given.from_page or not paused) else None
            outcome = (self.grammar(answers or asleep) if typed else grammar).outcome(given)
            if isinstance(outcome, Doubt) and outcome.option.key == WAKE:
                checking = frozenset([WAKE])
            if isinstance(outcome, Option) and outcome.key == DISTRESS:
                teller.tell([line("rest.distress"), line("rest.after distress")])
            elif typed or outcome is Signal.PRESS or isinstance(outcome, Option):
                return outcome if isinstance(outcome, Option) and outcome.key != WAKE else None
