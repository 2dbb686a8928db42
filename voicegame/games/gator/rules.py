"""The rules of Greedy Gator: a position and an action give the next position and what happened.

A *position* counts from a side's own start. A *plank* counts from the monkeys' start.
"""

from dataclasses import dataclass, replace
from itertools import permutations
from typing import Any, Literal

from voicegame.game_api import Action, IllegalAction, InvalidAction, whole, wholes

Side = Literal["monkeys", "parrots"]
Movers = tuple[int, ...]

SIDES: tuple[Side, Side] = ("monkeys", "parrots")
LEVELS = (1, 2, 3)
START, SAFE, ACROSS = 0, 4, 8
# The number on each plank that can flip.
NUMBERS = {1: 1, 2: 2, 3: 3, 5: 3, 6: 2, 7: 1}
BIG = max(NUMBERS.values())
MOVERS = {1: 3, 2: 3, 3: 5}
TO_WIN = {1: 2, 2: 2, 3: 3}


@dataclass(frozen=True)
class State:
    """A position."""

    level: int
    monkeys: Movers
    parrots: Movers
    turn: Side = "monkeys"
    # The number still to use, or 0 when it is time to roll. At level 1 each mover uses all of it.
    left: int = 0
    # Level 1: the movers who have had their hop this turn.
    hopped: tuple[int, ...] = ()
    # Finished turns.
    turns: int = 0

    def movers(self, side: Side) -> Movers:
        return self.monkeys if side == "monkeys" else self.parrots


@dataclass(frozen=True)
class Missed:
    """No plank flipped."""


@dataclass(frozen=True)
class Flipped:
    """The plank that counts, and the number on it."""

    plank: int
    number: int
    # A second plank that flipped and does not count.
    other: int | None = None


@dataclass(frozen=True)
class Splashed:
    """A mover has fallen from a plank, and is back at its start."""

    side: Side
    mover: int
    plank: int


@dataclass(frozen=True)
class Hopped:
    """A mover has gone from one position to another."""

    side: Side
    mover: int
    start: int
    end: int


@dataclass(frozen=True)
class Leapt:
    """From the teammate's position on which the hop ended."""

    side: Side
    mover: int
    start: int
    end: int


@dataclass(frozen=True)
class Delivered:
    """A mover has reached the far bank."""

    side: Side
    mover: int


Happening = Missed | Flipped | Splashed | Hopped | Leapt | Delivered
Transition = tuple[State, tuple[Happening, ...]]


def start(level: int, first: Side = "monkeys") -> State:
    movers = (START,) * MOVERS[level]
    return State(level, movers, movers, first)


def other(side: Side) -> Side:
    return "parrots" if side == "monkeys" else "monkeys"


def plank_of(side: Side, position: int) -> int:
    """Its own inverse: it also gives a side's position on a plank. The banks are 0 and 8."""
    return position if side == "monkeys" else ACROSS - position


def movers_on(state: State, side: Side, plank: int) -> tuple[int, ...]:
    return tuple(mover for mover, at in enumerate(state.movers(side)) if plank_of(side, at) == plank)


def counting(planks: tuple[int, ...]) -> int:
    """Of the planks that flipped, the one with the lowest number, and on a tie the first."""
    return min(planks, key=NUMBERS.__getitem__)


def landing(movers: Movers, position: int) -> int:
    """Where a hop to `position` ends, after any leap over teammates."""
    while position < ACROSS and position in movers:
        position += 1
    return min(position, ACROSS)


def has_won(level: int, movers: Movers) -> bool:
    return movers.count(ACROSS) >= TO_WIN[level]


def hops_to_win(level: int, movers: Movers) -> int:
    """What the front movers have left to go, without leaps."""
    return sum(ACROSS - at for at in sorted(movers)[-TO_WIN[level] :])


def leader(state: State) -> Side | None:
    """The side with fewer hops to go, or on a tie the one with more across."""
    monkeys, parrots = (
        (-hops_to_win(state.level, movers), movers.count(ACROSS)) for movers in (state.monkeys, state.parrots)
    )
    return None if monkeys == parrots else "monkeys" if monkeys > parrots else "parrots"


def winner(state: State) -> Side | None:
    return next((side for side in SIDES if has_won(state.level, state.movers(side))), None)


def show(state: State) -> dict[str, Any]:
    return {"monkeys": list(state.monkeys), "parrots": list(state.parrots), "turn": state.turn}


def legal(state: State) -> list[Action]:
    """Every action but `place`."""
    if winner(state):
        return []
    if not state.left:
        return [{"flip": list(planks)} for count in range(3) for planks in permutations(NUMBERS, count)]
    lengths = [state.left] if state.level == 1 else range(1, state.left + 1)
    waiting = _waiting(state.movers(state.turn), state.hopped)
    return [{"hop": mover, "by": by} for mover in waiting for by in lengths]


