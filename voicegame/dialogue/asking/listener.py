"""What is listened for beside any question, and the rest in which little else is."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Protocol

from voicegame.dialogue.types.events import Rested
from voicegame.dialogue.types.inputs import Fault, Heard, Input, Picked, Silence, Typed
from voicegame.dialogue.types.interruptions import AfterSuspend, Distress, Rest
from voicegame.dialogue.types.keys import AGAIN, DISTRESS, GO_BACK, HELP, MAIN, PAUSE, WAKE, YOU_CHOOSE
from voicegame.dialogue.types.question import Line, Option, Question, Talk, Waiting, line
from voicegame.dialogue.understanding.free_text import SENTENCE, Understanding
from voicegame.dialogue.understanding.grammar import Grammar
from voicegame.dialogue.understanding.outcomes import Doubt, Outcome, Signal, option_of
from voicegame.dialogue.wording.teller import Teller
from voicegame.language.meaning import MeaningModel

# If she wakes the game so soon after it has said where things stand, that is not said again.
_FRESH_SECONDS = 30.0


class Asides(Protocol):
    """What the flow adds to every question."""

    @property
    def in_game(self) -> bool: ...

    @property
    def in_play(self) -> bool:
        """In a game that is not over."""

    def unanswered(self) -> Talk[Input | None]:
        """After a silence or a miss, and before the game responds to it. Gives an answer that has come."""

    def commands(self) -> Sequence[Option]: ...

    def reply_to(self, label: str, topics: Sequence[str]) -> Option | None:
        """The aside for a need, a feeling or a question, if there is one now."""

    def position(self) -> Sequence[Line]:
        """Where things stand. Nothing before a game."""

    def reminder(self) -> Sequence[Line]:
        """What a question of the game is about, such as the number spun, for when it is asked anew."""


class Listener:
    def __init__(self, teller: Teller, model: MeaningModel | None, asides: Asides) -> None:
        """Without a model, only listed phrases are understood."""
        self.teller, self.asides = teller, asides
        self._understand = partial(self._understanding, model) if model else None
        lexicon = teller.lexicon
        own = (phrase for phrase, topic in lexicon.topic_of.items() if topic in lexicon.own_topics)
        self._vocabulary = tuple(sorted({*model.vocabulary, *" ".join(own).split()})) if model else ()

    def _understanding(self, model: MeaningModel, waiting: Waiting) -> Understanding:
        def reply_to(label: str, topics: Sequence[str]) -> Option | None:
            is_heeded = waiting.kind != "care" or _is_heeded_in_care(label)
            return self.asides.reply_to(label, topics) if is_heeded else None

        return Understanding(self.teller, model, reply_to, waiting)

    def is_distress(self, text: str, waiting: Waiting) -> bool:
        return bool(self._understand and self._understand(waiting).is_distress(text))

    def grammar(self, question: Question, checking: Sequence[str] = ()) -> Grammar:
        teller = self.teller
        again, help_, pause = (
            teller.option(key, then=lambda: None, menu=MAIN) for key in (AGAIN, HELP, PAUSE)
        )
        # Where there is no hint to give, "I don't know" gets help.
        help_ = replace(help_, phrases=help_.phrases + teller.option("hint").phrases)
        unlisted = [
            teller.option(WAKE, then=lambda: None),
            teller.option(YOU_CHOOSE, then=lambda: None, moves=True),
        ]
        standing = [*self.asides.commands(), again, help_, pause, *unlisted]
        if question.original.kind == "care":
            standing = [option for option in standing if _is_heeded_in_care(option.key)]
        if question.kind == "chat":
            standing = list(map(_in_chat, standing))
        return Grammar(
            teller,
            question,
            standing,
            checking,
            self._understand,
            self._vocabulary,
            in_play=self.asides.in_play,
        )

    def rest(self, rest: Rest, question: Question | None = None) -> Talk[Option | None]:
        """Stay quiet until woken. A command wakes it too, as does typing an answer to `question`.

        Once she has paused it herself, only the page's answers are played.
        """
        teller = self.teller
        paused = rest.reason not in ("silence", "stuck") and not isinstance(rest, AfterSuspend)
        teller.sound("rest")
        why, how_to_wake = rest.lines
        teller.tell([why, *(rest.position if isinstance(rest, AfterSuspend) else ()), how_to_wake])
        teller.add(Rested(rest.reason))
        wake = teller.option(WAKE, note=line("caption.button.rest"))
        asleep = Question("rest", [wake], for_anyone=True, kind="other")
        checking: frozenset[str] = frozenset()
        is_first = True
        while True:
            # So little is listened for that a television seldom wakes it. A setting may change meanwhile.
            few = [o for o in self.grammar(asleep).live.values() if o.menu == MAIN or o.key == DISTRESS]
            grammar = Grammar(teller, asleep, few)
            grammar.announce()
            waiting = replace(grammar.for_a_press(None), resting=True, checking=checking)
            # A shout for help must not count as a press.
            waiting = replace(waiting, any_sound=False) if rest.reason == "distress" else waiting
            given = yield from _in_rest(rest, waiting, is_first=is_first)
            is_first = False
            if given == Picked(AGAIN):
                teller.tell(rest.lines)
                continue
            if given == Fault("running"):
                teller.tell([line("trouble.running"), rest.lines[-1]])
                continue
            typed = isinstance(given, Typed)
            answers = question if isinstance(given, Typed) and (given.from_page or not paused) else None
            outcome = (self.grammar(answers or asleep) if typed else grammar).outcome(given)
            if isinstance(outcome, Doubt) and outcome.option.key == WAKE:
                checking = frozenset([WAKE])
            if isinstance(outcome, Option) and outcome.key == DISTRESS:
                teller.tell((rest := Distress()).lines)
                teller.add(Rested(rest.reason))
            elif rest.reason == "distress" and _is_still_calling(given, outcome):
                teller.tell(rest.lines)
            elif typed or outcome is Signal.PRESS or isinstance(outcome, Option):
                return outcome if isinstance(outcome, Option) and outcome.key != WAKE else None


def _in_rest(rest: Rest, waiting: Waiting, *, is_first: bool) -> Talk[Input]:
    """What comes next. Meanwhile a position that was told may have become old."""
    if isinstance(rest, AfterSuspend) and rest.is_position_fresh:
        given = yield replace(waiting, seconds=_FRESH_SECONDS, same_clock=not is_first)
        if not isinstance(given, Silence):
            return given
        rest.is_position_fresh = False
    return (yield waiting)


def _is_still_calling(given: Input, outcome: Outcome) -> bool:
    """She was told to shout for help, so of her words only "let's play" and "stop" end the rest."""
    option = option_of(outcome)
    if option and option.key in (WAKE, "stop"):
        return False
    if isinstance(given, Typed):
        return not given.from_page
    return isinstance(given, Heard) and isinstance(outcome, Option)


def _in_chat(option: Option) -> Option:
    """There "magic" or "crocodile" is an answer, so only a sentence makes a move or leaves the game."""
    if not option.moves or option.key == GO_BACK:
        return option
    return replace(option, phrases=tuple(p for p in option.phrases if len(p.split()) >= SENTENCE))


def _is_heeded_in_care(key: str) -> bool:
    """Any other aside would leave "Are you all right?" unanswered."""
    return key in (AGAIN, PAUSE, DISTRESS, "stop") or (key.startswith("need.") and key != "need.parent")
