"""The driver that walks any game's turns through its hooks."""

from collections.abc import Mapping
from typing import Any

from voicegame.dialogue.asking.asker import Asker
from voicegame.dialogue.turns.guide import Guide
from voicegame.dialogue.turns.host import Host
from voicegame.dialogue.turns.live_match import LiveMatch
from voicegame.dialogue.types.events import Refused, Started
from voicegame.dialogue.types.question import Talk, line
from voicegame.engine.game import Game
from voicegame.engine.match import Move, SavedGame
from voicegame.engine.players import is_computer
from voicegame.engine.settings import VOTE
from voicegame.errors import IllegalAction, InvalidAction


class Driver:
    def __init__(self, game: Game, asker: Asker, saved: SavedGame, replaces: str = "") -> None:
        self.game, self.asker, self.teller = game, asker, asker.teller
        self.live: LiveMatch[Any] = LiveMatch(game, asker.teller, saved, replaces)
        self.match, self.seating = self.live.match, self.live.seating
        self.host: Host[Any] = game.host(self.live, asker)
        self.guide: Guide[Any] = game.guide(self.live, asker.teller)
        # The players have asked to go on without the real board.
        self.has_left_board = False

    def start(self, *, resumed: bool) -> None:
        match, host, guide = self.match, self.host, self.guide
        self.teller.add(Started(match.shown(), match.game, list(match.players), more=host.start_fields()))
        self.teller.music(host.music())
        if resumed:
            self.teller.tell([line("resumed"), *(guide.describe() if match.table else guide.where())])
            if match.table and guide.pieces():
                self.teller.say("table.tip")
            host.teach_newcomer()
        else:
            host.welcome()

    def begin_step(self) -> None:
        """A step is in the settings of its player. The computer's is told in those of the child before it."""
        if not is_computer(name := self.match.players[self.seating.turn]):
            self.teller.roster.turn_to(name)
        self.teller.music(self.host.music())

    def reseat(self, *, joining: str | None = None, leaving: str | None = None) -> None:
        self.host.reseat(self.seating.changed(joining, leaving))

    def change_board(self, *, table: bool) -> None:
        """To the real board, or away from it. The step that was under way must then begin anew."""
        self.match.change_setup({**self.match.setup, "table": table})
        self.has_left_board = not table
        self.teller.wording.change_board(table=table)
        self.teller.memory.instructed(())
        # A hint was about the other question, and a report is no choice where an aim is one.
        self.teller.memory.answered()
        self.live.tally.position_changed()

    def go_back(self) -> Talk[None]:
        teller, match = self.teller, self.match
        if self.host.take_back_answer():
            return
        if not (move := match.last_choice):
            teller.say("undo.nothing")
            return
        if self._is_anothers(move):
            with teller.roster.turned_to(move.by):
                agrees = yield from self.asker.confirm("undo.yours", kind="vote", player=move.by)
            if not agrees:
                teller.say("undo.refused", player=move.by)
                return
        was = match.state
        self.live.take_back()
        teller.sound("undo")
        teller.tell([*self.host.undone(move, was), *(self.guide.put_back(was) if match.table else ())])
        teller.say("turn", player=self.live.player)

    def _is_anothers(self, move: Move) -> bool:
        """Where the voice is not known, the request is taken to come from the child who was being asked."""
        memory, roster = self.teller.memory, self.teller.roster
        if memory.by_parent or move.by not in roster.names or len(roster.names) == 1:
            return False
        if memory.speaker:
            return memory.speaker != move.by
        return bool(self.teller.settings[VOTE]) and not (roster.current and roster.current.name == move.by)

    def refuse(self, values: Mapping[str, str]) -> bool:
        """Whether this correction cannot be made. If so, it says why."""
        teller = self.teller
        if reason := self._refusal(values):
            teller.add(Refused(field := self._field_at_fault(values, reason), reason))
            key = f"correction.{reason}"
            teller.refuse(field, key if key in teller.lexicon.lines else "correction.refused")
        return bool(reason)

    def correct(self, values: Mapping[str, str]) -> None:
        """With values that it does not `refuse`."""
        teller, guide = self.teller, self.guide
        self.live.play(guide.placing(values), chosen=True, corrects=True)
        teller.say("correction.done")
        if not self.match.winner:
            teller.tell([*guide.read_back(), *guide.pending()])

    def _refusal(self, values: Mapping[str, str]) -> str | None:
        """The rules' reason against this correction, if they have one."""
        try:
            self.match.rules.apply(self.match.state, self.guide.placing(values))
        except IllegalAction as refusal:
            return refusal.reason
        except (InvalidAction, LookupError, ValueError):
            return "invalid"
        return None

    def _field_at_fault(self, values: Mapping[str, str], reason: str) -> str | None:
        """The changed field without which the reason would not hold, or else the first that was changed."""
        changed = [field for field in self.guide.corrections() if values.get(field.name) != field.value]
        guilty = [field for field in changed if self._refusal({**values, field.name: field.value}) != reason]
        return next((field.name for field in (*guilty, *changed)), None)
