"""What a game gives the dialogue: its set-up, its questions and its narration."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from voicegame.dialogue.asking.asker import Asker
from voicegame.dialogue.types.cues import Music, Save
from voicegame.dialogue.types.question import YES, Line, Option, Slot, Talk, line
from voicegame.engine.actions import Action
from voicegame.engine.game import Game
from voicegame.engine.match import Match, Move, SavedGame, Setup
from voicegame.engine.players import check_players, is_computer, reseated
from voicegame.engine.rules import State
from voicegame.errors import IllegalAction, InvalidAction
from voicegame.language.lexicon import NARRATOR_KEY

# In turns.
_CHAT_EVERY = 4


@dataclass(frozen=True)
class PlayOptions:
    """What the flags have settled."""

    game: str | None = None
    players: tuple[str, ...] = ()
    table: bool = False
    # Start afresh, in place of these players' saved game.
    new: bool = False
    # Read by the game that knows them.
    options: Mapping[str, Any] = field(default_factory=dict)

    @property
    def ready(self) -> bool:
        """With a game and its players named, the rest has defaults and nothing is asked."""
        return bool(self.game and self.players)

    def options_of(self, game: Game[Any]) -> dict[str, Any]:
        return {flag.name: self.options[flag.name] for flag in game.flags if flag.name in self.options}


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

    def __init__(self, game: Game[Any], asker: Asker, record: SavedGame) -> None:
        """Raises ValueError, LookupError or TypeError for a record that is not a game of this kind."""
        self.game, self.asker, self.renderer = game, asker, asker.renderer
        check_players(record.setup["players"])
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
    def set_up(cls, asker: Asker, wishes: PlayOptions, players: Sequence[str]) -> Talk[Setup]:
        """Ask what the flags have left open. `players` are in turn order."""
        yield from ()
        return {**wishes.options, "players": list(players)}

    def differences(self, options: Mapping[str, Any]) -> Sequence[Line]:
        """How this saved game differs from what the flags ask for."""
        return (
            [line("differs")] if any(self.match.setup.get(n) != value for n, value in options.items()) else []
        )

    def reseat(self, *, joining: str | None = None, leaving: str | None = None) -> None:
        """Changes the set-up's players. The turn stays with its player, unless she is the one who leaves."""
        players = reseated(self.players, self.turns, [joining] if joining else [], [leaving])
        self.match.reseat({**self.match.setup, "players": players})

    def tell_seating(self) -> None:
        """Say what has changed for the others, after somebody has come or gone."""

    def teach_newcomer(self) -> None:
        """Give a child who joins what the welcome taught the others."""

    def has_won(self, name: str) -> bool | None:
        """For her record, once the game is over."""
        return None

    @property
    def round_length(self) -> int:
        """The turns that it takes for everybody to play."""
        return len(self.players)

    def welcome(self) -> None:
        self.renderer.say("welcome")

    def start_fields(self) -> Mapping[str, Any]:
        """What this game adds to the `start` event."""
        return {}

    def music(self) -> Music:
        """The background of the position as it stands. It is asked for before each step, and at the end."""
        return Music()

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
        return self.turns % len(self.players)

    def describe(self) -> Sequence[Line]:
        """The whole board."""
        return self.where()

    def pending(self) -> Sequence[Line]:
        """The luck that has been drawn and is still to be played, or the result of a game that is over."""
        key = f"result.{self.match.winner}"
        return [line(key)] if key in self.renderer.lexicon.lines else []

    def where_is(self, topic: str | None) -> Sequence[Line]:
        """The place of what one of the lexicon's topics names."""
        return self.where()

    def how_far(self, topic: str | None) -> Sequence[Line]:
        return self.where()

    def standing(self) -> Sequence[Line]:
        """Who is winning."""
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

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(self.match.setup["players"])

    @property
    def turns(self) -> int:
        """The number of finished turns."""
        return self.match.rules.turns(self.state)

    def take_step(self) -> Talk[None]:
        """A step, in the settings of its player. The computer's is told in those of the child before it."""
        if not is_computer(name := self.players[self.turn]):
            self.renderer.roster.turn_to(name)
        self.renderer.music(self.music())
        if self._is_time_to_chat():
            self.renderer.embellish("chat")
        return self.step()

    def _is_time_to_chat(self) -> bool:
        """Now and then, between turns, a grown-up who narrates gets a question to ask the child."""
        renderer = self.renderer
        narrates = renderer.settings.parent_reads(NARRATOR_KEY)
        if self.turns % _CHAT_EVERY or not (narrates and renderer.has_moved):
            return False
        *_, (before, move) = self.match.history()
        is_childs = not is_computer(self.players[self.turn])
        return is_childs and "place" not in move.action and self.match.rules.turns(before) < self.turns

    def called(self, index: int) -> Slot:
        return line("the computer") if is_computer(self.players[index]) else self.players[index]

    @property
    def player(self) -> Slot:
        return self.called(self.turn)

    @property
    def state(self) -> State:
        return self.match.state

    def play(self, action: Action, *, chosen: bool = False) -> Sequence[object]:
        happenings = self.match.play(Move(action, chosen))
        self.renderer.suggested = None
        if chosen:
            self.renderer.last_cause = None
        self.announce("move", action=action)
        return happenings

    def announce(self, event: str, **fields: Any) -> None:
        self.save()
        self.renderer.event(event, **fields, state=self.match.shown())

    def save(self) -> None:
        self.renderer.cues.append(Save(self.match.slot, None if self.match.winner else self.match.record()))

    def go_back(self) -> None:
        if not self.match.take_back():
            self.renderer.say("undo.nothing")
            return
        self.renderer.suggested = None
        self.announce("undo")
        self.renderer.sound("undo")
        self.renderer.say("undo")
        if self.table:
            self.renderer.tell(self.describe())

    def correct(self, values: Mapping[str, str]) -> None:
        if reason := self._refusal(values):
            self.renderer.event("refused", field=self._field_at_fault(values, reason), reason=reason)
            key = f"correction.{reason}"
            self.renderer.say(key if key in self.renderer.lexicon.lines else "correction.refused")
            return
        self.play(self.placing(values), chosen=True)
        self.renderer.say("correction.done")
        if not self.match.winner:
            self.renderer.tell([*self.where(), *self.pending()])

    def _refusal(self, values: Mapping[str, str]) -> str | None:
        """The rules' reason against this correction, if they have one."""
        try:
            self.match.rules.apply(self.state, self.placing(values))
        except IllegalAction as refusal:
            return refusal.reason
        except (InvalidAction, LookupError, ValueError):
            return "invalid"
        return None

    def _field_at_fault(self, values: Mapping[str, str], reason: str) -> str | None:
        """The changed field without which the reason would not hold, or else the first that was changed."""
        changed = [place for place in self.corrections() if values.get(place.name) != place.value]
        guilty = [place for place in changed if self._refusal({**values, place.name: place.value}) != reason]
        return next((place.name for place in (*guilty, *changed)), None)
