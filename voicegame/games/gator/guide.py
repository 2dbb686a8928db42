"""Greedy Gator's answers to questions about the position."""

from collections.abc import Mapping, Sequence

from voicegame.game_api import Action, CorrectionField, Guide, Line, line
from voicegame.games.gator.ai.values import position_values
from voicegame.games.gator.questions import hints
from voicegame.games.gator.rules import SIDES, State
from voicegame.games.gator.story import describe, names
from voicegame.games.gator.view import corrections


class GatorGuide(Guide[State]):
    def where(self) -> Sequence[Line]:
        return describe.where(self.match.state)

    def describe(self) -> Sequence[Line]:
        return [told for side in SIDES for told in describe.team(self.match.state, side)]

    def pending(self) -> Sequence[Line]:
        left = self.match.state.left
        return [line("hops left", hops=line("hops", count=left))] if left else super().pending()

    def where_is(self, topic: str | None) -> Sequence[Line]:
        if topic == "gator":
            return [line("rule.gator")]
        return describe.team(self.match.state, topic if topic in SIDES else self.match.state.turn)

    def how_far(self, topic: str | None) -> Sequence[Line]:
        return [describe.distance(self.match.state, topic if topic in SIDES else self.match.state.turn)]

    def standing(self) -> Sequence[Line]:
        return [
            line("standing", side=names.side(self.match.state.turn), player=self.live.player),
            describe.lead(self.match.state),
        ]

    def sound_map(self) -> None:
        describe.sound_map(self.teller, self.match.state)

    def hint(self) -> None:
        hints.give(self.teller, self.match.state)

    def think_ahead(self) -> None:
        position_values(self.match.state.level)

    def corrections(self) -> Sequence[CorrectionField]:
        return corrections.fields(self.match.state)

    def placing(self, values: Mapping[str, str]) -> Action:
        return corrections.placing(self.match.state, values)
