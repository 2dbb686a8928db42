"""A game's hooks for playing it. Those for answering questions about it are in `guide.py`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic

from voicegame.dialogue.asking.asker import Asker
from voicegame.dialogue.turns.live_match import LiveMatch
from voicegame.dialogue.turns.prompting import Prompting
from voicegame.dialogue.types.change import Change
from voicegame.dialogue.types.cues import Music
from voicegame.dialogue.types.events import Reseated
from voicegame.dialogue.types.keys import YES
from voicegame.dialogue.types.moment import Moment
from voicegame.dialogue.types.question import Line, Option, Talk, line
from voicegame.engine.match import Move, Setup
from voicegame.engine.players import people
from voicegame.engine.rules import State
from voicegame.engine.steps import OLDER, PRINTED, STAKES
from voicegame.language.lexicon import Lexicon


class Host(ABC, Generic[State]):
    """Talks the players through one match. Only `step` must be written.

    It keeps nothing between steps but the match, so that play can go on from any position.
    """

    # The steps for which this game has a form of its own, and the prompts that a new child gets in it.
    steps: ClassVar[tuple[str, ...]] = (PRINTED, OLDER)
    first_prompts: ClassVar[str] = STAKES

    def __init__(self, live: LiveMatch[State], asker: Asker) -> None:
        self.live, self.match, self.asker, self.teller = live, live.match, asker, asker.teller
        self.prompting = Prompting(live, asker.teller, self.first_prompts)

    @abstractmethod
    def step(self) -> Talk[None]:
        """Ask what this position needs, if anything, and play it with `self.live.play`.

        It is also run ahead of time on a copy, for prefetch, so it must change nothing outside the host.
        """

    @classmethod
    def ask_options(cls, asker: Asker, options: Mapping[str, Any]) -> Talk[Mapping[str, Any]]:
        """The values of the game's flags, after asking for any that are open."""
        yield from ()
        return options

    @classmethod
    def options_for(cls, steps: Sequence[str]) -> Mapping[str, Any]:
        """The values of the game's flags that suit children at these steps, where none is given."""
        return {}

    def setup_for(self, steps: Sequence[str]) -> Setup | None:
        """A new game for the players at these steps. None where this one suits them as well."""
        return None

    def change(self, step: str, *, up: bool) -> Change | None:
        """Its own way to be harder or easier for the child addressed. Without one, her step changes."""
        return None

    @classmethod
    def differences(cls, setup: Setup, options: Mapping[str, Any], lexicon: Lexicon) -> Sequence[Line]:
        """How a saved game differs from what the flags ask for."""
        return [line("differs")] if any(setup.get(name) != value for name, value in options.items()) else []

    def start_fields(self) -> Mapping[str, Any]:
        """What this game adds to the `start` event."""
        return {}

    def welcome(self) -> None:
        self.teller.say("welcome")

    def teach_newcomer(self) -> None:
        """Give a child who joins what the welcome taught the others."""

    def reseat(self, setup: Setup) -> None:
        """The same game goes on with other players, or in other teams."""
        self.match.reseat(setup)
        self.teller.roster.seat(people(self.match.players))
        self.teller.add(Reseated(list(self.match.players)))
        self.tell_seating()

    def tell_seating(self) -> None:
        """Say what has changed for the others, after somebody has come or gone."""

    def music(self) -> Music:
        """The background of the position as it stands. It is asked for before each step, and at the end."""
        return Music()

    def asides(self) -> Sequence[Option]:
        """This game's own requests and questions that work at any time."""
        return ()

    def take_back_answer(self) -> bool:
        """For "go back", where the latest answer was no move. Whether it has dealt with the request."""
        return False

    def undone(self, move: Move, was: State) -> Sequence[Line]:
        """What "go back" has just undone. `was` is the position that it left."""
        return [line("undo", whose=self.whose(move))]

    def whose(self, move: Move) -> Line:
        if self.teller.roster.names == (move.by,):
            return line("undo.your")
        return line("undo.whose", player=move.by) if move.by else line("undo.last")

    def moments(self) -> Sequence[Moment]:
        """The good things so far, in order. One names a player only if it was her own doing."""
        return ()

    def finish(self) -> None:
        """Tell how it ended."""
        self.teller.sound("win")
        self.teller.say("won", winner=self.match.winner or "")

    def sequels(self) -> Mapping[str, Setup]:
        """The games to offer next, by their phrases' keys. The same again comes first, under `yes`."""
        # Somebody else goes first next time.
        first, *others = self.match.players
        return {YES: {**self.match.setup, "players": [*others, first]}}
