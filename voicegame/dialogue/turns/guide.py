"""A game's hooks for answering a child's questions about the position, and a grown-up's."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

from voicegame.dialogue.turns.live_match import LiveMatch
from voicegame.dialogue.types.events import Hinted
from voicegame.dialogue.types.question import Line, Question, Slot, line
from voicegame.dialogue.wording.teller import Teller
from voicegame.engine.actions import Action
from voicegame.engine.rules import State
from voicegame.errors import InvalidAction


@dataclass(frozen=True)
class CorrectionField:
    """One thing that a parent can correct: where a piece stands, or whose turn it is."""

    name: str
    label: Slot
    value: str
    values: Mapping[str, Slot]


class Guide(ABC, Generic[State]):
    """It never changes the match. Only `where` must be written."""

    def __init__(self, live: LiveMatch[State], teller: Teller) -> None:
        self.live, self.match, self.teller = live, live.match, teller

    @abstractmethod
    def where(self) -> Sequence[Line]:
        """The position in two short sentences."""

    def describe(self) -> Sequence[Line]:
        """The whole board."""
        return self.where()

    def pending(self) -> Sequence[Line]:
        """The luck that has been drawn and is still to be played, or the result of a game that is over."""
        key = f"result.{self.match.winner}"
        return [line(key)] if key in self.teller.lexicon.lines else []

    def where_is(self, topic: str | None) -> Sequence[Line]:
        """The place of what one of the lexicon's topics names."""
        return self.where()

    def how_far(self, topics: Sequence[str]) -> Sequence[Line]:
        """`topics` are those that she has named, in her order. There may be none."""
        return self.where()

    def near(self, topics: Sequence[str]) -> Sequence[Line]:
        """Whether they are near each other or her, or else what is next to her."""
        return self.where()

    def what_if(self, topics: Sequence[str]) -> Sequence[Line]:
        """What picking them would do, or else each option."""
        return self.where()

    def standing(self) -> Sequence[Line]:
        """Who is winning."""
        return self.where()

    def sound_map(self) -> None:
        self.teller.tell(self.describe())

    def has_hint(self, question: Question) -> bool:
        """Whether `hint` speaks of this question's own answers."""
        return True

    def hint(self) -> None:
        """It names an answer by its label. The open question is `teller.memory.question`."""
        self.teller.add(Hinted(None, "none"))
        self.teller.say("hint.none")

    def chance(self) -> float | None:
        """The players' chance to win, where it is known."""
        return None

    def think_ahead(self) -> None:
        """Begin any slow work while the welcome is spoken. Prefetch never calls this."""

    def pieces(self, topics: Sequence[str] | None = None) -> Mapping[str, Slot]:
        """The real pieces' names by their topics: those that `topics` name, or else all, in the order to lay.

        Pieces that are alike may share a topic. A game that has any must also write `feel` and `spots`.
        """
        return {}

    def feel(self, topics: Sequence[str]) -> Sequence[Line]:
        """How the printed pieces, shapes or spaces that she has named feel, or else all the pieces."""
        return ()

    def belongs(self, piece: str) -> Sequence[Line]:
        """Where it should be."""
        return self.where_is(piece)

    def spots(self, piece: str) -> Sequence[Sequence[Line]]:
        """For each space that it should be on: what to put there, and how to find the space by touch."""
        return ()

    def own_pieces(self) -> Sequence[Line]:
        """Which are hers."""
        return self.feel(())

    def feel_to_find(self, piece: str) -> Sequence[Line]:
        """How to know it when it is out of its place."""
        return self.feel([piece])

    def may_fall_in_play(self, pieces: Iterable[str]) -> bool:
        """Whether the luck that she has yet to report could have knocked one of them off the board."""
        return False

    def board_needed(self) -> Sequence[Line]:
        """Which real board this match needs, where the game has several."""
        return ()

    def corrections(self) -> Sequence[CorrectionField]:
        return ()

    def read_back(self) -> Sequence[Line]:
        """The corrected position, exactly enough to be checked against the table."""
        return self.describe()

    def put_back(self, was: State) -> Sequence[Line]:
        """After "go back" at a real table: how to get from the position `was` to this one."""
        return self.read_back()

    def placing(self, values: Mapping[str, str]) -> Action:
        """The action that sets the position to the values of `corrections`."""
        raise InvalidAction("this game takes no corrections")
