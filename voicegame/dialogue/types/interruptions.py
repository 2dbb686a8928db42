"""What leaves a question unanswered. Each is raised by an aside, and caught where the talk goes on."""

from collections.abc import Callable, Mapping

from voicegame.dialogue.types.question import Talk


class Detour(Exception):
    """Leaves the question for something that may change the position. Play goes on from wherever it ends."""

    def __init__(self, then: Callable[[], Talk[None] | None]) -> None:
        self.then = then


class GoBack(Detour):
    """Takes back the last choice. A question that only confirms or serves a request is cancelled instead."""


class Rest(Exception):
    """Pauses the game with the line `why`, and then the line that says how to wake it."""

    def __init__(self, why: str, wake: str = "rest.wake") -> None:
        self.why, self.wake = why, wake


class Stopped(Exception):
    """The players want to stop."""


class OtherGame(Exception):
    """The players want this game, or to pick one. With `abandon`, the one under way may be replaced."""

    def __init__(self, game: str | None, *, abandon: bool = False) -> None:
        self.game, self.abandon = game, abandon


class OtherPlayers(Exception):
    """Other children want to play."""


class Corrected(Exception):
    """Leaves the question because a parent has corrected the position."""

    def __init__(self, values: Mapping[str, str]) -> None:
        self.values = values
