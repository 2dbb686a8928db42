"""The two or three aims that are offered, each named by what it gets the roller."""

from dataclasses import dataclass, replace
from typing import Literal

from voicegame.games.gator.ai.hops import all_to, running
from voicegame.games.gator.ai.values import position_values
from voicegame.games.gator.aim import targets
from voicegame.games.gator.dashes import furthest, played
from voicegame.games.gator.rules import ACROSS, BIG, NUMBERS, State, apply, has_won, movers_on, other

Kind = Literal["splash", "home", "big jump", "little jump"]

# In chance to win. A big jump is what a child wants, and a third aim or a warning lengthens the question.
_BIG_JUMP_MARGIN, _CLEARLY_BETTER = 0.03, 0.05


@dataclass(frozen=True)
class Aim:
    """A plank, and what follows if it flips."""

    kind: Kind
    plank: int
    # The opponent who falls in, or for `home` the roller's mover who can get across.
    mover: int | None
    # The roller's mover who falls in.
    own: int | None
    # Each of the roller's movers who could then get across: those who would win, and then from the front.
    arrivals: tuple[int, ...]
    wins: bool
    # The roller's chance to win if she aims here.
    chance: float


def aim_at(state: State, plank: int) -> Aim:
    flipped, _ = apply(state, {"flip": [plank]})
    rival, own = (next(iter(movers_on(state, side, plank)), None) for side in (other(state.turn), state.turn))
    ending, dash = furthest(flipped)
    ways = {mover: dash if state.level == 1 else all_to(flipped, mover) for mover in running(flipped)}
    arrivals = tuple(m for m, way in ways.items() if played(flipped, way)[0].movers(state.turn)[m] == ACROSS)
    wins = has_won(state.level, ending)
    if wins:
        winners = played(flipped, dash)[0].movers(state.turn)
        arrivals = tuple(sorted(arrivals, key=lambda mover: winners[mover] != ACROSS))
    kind: Kind = "splash" if rival is not None else "big jump" if NUMBERS[plank] == BIG else "little jump"
    chance = position_values(state.level).after_aiming(state, plank)
    return Aim(kind, plank, rival, own, arrivals, wins, chance)


def every_aim(state: State) -> list[Aim]:
    """Splashes from the opponent nearest home, and then the jumps from the best."""

    def appeal(jump: Aim) -> float:
        return jump.chance + _BIG_JUMP_MARGIN * (jump.kind == "big jump")

    jumps = (aim_at(state, plank) for plank in NUMBERS if plank not in targets(state))
    return [*(aim_at(state, plank) for plank in targets(state)), *sorted(jumps, key=appeal, reverse=True)]


def offer(state: State) -> list[Aim]:
    """A splash and a jump where there are both. The roller's own plank comes in only where it pays."""
    aims = every_aim(state)
    top, harmless = best(aims), [aim for aim in aims if aim.own is None]
    pays = (top.wins or top.kind == "splash") and top.chance > best(harmless).chance + _CLEARLY_BETTER
    worthy = [aim for aim in aims if aim.own is None or (aim is top and pays)]
    splashes = [aim for aim in worthy if aim.kind == "splash"]
    chosen = [*splashes[:1], *[aim for aim in worthy if aim not in splashes][:1]]
    for aim in (*worthy, *sorted(aims, key=lambda aim: -aim.chance)):
        if len(chosen) < 2 and _has_new_name(aim, chosen):
            chosen.append(aim)
    missing = max(worthy, key=lambda aim: (aim.wins, aim.chance))
    is_only_win = missing.wins and not any(aim.wins for aim in chosen)
    is_better = missing.chance > best(chosen).chance + _CLEARLY_BETTER
    if (is_only_win or is_better) and _has_new_name(missing, chosen):
        chosen.append(missing)
    chosen.sort(key=lambda aim: (aim.kind != "splash", aim.kind == "little jump", aims.index(aim)))
    # "Home" would mislead where another aim gets somebody home too.
    is_only_way_home = sum(bool(aim.arrivals) for aim in chosen) == 1
    return [_as_home(aim) if is_only_way_home else aim for aim in chosen]


def best(aims: list[Aim]) -> Aim:
    return max(aims, key=lambda aim: aim.chance)


def could_win(state: State) -> bool:
    """Whether some flip would win for the side whose turn it is."""
    return any(has_won(state.level, furthest(apply(state, {"flip": [plank]})[0])[0]) for plank in NUMBERS)


def _as_home(aim: Aim) -> Aim:
    """A jump that can get somebody across is named for that."""
    return replace(aim, kind="home", mover=aim.arrivals[0]) if aim.kind != "splash" and aim.arrivals else aim


def _has_new_name(aim: Aim, chosen: list[Aim]) -> bool:
    return all((aim.kind, aim.mover) != (other.kind, other.mover) for other in chosen)
