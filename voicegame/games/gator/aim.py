"""From what a player aims at to the planks that flip."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from voicegame.files.yamlfile import read_yaml
from voicegame.game_api import Chances
from voicegame.games.gator.rules import (
    ACROSS,
    NUMBERS,
    State,
    counting,
    movers_on,
    other,
    plank_of,
    winner,
)

# How far from a plank, in planks, a timed roll still flips it. It is over a half, so that a roll
# near the safe plank or a bank, which never flip, still reaches the plank beside it.
REACH = 0.75

Wobble = tuple[tuple[tuple[int, ...], int], ...]

_FILE = Path(__file__).with_name("wobble.yaml")
_STEADY_FILE = _FILE.with_name("wobble-steady.yaml")
_OFFSETS = {
    "target": (0,),
    "before": (-1,),
    "after": (1,),
    "target and before": (0, -1),
    "target and after": (0, 1),
    "nothing": (),
}


class Risk(NamedTuple):
    """The roller's own movers that a roll can splash."""

    on_target: tuple[int, ...]
    on_neighbours: tuple[int, ...]


@cache
def read_wobble(path: Path = _FILE) -> Wobble:
    """Each way that a roll can go, as offsets from the target, with its chance in percent."""
    file = read_yaml(path)
    percents = {name: entry.number() for name, entry in file.fields(_OFFSETS, required=_OFFSETS).items()}
    if sum(percents.values()) != 100 or min(percents.values()) < 0:
        raise file.error("these are not percentages of one roll. Use numbers from 0 that add up to 100.")
    return tuple((offsets, percents[name]) for name, offsets in _OFFSETS.items() if percents[name])


def rolls(state: State, target_plank: int | None = None, is_steady: bool = False) -> Chances:
    """The flips that a roll at this plank can give, in percent. With no target, each is as likely."""
    if state.left or winner(state):
        return []
    return [
        ({"flip": list(_flipped(target, offsets))}, percent)
        for target in (NUMBERS if target_plank is None else [target_plank])
        for offsets, percent in read_wobble(_STEADY_FILE if is_steady else _FILE)
    ]


def chances(target_plank: int) -> dict[int, float]:
    """How likely each plank is to be the one that counts. The rest of the time the roll misses."""
    found: dict[int, float] = {}
    for offsets, percent in read_wobble():
        if flipped := _flipped(target_plank, offsets):
            plank = counting(flipped)
            found[plank] = found.get(plank, 0) + percent / 100
    return found


def timed_roll(position: float) -> list[int]:
    """The planks that flip when the gator is let go at `position`, where tick n sounds at n."""
    nearest = min(NUMBERS, key=lambda plank: abs(plank - position))
    return [nearest] if abs(nearest - position) <= REACH else []


def aim_at_number(state: State, number: int) -> int:
    """Of the two planks with this number, the one that costs the opponent more and the roller less."""

    def merit(target: int) -> tuple[int, float]:
        return gain(state, target), sum(p * gain(state, plank) for plank, p in chances(target).items())

    return max(plank_of(state.turn, number), plank_of(state.turn, ACROSS - number), key=merit)


def gain(state: State, plank: int) -> int:
    """The planks that the opponent loses if this one flips, less those that the roller loses."""
    theirs, mine = (
        plank_of(side, plank) * len(movers_on(state, side, plank)) for side in (other(state.turn), state.turn)
    )
    return theirs - mine


def leading_target(state: State) -> int | None:
    """The plank of the opponent nearest home who can be splashed."""
    return next(iter(targets(state)), None)


def targets(state: State) -> list[int]:
    """The planks of the opponents who can be splashed, from the one nearest home."""
    opponent = other(state.turn)
    planks = (plank_of(opponent, at) for at in sorted(state.movers(opponent), reverse=True))
    return [plank for plank in planks if plank in NUMBERS]


def own_at_risk(state: State, plank: int) -> Risk:
    neighbours = [reached for reached in chances(plank) if reached != plank]
    beside = tuple(mover for reached in neighbours for mover in movers_on(state, state.turn, reached))
    return Risk(movers_on(state, state.turn, plank) if plank in NUMBERS else (), beside)


def _flipped(target: int, offsets: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(target + offset for offset in offsets if target + offset in NUMBERS)
