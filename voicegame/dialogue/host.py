"""What a game gives the dialogue: its set-up, its questions and its narration."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from voicegame.dialogue.asker import Asker
from voicegame.dialogue.cues import Save
from voicegame.dialogue.players import ask_players
from voicegame.dialogue.question import YES, Line, Option, Slot, Talk
from voicegame.engine.actions import Action
from voicegame.engine.game import Game
from voicegame.engine.match import Match, Move, Record, Setup
from voicegame.engine.players import check_players
from voicegame.engine.rules import State
from voicegame.errors import IllegalAction, InvalidAction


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
    """Talks the players through one match. Only `step` and `where` must be written: the rest has defaults.

    It keeps nothing between steps but the match, so that play can go on from any position.
    """

    def __init__(self, game: Game[Any], asker: Asker, record: Record) -> None:
        """Raises ValueError, LookupError or TypeError for a record that is not a game of this kind."""
        self.game, self.asker, self.renderer = game, asker, asker.renderer
        self.players = check_players(record.setup["players"])
        self.table = bool(record.setup["table"])
        self.match: Match[State] = Match(game.rules(record.setup), record)

    @abstractmethod
    def step(self) -> Talk[None]:
        """Ask what this position needs, if anything, and play it.

        It is also run ahead of time on a copy, for prefetch, so it must change nothing outside the host.
        """

    @abstractmethod
    def where(self) -> Sequence[Line]:
        """The position in two short sentences."""

    @classmethod
    def set_up(cls, game: Game[Any], asker: Asker, wishes: Wishes) -> Talk[Setup]:
        """Ask what the flags have left open."""
        names = wishes.players or (yield from ask_players(asker, game.most_players))
        return {**wishes.options, "players": list(names)}

    def welcome(self) -> None:
        self.renderer.say("welcome")

    def finish(self) -> None:
        """Tell how it ended."""
        self.renderer.sound("win")
        self.renderer.say("won", winner=self.match.winner or "")

    def sequels(self) -> Mapping[str, Setup]:
        """The games to offer next, by their phrases' keys. The same again comes first, under `yes`."""
        # Somebody else goes first next time.
        return {YES: {**self.match.setup, "players": [*self.players[1:], self.players[0]]}}

    @property
    def turn(self) -> int:
        """Whose turn it is, among `players`."""
        return self.match.rules.turns(self.state) % len(self.players)

    def describe(self) -> Sequence[Line]:
        """The whole board."""
        return self.where()

    def sound_map(self) -> None:
        self.renderer.tell(self.describe())

    def hint(self) -> None:
        self.renderer.event("hint", action=None, reason="none")
        self.renderer.say("hint.none")

    def asides(self) -> Sequence[Option]:
        """This game's own requests and questions that work at any time."""
        return ()

    def corrections(self) -> Sequence[Place]:
        """The fields in which a parent can correct the position."""
        return ()

    def placing(self, values: Mapping[str, str]) -> Action:
        """The action that sets the position to the values of `corrections`."""
        raise InvalidAction("this game takes no corrections")

    def chance(self) -> float | None:
        """The players' chance to win, where it is known."""
        return None

    def think_ahead(self) -> None:
        """Begin any slow work while the welcome is spoken. Prefetch never calls this."""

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
