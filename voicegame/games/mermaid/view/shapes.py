"""What both printed forms share. Outlines are SVG paths in millimetres, round (0, 0)."""

from collections import Counter

from voicegame.game_api import drawing as draw
from voicegame.games.mermaid.board import Board, Spin
from voicegame.games.mermaid.rules import START

# Spaces, about 46 mm across.
ROUND = draw.ring(22)
SQUARE = "M-22 -22H22V22H-22Z"
ARCH = "M-23 22V0a23 23 0 0 1 46 0V22H13a13 9 0 0 0-26 0Z"
TRIANGLE = "M0 -24L23.5 22H-23.5Z"
STAR = draw.star_outline(24.5, inner=0.64)
CLOUD = (
    "M0 -20"
    + "".join("A8.5 8.5 0 0 1 {:.1f} {:.1f}".format(*draw.around(20, i / 8)) for i in range(1, 9))
    + "Z"
)
# Pieces, about 26 mm across: three fit on a space with little overlap.
MERMAIDS = (
    draw.ring(13),
    "M0 14L-12 2a8.4 8.4 0 0 1 12-12a8.4 8.4 0 0 1 12 12Z",
    "M0 -15L15 0 0 15-15 0Z",
)
HAT = "M0 -15L8 7H15V13H-15V7H-8Z"
WAND = draw.star_outline(13.5)

_MOST_FIELDS = 12


def outlines(board: Board, space: int) -> list[str]:
    """The first is the space's own. A second is drawn small inside it, where the witch starts on a bridge."""
    kinds = [
        (space == START, SQUARE),
        (space == board.island, CLOUD),
        (space in board.bridges, ARCH),
        (board.has_witch and space == board.witch, TRIANGLE),
        (space in board.wands, STAR),
    ]
    return [outline for is_true, outline in kinds if is_true] or [ROUND]


def legend(board: Board) -> list[tuple[str, str]]:
    """Each outline that the board has, but for the plain one, and what it means."""
    meanings = {
        SQUARE: "Start",
        TRIANGLE: "The witch starts",
        STAR: "Lay a wand here",
        ARCH: "A bridge begins",
        CLOUD: "Island",
    }
    used = {outline for space in range(board.island + 1) for outline in outlines(board, space)}
    return [(outline, meaning) for outline, meaning in meanings.items() if outline in used]


def fields(board: Board) -> list[tuple[int, Spin]]:
    """Each field of the spinner in order, with its weight."""
    counts = Counter(board.spinner)
    if len(board.spinner) > _MOST_FIELDS:
        return [(count, spin) for spin, count in counts.items()]
    # Dealt out in rounds, so that like fields are not neighbours.
    rounds = range(max(counts.values()))
    return [(1, spin) for dealt in rounds for spin, count in counts.items() if count > dealt]
