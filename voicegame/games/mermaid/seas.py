"""Which board suits the children's steps, and which come before and after it."""

from collections.abc import Sequence
from functools import lru_cache

from voicegame.game_api import CAUSE, OLDER, PRINTED, STEPS
from voicegame.games.mermaid.board import BOARDS, FIRST_SWIM, SHORT_SWIM, Board, load_board


@lru_cache
def shipped(name: str) -> Board:
    return load_board(name)


def names_for(steps: Sequence[str]) -> tuple[str, ...]:
    """The shipped boards for the lowest step, with the usual one first. The first two steps have none."""
    return {PRINTED: BOARDS, OLDER: BOARDS[1:]}.get(min(steps, key=STEPS.index, default=PRINTED), ())


def board_for(steps: Sequence[str]) -> Board:
    """Beside a child at the first step, one who can choose needs a board with choices."""
    if names := names_for(steps):
        return shipped(names[0])
    return FIRST_SWIM if set(steps) == {CAUSE} else SHORT_SWIM


def beside(board: Board, *, bigger: bool) -> Board | None:
    boards = [shipped(name) for name in BOARDS]
    place = boards.index(board) + (1 if bigger else -1) if board in boards else -1
    return boards[place] if 0 <= place < len(boards) else None
