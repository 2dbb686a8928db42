"""What the rules of any game offer, and drawing its luck."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from voicegame.engine.actions import Action

State = TypeVar("State")
# The actions that luck may take, each with its weight.
Chances = Sequence[tuple[Action, int]]


@dataclass(frozen=True)
class Rules(Generic[State]):
    """Pure functions over a frozen state. A spin or a flip is an action like any other."""

    start: State
    # Gives the next state and what happened. Raises InvalidAction or IllegalAction.
    apply: Callable[[State, Action], tuple[State, Sequence[object]]]
    legal: Callable[[State], Sequence[Action]]
    # Takes a state and, where a player aims her luck, her aim. Empty where luck has no part.
    chances: Callable[..., Chances]
    # The number of finished turns.
    turns: Callable[[State], int]
    winner: Callable[[State], str | None]
    # The state as the event stream shows it.
    show: Callable[[State], Mapping[str, Any]]


def draw(chances: Chances, luck: Random) -> Action:
    actions, weights = zip(*chances, strict=True)
    drawn: Action = luck.choices(actions, weights)[0]
    return drawn
