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

    def taken_back(self, move: Move) -> None:
        self._taken_back = move

    def answering(
        self, given: Input, waiting: Waiting, *, by_parent: bool, waited: float | None = None
    ) -> None:
        """The first question in a position says whether there is a choice. A later one may be a check."""
        match = self._match
        decider = match.players[self._seating.turn]
        if waiting.kind == "vote" and (waiting.player != decider or isinstance(given, Silence)):
            # The team's choice counts for the child whose turn it is, who may have voted before a resume.
            if Vote.has_voted(match, decider):
                self._player, self._is_choice = decider, True
            return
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
        is_choice, spoken = bool(self._is_choice), self._is_spoken
        unaided = is_choice and not (self._by_parent or self._memory.has_helped)
        counts = Counts(*map(int, (is_choice, unaided, spoken or missed, spoken and not missed)))
        return Move(action, True, self._player, counts)
