"""Counting, for each child's record, how her moves came about."""

from typing import Any

from voicegame.dialogue.asking.votes import Vote
from voicegame.dialogue.types.inputs import Heard, Input, Picked, Press, Silence, Typed
from voicegame.dialogue.types.question import Waiting
from voicegame.dialogue.wording.memory import Memory
from voicegame.engine.actions import Action
from voicegame.engine.counts import Counts
from voicegame.engine.match import Move
from voicegame.engine.seating import Seating
from voicegame.engine.steps import BEST, NOTHING, STAKES


class Tally:
    """The counts go into the move itself, so that taking it back takes them back."""

    def __init__(self, seating: Seating[Any], memory: Memory) -> None:
        self._seating, self._match, self._memory = seating, seating.match, memory
        self.position_changed()

    def position_changed(self) -> None:
        self._player = ""
        # None until something has been asked in this position.
        self._is_choice: bool | None = None
        self._by_parent = self._is_spoken = self._skips_chat = False
        self._taken_back: Move | None = None
        # Seconds to her first response. There is none where the game rested before it.
        self._waited: float | None = None
        self._has_rested = False

    def nothing_to_choose(self) -> None:
        """The options that come next are all the same move."""
        self._is_choice = False

    def taken_back(self, move: Move) -> None:
        self._taken_back = move

    def answering(
        self, given: Input, waiting: Waiting, *, by_parent: bool, waited: float | None = None
    ) -> None:
        """The first question in a position says whether there is a choice. A later one may be a check."""
        match = self._match
        self._has_rested |= waiting.resting
        decider = match.players[self._seating.turn]
        if waiting.kind == "vote" and (waiting.player != decider or isinstance(given, Silence)):
            # The team's choice counts for the child whose turn it is, who may have voted before a resume.
            if Vote.has_voted(match, decider):
                self._player, self._is_choice = decider, True
            return
        if self._waited is None and waiting.kind == "move" and not self._has_rested:
            self._waited = waited
        if self._is_choice is None and waiting.kind != "chat":
            # Saying what the real spinner shows is no choice.
            is_report = match.table and bool(match.rules.chances(match.state))
            self._is_choice = len(waiting.question.options) > 1 and not is_report
        is_aside = isinstance(given, Picked) and (
            given.key not in waiting.live or waiting.live[given.key].then
        )
        self._skips_chat = waiting.kind == "chat"
        is_tap = isinstance(given, Picked | Typed | Press) and not (is_aside or self._skips_chat)
        self._by_parent |= by_parent and is_tap
        self._player, self._is_spoken = waiting.player or self._player, isinstance(given, Heard)

    def counted(self, action: Action) -> Move:
        """The move that the latest answer has chosen."""
        if self._skips_chat:
            # The child who was counting may not be the one whose move comes next.
            self._player = self._match.players[self._seating.turn]
        if self._player not in self._match.players:
            return Move(action, True)
        # A spoken move that she took back to make another was a wrong guess, for all that can be known.
        before = self._taken_back
        missed = self._memory.has_missed or bool(before and before.counts.spoken and before.action != action)
        counts = Counts(spoken=int(self._is_spoken or missed), first_time=int(self._is_spoken and not missed))
        if self._waited is not None and not self._by_parent:
            counts += Counts(timed=1, answer_ms=round(1000 * self._waited))
        return Move(action, True, self._player, counts + self._choice())

    def _choice(self) -> Counts:
        memory, before = self._memory, self._taken_back
        if not self._is_choice:
            return Counts()
        # She still knows the hint that she had before she went back.
        if self._by_parent or memory.has_helped or (before and before.counts.helped):
            return Counts(choices=1, helped=1)
        by_prompt = {
            BEST: Counts(with_best=1),
            STAKES: Counts(with_stakes=1, unaided=1),
            NOTHING: Counts(alone=1, unaided=1),
        }
        judged = Counts(choices=1, judged=int(memory.is_good is not None), good=int(bool(memory.is_good)))
        return judged + by_prompt[memory.prompt]
