"""Prefetch: the first lines that each answer would bring, so that they can be synthesised ahead."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from voicegame.dialogue.asking.asker import Asker
from voicegame.dialogue.asking.listener import Listener
from voicegame.dialogue.turns.driver import Driver
from voicegame.dialogue.types.cues import Say
from voicegame.dialogue.types.inputs import Picked
from voicegame.dialogue.types.question import Line, Question, Talk
from voicegame.dialogue.wording.builder import ReplyBuilder
from voicegame.dialogue.wording.teller import Teller
from voicegame.dialogue.wording.variety import Variety
from voicegame.dialogue.wording.wording import Wording

# Later lines are rendered while these are spoken.
_LINES_AHEAD = 2


class _NoAsides:
    in_game = in_play = False

    def commands(self) -> tuple[()]:
        return ()

    reminder = commands

    def unanswered(self) -> Talk[None]:
        yield from ()

    def reply_to(self, label: str, topics: Sequence[str]) -> None:
        return None


class _Enough(Exception):
    """Ends a trial run once it has given enough lines."""


class _TrialTeller(Teller):
    def __init__(self, real: Teller) -> None:
        roster = real.roster.copy()
        wording = Wording(real.lexicon, roster, Variety(roster, real.variety.seed), table=real.table)
        super().__init__(wording, ReplyBuilder())
        self._real, self._is_answered = real, False

    @property
    def lines(self) -> list[Say]:
        return [cue for cue in self.reply.told if isinstance(cue, Say)]

    def answer(self) -> None:
        """From here on it says what the real one would."""
        self.finish(None)
        self.variety.take_over(self._real.variety)
        self._is_answered = True

    def tell(self, lines: Iterable[Line]) -> None:
        super().tell(lines)
        if self._is_answered and len(self.lines) >= _LINES_AHEAD:
            raise _Enough


def next_lines(driver: Driver, question: Question) -> list[Say]:
    """Plays each option on a copy of the match. Only a step's first question can be reached that way."""
    lines: list[Say] = []
    for option in () if driver.match.winner else question.options[:3]:
        teller = _TrialTeller(driver.teller)
        asker = Asker(Listener(teller, None, _NoAsides()))
        copy = Driver(driver.game, asker, driver.match.saved())
        waiting = next(talk := _step(copy), None)
        if waiting is None or waiting.question.key != question.key:
            break
        teller.answer()
        copy.live.tally.answering(Picked(option.key), waiting, by_parent=False)
        with suppress(_Enough):
            with suppress(StopIteration):
                waiting = None
                waiting = talk.send(Picked(option.key))
            while waiting is None and not copy.match.winner:
                waiting = next(_step(copy), None)
        lines += teller.lines
    return list(dict.fromkeys(lines))


def _step(driver: Driver) -> Talk[None]:
    driver.begin_step()
    return driver.host.step()
