"""A command or a change of setting that comes between an answer and its move, as during timed input."""

from voicegame.dialogue.asking.exchange import Exchange
from voicegame.dialogue.types.inputs import Input
from voicegame.dialogue.types.keys import HELP
from voicegame.dialogue.types.question import Line, Question, Talk


class _AnswerStands(Exception):
    """The question would only be asked again."""


class Interruption(Exchange):
    """An exchange about a question that she has answered. It asks again only if she may want to change."""

    _is_reopened = False

    def attend(self, given: Input) -> Talk[str | None]:
        try:
            return (yield from self.run(given))
        except _AnswerStands:
            return None

    def _pose(self, question: Question, *first: Line) -> None:
        wants_advice = self.teller.memory.suggested or question.line(HELP) in first
        self._is_reopened |= question is not self.question or bool(wants_advice)
        self._end_unless_reopened(*first)
        super()._pose(question, *first)

    def _repeat(self, *, in_full: bool) -> None:
        self._end_unless_reopened()
        super()._repeat(in_full=in_full)

    def _end_unless_reopened(self, *last: Line) -> None:
        if not self._is_reopened:
            self.teller.tell(last)
            raise _AnswerStands
