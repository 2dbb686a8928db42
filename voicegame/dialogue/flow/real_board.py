"""Leaving the real board in the middle of a game, taking it up, and her requests while it is in use."""

from collections.abc import Iterator, Sequence
from functools import partial

from voicegame.dialogue.flow.laying_out import LayingOut
from voicegame.dialogue.turns.driver import Driver
from voicegame.dialogue.types.interruptions import Detour
from voicegame.dialogue.types.keys import MAIN, NO, PLACES, PLAYERS, YES
from voicegame.dialogue.types.question import Line, Option, Question, Talk, Then
from voicegame.dialogue.understanding.table_talk import FEEL, LEAVE_BOARD, LOST, MINE, SPILLED, USE_BOARD, WHO

# Where a switch finds each. "I can't find her" needs no place beside "I can't find a piece".
_MENUS = {
    SPILLED: MAIN,
    LOST: PLACES,
    FEEL: PLACES,
    MINE: PLACES,
    WHO: None,
    LEAVE_BOARD: PLAYERS,
    USE_BOARD: PLAYERS,
}


class RealBoard:
    def __init__(self, driver: Driver) -> None:
        self._driver, self._teller, self._guide = driver, driver.teller, driver.guide
        self._laying = LayingOut(driver, self._offer_to_leave)

    def listened_for(self) -> Iterator[Option]:
        """For the closed grammar, and for a switch."""
        teller = self._teller
        for label, menu in _MENUS.items():
            if then := self.reply(label, ()):
                yield teller.option(label, then=then, menu=menu)
        if teller.table:
            # One "done" too many would otherwise be taken for "I'm done", and stop the game.
            yield teller.option("table.done already", then=partial(teller.say, "table.placed"))
        for piece, name in self._guide.pieces().items() if teller.table else ():
            phrases = teller.lexicon.said_as(f"{FEEL} by name", who=(teller.text(name, vary=False),))
            yield teller.option(f"{FEEL} {piece}", phrases=phrases, then=self.reply(FEEL, [piece]))

    def reply(self, label: str, topics: Sequence[str]) -> Then | None:
        """For one of the labels of `table_talk.py`, if it applies now."""
        teller, guide, laying = self._teller, self._guide, self._laying
        if teller.table and label == LEAVE_BOARD:
            return self._offer_to_leave
        if not guide.pieces():
            return None
        if not teller.table:
            return self._offer_to_use if label == USE_BOARD else None
        if label == FEEL:
            return partial(self._feel, topics)
        if label == MINE:
            return lambda: teller.tell(guide.own_pieces())
        helps: dict[str, Then] = {
            SPILLED: partial(laying.put_back, topics),
            LOST: partial(laying.search, topics),
            WHO: partial(laying.search, (), may_be_a_person=True),
        }
        return (
            partial(teller.say, "over") if label in helps and self._driver.match.winner else helps.get(label)
        )

    def _feel(self, topics: Sequence[str]) -> None:
        self._teller.tell(self._guide.feel(topics))

    def _offer_to_leave(self) -> Talk[None]:
        if (yield from self._agrees(LEAVE_BOARD)):
            raise Detour(self._leave)

    def _offer_to_use(self) -> Talk[None]:
        if (yield from self._agrees(USE_BOARD, self._guide.board_needed())):
            raise Detour(self._use)

    def _agrees(self, label: str, lead: Sequence[Line] = ()) -> Talk[bool]:
        """Asking once more is a yes."""
        option, said_as = self._teller.option, self._teller.lexicon.said_as
        options = [option(YES, phrases=(*said_as(YES), *said_as(label))), option(NO)]
        question = Question(label, options, lead=lead, default=NO, for_anyone=True, kind="other")
        return self._driver.asker.ask_aside(question)

    def _leave(self) -> None:
        self._driver.change_board(table=False)
        self._teller.say("table.left")
        if not self._driver.match.winner:
            self._teller.tell([*self._guide.where(), *self._guide.pending()])

    def _use(self) -> Talk[None]:
        self._driver.change_board(table=True)
        self._teller.say("table.used")
        if not self._driver.match.winner:
            yield from self._laying.lay(self._guide.pieces())
            # The record must not take these questions for the choice of a move.
            self._driver.live.tally.position_changed()
            self._teller.tell(self._guide.pending())
