"""Mermaid Island's answers to questions about the position."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from voicegame.game_api import (
    Action,
    CorrectionField,
    Guide,
    Line,
    LiveMatch,
    Question,
    Slot,
    Teller,
    line,
)
from voicegame.games.mermaid.ai.advice import Advice, Adviser
from voicegame.games.mermaid.board import WITCH, Board
from voicegame.games.mermaid.questions import hints, position, swims, wands
from voicegame.games.mermaid.rules import State
from voicegame.games.mermaid.story import describe, glance, touch
from voicegame.games.mermaid.story.deeds import last_swimmer
from voicegame.games.mermaid.story.scene import Scene
from voicegame.games.mermaid.view import form


@lru_cache(maxsize=1)
def _adviser(board: Board) -> Adviser:
    return Adviser(board)


class MermaidGuide(Guide[State]):
    def __init__(self, live: LiveMatch[State], teller: Teller) -> None:
        super().__init__(live, teller)
        self.board = Board.from_json(self.match.setup["board"])
        self.scene = Scene(teller, self.board)

    def where(self) -> Sequence[Line]:
        return describe.where(self.scene, self.match.state)

    def describe(self) -> Sequence[Line]:
        return describe.describe(self.scene, self.match.state)

    def pending(self) -> Sequence[Line]:
        spun = self.match.state.spun
        if spun is None:
            return super().pending()
        return [line("spun already.witch") if spun == WITCH else line("spun already", number=spun)]

    def where_is(self, topic: str | None) -> Sequence[Line]:
        return position.where_is(self.scene, self.match.state, topic)

    def how_far(self, topics: Sequence[str]) -> Sequence[Line]:
        return glance.how_far(self.scene, self.match.state, topics)

    def near(self, topics: Sequence[str]) -> Sequence[Line]:
        return glance.near(self.scene, self.match.state, topics, last_swimmer(self.match))

    def what_if(self, topics: Sequence[str]) -> Sequence[Line]:
        return glance.what_if(self.scene, self.match.state, topics)

    def standing(self) -> Sequence[Line]:
        return [line("standing" if self.board.has_witch else "standing.no witch"), *self.where()]

    def sound_map(self) -> None:
        describe.sound_map(self.scene, self.match.state)

    def has_hint(self, question: Question) -> bool:
        return question.key.partition(".")[0] in hints.QUESTIONS

    def hint(self) -> None:
        state = self.match.state
        if self.match.open_prompt(wands.DECLINED):
            hints.give(self.scene, state, Advice(swims.moves(self.board, state)[0], "alike"))
        else:
            hints.give(self.scene, state, _adviser(self.board).advise(state))

    def pieces(self, topics: Sequence[str] | None = None) -> Mapping[str, Slot]:
        return touch.pieces(self.scene, topics)

    def feel(self, topics: Sequence[str]) -> Sequence[Line]:
        return touch.feel(self.scene, topics)

    def belongs(self, piece: str) -> Sequence[Line]:
        return touch.belongs(self.scene, self.match.state, piece)

    def spots(self, piece: str) -> Sequence[Sequence[Line]]:
        return touch.spots(self.scene, self.match.state, piece)

    def own_pieces(self) -> Sequence[Line]:
        return [line("touch.shared"), line("touch.mermaid")]

    def board_needed(self) -> Sequence[Line]:
        return [line("touch.board", name=self.board.name)]

    def corrections(self) -> Sequence[CorrectionField]:
        match = self.match
        return form.places(self.board, match.state, self.scene.names, match.players, self.live.seating.turn)

    def read_back(self) -> Sequence[Line]:
        return describe.spaces_taken(self.scene, self.match.state)

    def put_back(self, was: State) -> Sequence[Line]:
        state = self.match.state
        return [*describe.returned(self.scene, was, state), *describe.returned_wands(was, state)]

    def placing(self, values: Mapping[str, str]) -> Action:
        match = self.match
        return form.action(self.board, match.state, len(match.players), self.live.seating.turn, values)

    def chance(self) -> float | None:
        return _adviser(self.board).chance(self.match.state)

    def think_ahead(self) -> None:
        _adviser(self.board).start()
