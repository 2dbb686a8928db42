"""Greedy Gator's answers to questions about the position."""

from collections.abc import Iterable, Mapping, Sequence

from voicegame.game_api import Action, CorrectionField, Guide, Line, Question, Slot, line
from voicegame.games.gator import teams
from voicegame.games.gator.ai.values import position_values
from voicegame.games.gator.questions import hints, outcomes
from voicegame.games.gator.rules import SIDES, Side, State
from voicegame.games.gator.story import describe, glance, names, touch
from voicegame.games.gator.view import corrections


class GatorGuide(Guide[State]):
    def where(self) -> Sequence[Line]:
        return describe.where(self.match.state, teams.read(self.match.setup))

    def describe(self) -> Sequence[Line]:
        return [describe.team(self.match.state, side) for side in SIDES]

    def pending(self) -> Sequence[Line]:
        left = self.match.state.left
        return [line("hops left", hops=names.hops(left))] if left else super().pending()

    def where_is(self, topic: str | None) -> Sequence[Line]:
        if topic == "gator":
            return [line("where.gator")]
        state, (side, mover) = self.match.state, self._named(topic)
        return [describe.team(state, side) if mover is None else describe.mover(state, side, mover)]

    def how_far(self, topics: Sequence[str]) -> Sequence[Line]:
        movers = (t for t in topics for side, keys in names.MOVER_KEYS.items() if t in (side, *keys))
        return [glance.how_far(self.match.state, topics, *self._named(next(movers, None)))]

    def near(self, topics: Sequence[str]) -> Sequence[Line]:
        return glance.near(self.match.state, topics)

    def what_if(self, topics: Sequence[str]) -> Sequence[Line]:
        return outcomes.what_if(self.teller, self.match.state, topics)

    def sound_map(self) -> None:
        describe.sound_map(self.teller, self.match.state)

    def has_hint(self, question: Question) -> bool:
        return question.key in hints.QUESTIONS

    def hint(self) -> None:
        hints.give(self.teller, self.match.state)

    def think_ahead(self) -> None:
        position_values(self.match.state.level)

    def pieces(self, topics: Sequence[str] | None = None) -> Mapping[str, Slot]:
        return touch.pieces(self.match.state, topics)

    def feel(self, topics: Sequence[str]) -> Sequence[Line]:
        return touch.feel(self.match.state, topics)

    def feel_to_find(self, piece: str) -> Sequence[Line]:
        return touch.feel_to_find(piece)

    def belongs(self, piece: str) -> Sequence[Line]:
        return touch.belongs(self.match.state, piece)

    def spots(self, piece: str) -> Sequence[Sequence[Line]]:
        return touch.spots(self.match.state, piece)

    def own_pieces(self) -> Sequence[Line]:
        return touch.own_pieces(teams.read(self.match.setup), self.teller.memory.speaker)

    def may_fall_in_play(self, pieces: Iterable[str]) -> bool:
        return touch.may_be_flipped(self.match.state, pieces)

    def corrections(self) -> Sequence[CorrectionField]:
        return corrections.fields(teams.with_turn_passed(self.match), teams.read(self.match.setup))

    def put_back(self, was: State) -> Sequence[Line]:
        return [told for side in SIDES for told in describe.put_back(side, was, self.match.state)]

    def placing(self, values: Mapping[str, str]) -> Action:
        return corrections.placing(teams.with_turn_passed(self.match), teams.read(self.match.setup), values)

    def _named(self, topic: str | None) -> tuple[Side, int | None]:
        """The mover or the team that a topic names, or else the roller's team."""
        for side, keys in names.MOVER_KEYS.items():
            if topic in (side, *keys):
                return side, keys.index(topic) if topic in keys else None
        return self.match.state.turn, None
