"""What a game gives the dialogue: its set-up, its questions and its narration."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic

from voicegame.dialogue.asker import Asker
from voicegame.dialogue.cues import Save
from voicegame.dialogue.question import Line, Option, Slot, Talk
from voicegame.engine.match import Action, Match, Move, Record, Rules, Setup, State
from voicegame.engine.settings import check_players
from voicegame.errors import IllegalAction, InvalidAction
from voicegame.language.lexicon import Lexicon


@dataclass(frozen=True)
class Wishes:
    """What the flags have settled."""

    game: str | None = None
    players: tuple[str, ...] = ()
    table: bool = False
    # Read by the game that knows them.
    options: Mapping[str, Any] = field(default_factory=dict)

    @property
    def ready(self) -> bool:
        """With a game and its players named, the rest has defaults and nothing is asked."""
        return bool(self.game and self.players)


@dataclass(frozen=True)
class Place:
    """One thing that a parent can correct: where a piece stands, or whose turn it is."""

    name: str
    label: Slot
    value: str
    values: Mapping[str, Slot]


class Host(ABC, Generic[State]):
    """Keeps nothing between steps but the match, so that play can go on from any position."""

    name: ClassVar[str]

    def __init__(self, asker: Asker, record: Record) -> None:
        """Raises ValueError, LookupError or TypeError for a record that is not a game of this kind."""
        self.asker, self.renderer = asker, asker.renderer
        self.players = check_players(record.setup["players"])
        self.table = bool(record.setup["table"])
        self.match = Match(self.rulebook(record.setup), record)

    @classmethod
    @abstractmethod
    def set_up(cls, asker: Asker, wishes: Wishes) -> Talk[Setup]: ...

    @classmethod
    @abstractmethod
    def printout(cls, lexicon: Lexicon, wishes: Wishes) -> Sequence[str]:
        """Sheets to print, as SVG."""

    @abstractmethod
    def rulebook(self, setup: Setup) -> Rules[State]: ...

    @abstractmethod
    def welcome(self) -> None: ...

    @abstractmethod
    def step(self) -> Talk[None]:
        """Ask what this position needs, if anything, and play it."""

    @abstractmethod
    def finish(self) -> None:
        """Tell how it ended."""

    @abstractmethod
    def sequels(self) -> Mapping[str, Setup]:
        """The games to offer next, by their phrases' keys. The same again comes first, under `yes`."""

    @property
    @abstractmethod
    def turn(self) -> int:
        """Whose turn it is, among `players`."""

    @abstractmethod
    def where(self) -> Sequence[Line]:
        """The position in two short sentences."""

    @abstractmethod
    def describe(self) -> Sequence[Line]:
        """The whole board."""

    @abstractmethod
    def sound_map(self) -> None: ...

    @abstractmethod
    def hint(self) -> None: ...

    @abstractmethod
    def asides(self) -> Sequence[Option]:
        """This game's own wishes and questions that work at any time."""

    @abstractmethod
    def picture(self) -> str:
        """The board as SVG."""

    @abstractmethod
    def corrections(self) -> Sequence[Place]: ...

    @abstractmethod
    def placing(self, values: Mapping[str, str]) -> Action:
        """The action that sets the position to the values of `corrections`."""

    def chance(self) -> float | None:
        """The players' chance to win, where it is known."""
        return None

    def think_ahead(self) -> None:
        """Begin any slow work while the welcome is spoken. Only a real sitting calls this."""

    def called(self, index: int) -> Slot:
        return self.players[index]

    @property
    def player(self) -> Slot:
        return self.called(self.turn)

    @property
    def state(self) -> State:
        return self.match.state

    def play(self, action: Action, *, chosen: bool = False) -> Sequence[object]:
        happenings = self.match.play(Move(action, chosen))
        self.announce("move", action=action)
        return happenings

    def announce(self, event: str, **fields: Any) -> None:
        self.save()
        self.renderer.event(event, **fields, state=self.match.shown())

    def save(self) -> None:
        self.renderer.cues.append(Save(None if self.match.winner else self.match.record()))

    def go_back(self) -> None:
        if not self.match.take_back():
            self.renderer.say("undo.nothing")
            return
        self.announce("undo")
        self.renderer.sound("undo")
        self.renderer.say("undo")
        if self.table:
            self.renderer.tell(self.describe())

    def correct(self, values: Mapping[str, str]) -> None:
        try:
            self.play(self.placing(values), chosen=True)
        except (IllegalAction, InvalidAction, LookupError, ValueError):
            self.renderer.say("correction.refused")
        else:
            self.renderer.say("correction.done")
            if not self.match.winner:
                self.renderer.tell(self.where())
