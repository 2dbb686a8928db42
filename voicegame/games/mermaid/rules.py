"""The rules of Mermaid Island: a position and an action give the next position and what happened."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from voicegame.game_api import Action, Chances, IllegalAction, InvalidAction, whole, wholes
from voicegame.games.mermaid.board import WITCH, Board, Spin

MERMAIDS = 3
START = 0


@dataclass(frozen=True)
class State:
    """A position. Every number but `wands` and `turns` is a space."""

    mermaids: tuple[int, ...]
    witch: int
    wands_on_board: tuple[int, ...]
    # What the team holds.
    wands: int = 0
    # The spin that waits for its move.
    spun: Spin | None = None
    # Finished turns.
    turns: int = 0


@dataclass(frozen=True)
class Spun:
    """The spinner has stopped."""

    spin: Spin


@dataclass(frozen=True)
class Swam:
    """A mermaid has swum from one space to another."""

    mermaid: int
    start: int
    end: int


@dataclass(frozen=True)
class Crossed:
    """A mermaid has crossed a bridge."""

    mermaid: int
    start: int
    end: int


@dataclass(frozen=True)
class BridgeBlocked:
    """The witch is on `end`, so the mermaid stays on `start`."""

    mermaid: int
    start: int
    end: int


@dataclass(frozen=True)
class FoundWand:
    """A mermaid has picked up a wand."""

    mermaid: int
    space: int


@dataclass(frozen=True)
class SentBack:
    """These mermaids met the witch on `space`, and are back on Start."""

    mermaids: tuple[int, ...]
    space: int


@dataclass(frozen=True)
class Home:
    """A mermaid has reached the island."""

    mermaid: int


@dataclass(frozen=True)
class WitchMoved:
    """Forward by her spin, or back by as many wands as spaces."""

    start: int
    end: int


@dataclass(frozen=True)
class WitchTookWand:
    """The witch has landed on a wand, which leaves the game."""

    space: int


Happening = Spun | Swam | Crossed | BridgeBlocked | FoundWand | SentBack | Home | WitchMoved | WitchTookWand
Transition = tuple[State, tuple[Happening, ...]]


def start(board: Board) -> State:
    return State((START,) * MERMAIDS, board.witch, board.wands)


def winner(board: Board, state: State) -> Literal["mermaids", "witch"] | None:
    if state.witch == board.island:
        return "witch"
    return "mermaids" if min(state.mermaids) == board.island else None


def show(state: State) -> dict[str, Any]:
    return {
        "mermaids": list(state.mermaids),
        "witch": state.witch,
        "wands_on_board": list(state.wands_on_board),
        "wands": state.wands,
    }


def usable_wands(state: State) -> int:
    """The most wands that can be used at once: the witch never goes onto Start."""
    return min(state.wands, max(state.witch - 1, 0))


def legal(board: Board, state: State) -> list[Action]:
    """Every action but `place`: the spins or the moves first, then the wands."""
    if winner(board, state):
        return []
    moves: list[Action]
    if state.spun is None:
        moves = [{"spin": spin} for spin in board.spins]
    elif state.spun == WITCH:
        moves = [{"witch": True}]
    else:
        moves = [{"swim": mermaid} for mermaid, space in enumerate(state.mermaids) if space < board.island]
    return moves + [{"wands": count} for count in range(1, usable_wands(state) + 1)]


def chances(board: Board, state: State) -> Chances:
    """The spinner's fields, when it is time to spin."""
    if state.spun is not None or winner(board, state):
        return []
    return [({"spin": spin}, 1) for spin in board.spinner]


def apply(board: Board, state: State, action: Action) -> Transition:
    if not isinstance(action, dict) or len(action) != 1:
        raise InvalidAction("an action has exactly one field")
    ((kind, value),) = action.items()
    if kind == "place":
        return _place(board, state, value), ()
    if kind not in ("spin", "swim", "witch", "wands") or (kind == "witch" and value is not True):
        raise InvalidAction("not an action of Mermaid Island")
    if winner(board, state):
        raise IllegalAction("game-over")
    if kind == "spin":
        return _spin(board, state, WITCH if value == WITCH else whole(value))
    if kind == "swim":
        return _swim(board, state, whole(value, 0, MERMAIDS - 1))
    if kind == "wands":
        return _use_wands(board, state, whole(value, 1))
    if state.spun != WITCH:
        raise IllegalAction("spin-first" if state.spun is None else "swim-first")
    return _land_witch(board, replace(state, spun=None, turns=state.turns + 1), state.witch + 1)


