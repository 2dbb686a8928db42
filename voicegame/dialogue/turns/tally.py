"""Counting, for each child's record, how her moves came about."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from voicegame.dialogue.turns.host import Host
from voicegame.dialogue.types.cues import Cue, Event, Save, Say, StoreResult
from voicegame.dialogue.types.inputs import Correction, Heard, Input, Picked, Press, Typed
from voicegame.dialogue.types.question import Waiting
from voicegame.engine.counts import Counts
from voicegame.engine.players import people
from voicegame.language.names import name_key


@dataclass
class _Turn:
    """What has happened since the position last changed."""

    host: Host[Any]
    player: str
    moves: int
    is_choice: bool
    helped: bool = False
    missed: bool = False


class Tally:
    """Watches the inputs and the cues, so that no game has to count. The counts are kept in the match."""

    def __init__(self) -> None:
        self._turn: _Turn | None = None

    def asked(self, host: Host[Any] | None, waiting: Waiting | None) -> None:
        """The first question in a position says whether there is a choice. A later one may be a check."""
        if not host or not waiting or host.match.winner:
            self._turn = None
        elif not (self._turn and self._turn.host is host and self._turn.moves == len(host.match.moves)):
            # Saying what the real spinner shows is no choice.
            is_report = host.table and bool(host.match.rules.chances(host.state))
            is_choice = len(waiting.question.options) > 1 and not is_report
            self._turn = _Turn(host, waiting.player or "", len(host.match.moves), is_choice)
        elif waiting.player:
            self._turn.player = waiting.player

    def answered(self, given: Input, waiting: Waiting, cues: Sequence[Cue], *, by_parent: bool) -> list[Cue]:
        """Gives the cues back, with the new counts in each that stores the game."""
        if not (turn := self._turn):
            return list(cues)
        match = turn.host.match
        is_aside = isinstance(given, Picked) and (
            given.key not in waiting.live or waiting.live[given.key].then
        )
        turn.helped |= by_parent and isinstance(given, Picked | Typed | Press) and not is_aside
        turn.helped |= any(map(_is_help, cues))
        turn.missed |= isinstance(given, Heard) and not waiting.resting and _is_miss(given, cues)
        player = next((n for n in people(turn.host.players) if name_key(n) == name_key(turn.player)), None)
        moved = any(move.chosen for move in match.moves[turn.moves :])
        if player and moved and not isinstance(given, Correction):
            spoken, unaided = isinstance(given, Heard), turn.is_choice and not turn.helped
            counts = Counts(turn.is_choice, unaided, spoken or turn.missed, spoken and not turn.missed)
            match.counts[player] = match.counts.get(player, Counts()) + counts

        def counted(cue: Cue) -> Cue:
            if isinstance(cue, Save) and cue.record and cue.record.seed == match.seed and moved:
                return replace(cue, record=replace(cue.record, counts=dict(match.counts)))
            if isinstance(cue, StoreResult):
                return replace(cue, counts=match.counts.get(cue.name, Counts()))
            return cue

        return list(map(counted, cues))


def _is_help(cue: Cue) -> bool:
    is_hint = isinstance(cue, Event) and cue.name == "hint" and cue.fields["reason"] != "none"
    return is_hint or (isinstance(cue, Say) and cue.key == "chosen")


def _is_miss(heard: Heard, cues: Sequence[Cue]) -> bool:
    """Long speech that was rejected was not meant as an answer."""
    verdicts = {cue.fields["verdict"] for cue in cues if isinstance(cue, Event) and cue.name == "heard"}
    return "confirm" in verdicts or ("reject" in verdicts and heard.short)
