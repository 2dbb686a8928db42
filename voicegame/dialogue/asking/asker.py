"""Asking a question, or for a yes or a no."""

from collections.abc import Callable, Iterable

from voicegame.dialogue.asking.exchange import Exchange
from voicegame.dialogue.asking.interruption import Interruption
from voicegame.dialogue.asking.listener import Listener
from voicegame.dialogue.asking.notes import with_notes
from voicegame.dialogue.asking.ordinals import with_ordinals
from voicegame.dialogue.types.events import Kind
from voicegame.dialogue.types.inputs import Input
from voicegame.dialogue.types.interruptions import GoBack
from voicegame.dialogue.types.keys import NO, WAKE, YES
from voicegame.dialogue.types.question import Option, Question, Slot, Talk
from voicegame.engine.actions import Action


class Asker:
    """For a host or the flow: `key = yield from asker.ask(question)`."""

    def __init__(self, listener: Listener) -> None:
        self._listener, self.teller = listener, listener.teller

    def ask(self, question: Question) -> Talk[str]:
        """The key of the option or extra that was picked."""
        return Exchange(self._listener, self._completed(question)).run()

    def attend(self, given: Input, answered: Question) -> Talk[str | None]:
        """Deals with what has cut in before her answer to a question was played.

        Gives the key of her new answer, or None where the one that she gave stands.
        """
        return Interruption(self._listener, self._completed(answered)).attend(given)

    def commands(self, question: Question) -> list[Option]:
        """Those that are live beside it."""
        return [option for option in self._listener.grammar(question).live.values() if option.then]

    def confirm(
        self,
        key: str,
        *,
        also: str = YES,
        against: str = NO,
        action: Action | None = None,
        for_anyone: bool = False,
        kind: Kind | None = None,
        **slots: Slot,
    ) -> Talk[bool]:
        """Ask before something that she may regret. `also` is another way to say yes, and `against` no."""
        said_as = self.teller.lexicon.said_as
        yes = self.teller.option(YES, phrases=said_as(YES) + said_as(also), action=action)
        no = self.teller.option(NO, phrases=said_as(NO) + said_as(against))
        kind = "other" if for_anyone else kind
        question = Question(
            key, [yes, no], slots, default=NO, for_anyone=for_anyone, kind=kind, is_personal=kind == "vote"
        )
        return self.ask_aside(question)

    def ask_aside(self, question: Question) -> Talk[bool]:
        """Whether she says yes. "Go back" only cancels it."""
        try:
            return (yield from self.ask(question)) == YES
        except GoBack:
            self.teller.say("cancelled")
            return False

    def in_batches(
        self, key: str, items: Iterable[str], size: int, show: Callable[[str], None]
    ) -> Talk[None]:
        """Shows each item, and after each batch asks whether to go on."""
        for index, item in enumerate(items):
            is_due = index and not index % size
            if is_due and not (yield from self.confirm(key, also="more treasure", for_anyone=True)):
                return
            show(item)

    def confirm_stop(self) -> Talk[bool]:
        return self.confirm("stop", also="stop", against=WAKE, for_anyone=True)

    def _completed(self, question: Question) -> Question:
        return with_notes(self.teller.lexicon, with_ordinals(self.teller, question))