def _spin(board: Board, state: State, spin: Spin) -> Transition:
    if state.spun is not None:
        raise IllegalAction("already-spun")
    if spin not in board.spinner:
        raise IllegalAction("not-on-spinner")
    return replace(state, spun=spin), (Spun(spin),)


def _swim(board: Board, state: State, mermaid: int) -> Transition:
    if not isinstance(state.spun, int):
        raise IllegalAction("spin-first" if state.spun is None else "witch-first")
    if state.mermaids[mermaid] == board.island:
        raise IllegalAction("already-home")
    space = min(state.mermaids[mermaid] + state.spun, board.island)
    happenings: list[Happening] = [Swam(mermaid, state.mermaids[mermaid], space)]
    if space == state.witch:
        happenings.append(SentBack((mermaid,), space))
        space = START
    elif space == board.island:
        happenings.append(Home(mermaid))
    elif board.bridges.get(space) == state.witch:
        happenings.append(BridgeBlocked(mermaid, space, state.witch))
    elif space in board.bridges:
        happenings.append(Crossed(mermaid, space, board.bridges[space]))
        space = board.bridges[space]
    lying, held = state.wands_on_board, state.wands
    if space in lying:
        happenings.append(FoundWand(mermaid, space))
        lying, held = _without(lying, space), held + 1
    mermaids = (*state.mermaids[:mermaid], space, *state.mermaids[mermaid + 1 :])
    return State(mermaids, state.witch, lying, held, None, state.turns + 1), tuple(happenings)


def _use_wands(board: Board, state: State, count: int) -> Transition:
    if count > state.wands:
        raise IllegalAction("too-few-wands" if state.wands else "no-wands")
    if count > usable_wands(state):
        raise IllegalAction("too-far-back")
    return _land_witch(board, replace(state, wands=state.wands - count), state.witch - count)


def _land_witch(board: Board, state: State, space: int) -> Transition:
    happenings: list[Happening] = [WitchMoved(state.witch, space)]
    mermaids, lying = state.mermaids, state.wands_on_board
    if space in mermaids and space != board.island:
        happenings.append(SentBack(tuple(m for m, at in enumerate(mermaids) if at == space), space))
        mermaids = tuple(START if at == space else at for at in mermaids)
    if space in lying:
        happenings.append(WitchTookWand(space))
        lying = _without(lying, space)
    return State(mermaids, space, lying, state.wands, state.spun, state.turns), tuple(happenings)


def _without(wands: tuple[int, ...], space: int) -> tuple[int, ...]:
    return tuple(wand for wand in wands if wand != space)


def _place(board: Board, state: State, shown: Any) -> State:
    """A correction at a real table. It may also reopen a game that ended by mistake."""
    if not isinstance(shown, dict) or shown.keys() - {"turns", "keeps_spin"} != show(state).keys():
        raise InvalidAction("a position has mermaids, witch, wands_on_board and wands")
    mermaids, witch = wholes(shown["mermaids"]), whole(shown["witch"])
    lying, held = wholes(shown["wands_on_board"]), whole(shown["wands"])
    turns = whole(shown.get("turns", state.turns))
    if len(mermaids) != MERMAIDS:
        raise InvalidAction("there are three mermaids")
    faults = {
        "off-the-board": max(witch, *mermaids) > board.island,
        "witch-on-start": witch == START,
        "mermaid-on-witch": witch in mermaids and witch != board.island,
        "both-won": witch == min(mermaids) == board.island,
        "no-wand-there": not set(lying) <= set(board.wands) or len(set(lying)) < len(lying),
        "wand-under-piece": not {witch, *mermaids}.isdisjoint(lying),
        "too-many-wands": held + len(lying) > len(board.wands),
    }
    for reason, found in faults.items():
        if found:
            raise IllegalAction(reason)
    placed = State(mermaids, witch, tuple(sorted(lying)), held, None, turns)
    keeps_spin = shown.get("keeps_spin") and not winner(board, placed)
    return replace(placed, spun=state.spun) if keeps_spin else placed
