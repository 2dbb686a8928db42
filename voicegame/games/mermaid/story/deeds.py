"""What each turn achieved. It is worked out from the log, so it survives resuming and undo."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from voicegame.game_api import Match, Move
from voicegame.games.mermaid import rules
from voicegame.games.mermaid.board import WITCH, Board
from voicegame.games.mermaid.rules import State

# Each kind's worth for the ending, the best first.
WORTH = {"held": 7, "saved": 6, "bridge": 5, "escape": 4, "home": 3, "wand": 2, "passed": 1}


@dataclass(frozen=True)
class Deed:
    """One good thing that a turn did, and the space where it happened."""

    kind: str
    turn: int
    mermaids: tuple[int, ...]
    space: int


def deeds(board: Board, match: Match[State]) -> list[Deed]:
    """In the order of play, and the best of a turn first."""
    found: list[Deed] = []
    spun: State | None = None
    for before, move in match.history():
        if before.spun is None:
            spun = None
            continue
        spun = spun or before
        if move.action.keys() & {"swim", "witch"}:
            found += sorted(_of_turn(board, spun, before, move), key=lambda deed: -WORTH[deed.kind])
    return found


def _of_turn(board: Board, spun: State, before: State, move: Move) -> Iterator[Deed]:
    """`spun` is the position as the spinner stopped, and `before` the one after any wands."""
    after, happenings = rules.apply(board, before, move.action)
    turn = before.turns
    if before.wands < spun.wands:
        without, threatened = rules.apply(board, spun, move.action)
        if without.witch == board.island > after.witch:
            yield Deed("held", turn, (), after.witch)
        elif saved := tuple(m for m in _sent_back(threatened) if after.mermaids[m] != rules.START):
            yield Deed("saved", turn, saved, after.mermaids[saved[0]])
    if before.spun == WITCH or _sent_back(happenings):
        return
    for happening in happenings:
        match happening:
            case rules.Swam(mermaid, start, end) if start == before.witch + 1:
                yield Deed("escape", turn, (mermaid,), end)
            case rules.Swam(mermaid, start, end) if start < before.witch < end:
                yield Deed("passed", turn, (mermaid,), end)
            case rules.Crossed(mermaid, _, end):
                yield Deed("bridge", turn, (mermaid,), end)
            case rules.FoundWand(mermaid, space):
                yield Deed("wand", turn, (mermaid,), space)
            case rules.Home(mermaid):
                yield Deed("home", turn, (mermaid,), board.island)


def _sent_back(happenings: Sequence[object]) -> list[int]:
    return [mermaid for h in happenings if isinstance(h, rules.SentBack) for mermaid in h.mermaids]