def apply(state: State, action: Action) -> Transition:
    fields = action.keys() if isinstance(action, dict) else None
    if fields == {"place"}:
        return _place(state, action["place"]), ()
    if fields not in ({"flip"}, {"hop", "by"}):
        raise InvalidAction("not an action of Greedy Gator")
    if winner(state):
        raise IllegalAction("game-over")
    if "flip" in action:
        return _flip(state, wholes(action["flip"], 1, ACROSS - 1))
    return _hop(state, whole(action["hop"], 0, MOVERS[state.level] - 1), whole(action["by"], 1))


def _waiting(movers: Movers, hopped: tuple[int, ...]) -> list[int]:
    return [mover for mover, at in enumerate(movers) if at < ACROSS and mover not in hopped]


def _flip(state: State, planks: tuple[int, ...]) -> Transition:
    if len(planks) > 2 or len(set(planks)) < len(planks):
        raise InvalidAction("at most two different planks flip")
    if state.left:
        raise IllegalAction("hop-first")
    if SAFE in planks:
        raise IllegalAction("safe-plank")
    if not planks:
        passed = State(state.level, state.monkeys, state.parrots, other(state.turn), turns=state.turns + 1)
        return passed, (Missed(),)
    plank = counting(planks)
    flipped = Flipped(plank, NUMBERS[plank], next((p for p in planks if p != plank), None))
    splashes = [
        Splashed(side, mover, plank)
        for side in (other(state.turn), state.turn)
        for mover in movers_on(state, side, plank)
    ]
    monkeys, parrots = (
        tuple(START if plank_of(side, at) == plank else at for at in state.movers(side)) for side in SIDES
    )
    after = State(state.level, monkeys, parrots, state.turn, flipped.number, (), state.turns)
    return after, (flipped, *splashes)


def _hop(state: State, mover: int, by: int) -> Transition:
    side, movers = state.turn, state.movers(state.turn)
    if not state.left:
        raise IllegalAction("roll-first")
    if movers[mover] == ACROSS:
        raise IllegalAction("already-across")
    if mover in state.hopped:
        raise IllegalAction("already-hopped")
    if by > state.left:
        raise IllegalAction("too-far")
    if state.level == 1 and by < state.left:
        raise IllegalAction("whole-number")

    reached = min(movers[mover] + by, ACROSS)
    end = landing(movers, reached)
    happenings: list[Happening] = [Hopped(side, mover, movers[mover], reached)]
    if end != reached:
        happenings.append(Leapt(side, mover, reached, end))
    if end == ACROSS:
        happenings.append(Delivered(side, mover))

    movers = (*movers[:mover], end, *movers[mover + 1 :])
    monkeys, parrots = (movers, state.parrots) if side == "monkeys" else (state.monkeys, movers)
    hopped = tuple(sorted((*state.hopped, mover))) if state.level == 1 else ()
    left = state.left if state.level == 1 else state.left - by
    if has_won(state.level, movers):
        after = State(state.level, monkeys, parrots, side, turns=state.turns + 1)
    elif left and _waiting(movers, hopped):
        after = State(state.level, monkeys, parrots, side, left, hopped, state.turns)
    else:
        after = State(state.level, monkeys, parrots, other(side), turns=state.turns + 1)
    return after, tuple(happenings)


def _place(state: State, shown: Any) -> State:
    """A correction at a real table. It may also reopen a game that ended by mistake."""
    if not isinstance(shown, dict) or shown.keys() - {"turns", "keeps_roll"} != show(state).keys():
        raise InvalidAction("a position has monkeys, parrots and turn")
    teams = monkeys, parrots = wholes(shown["monkeys"]), wholes(shown["parrots"])
    turns = whole(shown.get("turns", state.turns))
    if shown["turn"] not in SIDES or any(len(team) != MOVERS[state.level] for team in teams):
        raise InvalidAction("not a position of this level")
    if max(*monkeys, *parrots) > ACROSS:
        raise IllegalAction("off-the-board")
    if any(team.count(at) > 1 for team in teams for at in range(START + 1, ACROSS)):
        raise IllegalAction("shared-plank")
    if all(has_won(state.level, team) for team in teams):
        raise IllegalAction("both-won")
    placed = State(state.level, monkeys, parrots, shown["turn"], turns=turns)
    rolled = replace(placed, left=state.left, hopped=state.hopped)
    return rolled if shown.get("keeps_roll") and legal(rolled) else placed
