"""Helping her find the real pieces and put them in their places, one at a time. The match never changes."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from voicegame.dialogue.flow.care import check_on_her
from voicegame.dialogue.turns.driver import Driver
from voicegame.dialogue.types.interruptions import Distress, GoBack
from voicegame.dialogue.types.keys import DONT_KNOW, MAIN, NO, YES
from voicegame.dialogue.types.question import Line, Option, Question, Slot, Talk, line
from voicegame.dialogue.understanding.table_talk import DONE

# She is asked to find a piece, to search for one that is lost, or to put one down.
_FIND, _SEARCH, _PUT = "table.find", "table.search", "table.put"
_SKIP, _STOP, _CANNOT, _NONE, _PERSON = "table.skip", "stop", "table.cannot", "cancel", "grown-ups"


@dataclass(frozen=True)
class _Step:
    """Finding a piece, or those that are alike, or else filling one of their spaces."""

    piece: str
    name: Slot
    lines: Sequence[Line]
    # The question's key.
    key: str


class _Instead(Exception):
    """Leaves one of the questions here, because these pieces have fallen or are lost meanwhile."""

    def __init__(self, pieces: Mapping[str, Slot], *, is_search: bool) -> None:
        self.pieces, self.is_search = pieces, is_search


class LayingOut:
    def __init__(self, driver: Driver, offer_to_leave: Callable[[], Talk[None]]) -> None:
        """`offer_to_leave` asks whether to go on without the board, and returns only after a no."""
        self._teller, self._asker, self._guide = driver.teller, driver.asker, driver.guide
        self._offer_to_leave = offer_to_leave
        # While one of the questions here is open: the pieces that "her" or "it" means, if any.
        self._open: Mapping[str, Slot] | None = None

    def put_back(self, topics: Sequence[str]) -> Talk[None]:
        """Those that she has named, or else all."""
        guide = self._guide
        named = guide.pieces(topics)
        if self._open is not None:
            raise _Instead(named or guide.pieces(), is_search=False)
        if guide.may_fall_in_play(named) and (
            yield from self._asker.confirm("table.in play", for_anyone=True)
        ):
            return
        self._teller.say("table.spilled.one" if named else "table.spilled")
        yield from self.lay(named or guide.pieces())

    def search(self, topics: Sequence[str], *, may_be_a_person: bool = False) -> Talk[None]:
        pieces = self._guide.pieces(topics)
        if self._open is not None:
            if pieces or self._open:
                raise _Instead(pieces or self._open, is_search=True)
            return
        try:
            # "A mermaid" names several.
            if not 0 < len(pieces) <= len(topics):
                pieces = yield from self._ask_which(may_be_a_person=may_be_a_person)
        except _Instead as instead:
            pieces = instead.pieces
        if pieces:
            yield from self.lay(pieces, is_search=len(pieces) == 1)

    def lay(self, pieces: Mapping[str, Slot], *, is_search: bool = False) -> Talk[None]:
        memory = self._teller.memory
        instructions = memory.instructions
        # Otherwise "again" would begin with the last move, and she might make it twice.
        memory.instructed(())
        try:
            yield from self._walk(self._steps(pieces, is_search=is_search))
        finally:
            memory.instructed(instructions)

    def _steps(self, pieces: Mapping[str, Slot], *, is_search: bool = False) -> list[_Step]:
        guide, steps = self._guide, []
        for piece, name in pieces.items():
            if spots := guide.spots(piece):
                find = _Step(piece, name, guide.feel_to_find(piece), _FIND)
                steps.append(self._as_search(find) if is_search else find)
                steps += [_Step(piece, name, spot, _PUT) for spot in spots]
        return steps

    def _as_search(self, find: _Step) -> _Step:
        lines = [*self._guide.belongs(find.piece), *find.lines, line("table.feel around")]
        return replace(find, lines=lines, key=_SEARCH)

    def _walk(self, steps: list[_Step]) -> Talk[None]:
        teller, at = self._teller, 0
        ending = "table.laid" if steps else "table.not needed"
        while at < len(steps):
            step = steps[at]
            try:
                answer = yield from self._ask(step)
            except GoBack:
                at = max(at - 1, 0)
                continue
            except _Instead as instead:
                if not (instead.is_search and step.key == _SEARCH and step.piece in instead.pieces):
                    teller.tell([] if instead.is_search else [line("table.spilled.again")])
                    left = (later for later in steps[at:] if later.piece not in instead.pieces)
                    steps, at = [*self._steps(instead.pieces, is_search=instead.is_search), *left], 0
                    continue
                answer = _CANNOT
            if answer == DONE:
                teller.tell([line("table.placed")] if step.key == _PUT else [])
                at += 1
            elif answer == _CANNOT and step.key == _FIND:
                steps[at] = self._as_search(step)
            elif answer == _CANNOT:
                teller.say(f"{step.key}.failed")
                yield from self._offer_to_leave()
                if step.key == _SEARCH:
                    teller.say("table.stand-in")
                    at += 1
            else:
                ending = "table.stopped"
                at = len(steps) if answer == _STOP else _after_skip(steps, at)
        teller.say(ending)

    def _ask(self, step: _Step) -> Talk[str]:
        teller, said_as, key = self._teller, self._teller.lexicon.said_as, step.key
        # Only "Have you found her?" asks for a yes or a no. Elsewhere a no is "not yet".
        yes, no = (said_as(YES), said_as(NO)) if key == _SEARCH else ((), ())
        options = [
            teller.option(DONE, phrases=(*yes, *said_as(DONE))),
            teller.option(_CANNOT, phrases=(*no, *said_as(_CANNOT))),
            teller.option(_SKIP),
            teller.option(_STOP, phrases=said_as("table.stop")),
        ]
        busy = teller.option("table.busy", then=partial(teller.say, "table.busy"))
        question = Question(
            key, options, {"who": step.name}, step.lines, [busy], for_anyone=True, kind="other"
        )
        return self._ask_about({step.piece: step.name}, question)

    def _ask_about(self, pieces: Mapping[str, Slot], question: Question) -> Talk[str]:
        self._open = pieces
        try:
            return (yield from self._asker.ask(question))
        finally:
            self._open = None

    def _ask_which(self, *, may_be_a_person: bool) -> Talk[Mapping[str, Slot]]:
        """All of them if she does not know, and none if it is no piece."""
        teller, guide = self._teller, self._guide
        offered = [*self._options(guide.pieces())]
        everything = teller.lexicon.keywords["table.pieces"]
        extras = [
            *(option for piece in everything for option in self._options(guide.pieces([piece]))),
            teller.option(DONT_KNOW, menu=MAIN),
            teller.option(_PERSON),
            teller.option(_NONE, phrases=teller.lexicon.said_as("table.none"), menu=MAIN),
        ]
        answer = YES
        if may_be_a_person:
            options = [teller.option(YES), teller.option(NO)]
            question = Question(
                "table.who", options, extras=extras, default=NO, for_anyone=True, kind="other"
            )
            answer = yield from self._ask_about({}, question)
        if answer == YES:
            question = Question("table.which", offered, extras=extras, for_anyone=True, kind="other")
            answer = yield from self._ask_about({}, question)
        if answer == _PERSON:
            raise Distress
        if answer == NO:
            yield from check_on_her(self._asker)
        return guide.pieces() if answer == DONT_KNOW else guide.pieces([answer])

    def _options(self, pieces: Mapping[str, Slot]) -> Iterable[Option]:
        teller = self._teller
        for piece, name in pieces.items():
            words = (word for word, topic in teller.lexicon.topic_of.items() if topic == piece)
            yield teller.option(piece, phrases=(teller.text(name, vary=False), *words))


def _after_skip(steps: Sequence[_Step], at: int) -> int:
    """A piece that she has not picked up cannot be put down."""
    if steps[at].key == _PUT:
        return at + 1
    return next((later for later in range(at + 1, len(steps)) if steps[later].key != _PUT), len(steps))
