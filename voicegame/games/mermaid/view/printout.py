"""Mermaid Island to print and feel. Every kind of space and every piece has an outline of its own."""

import itertools
import math
from collections import Counter
from collections.abc import Sequence

from voicegame.game_api import (
    Wedge,
    at,
    box,
    caption,
    circle,
    dots,
    path,
    spinner,
    star,
    stroke,
    through,
    traced,
)
from voicegame.game_api import drawing as draw
from voicegame.games.mermaid.board import WITCH, Board, Spin
from voicegame.games.mermaid.rules import START
from voicegame.games.mermaid.story.places import SeaPlace
from voicegame.games.mermaid.view.track import Track, arch, heading

_COLUMNS, _ROWS = 3, 4
_MOST_WEDGES = 12
# In millimetres: from one dot of a bridge to the next, and from a dot to the middle of an arrowhead.
_DOT_PITCH, _DOT_CLEARANCE = 5.5, 7.5
# Outlines about 46 mm across.
_ROUND = circle(0, 0, 22)
_SQUARE = box(-22, -22, 44, 44)
_ARCH = path("M-23 22V0a23 23 0 0 1 46 0V22H13a13 9 0 0 0-26 0Z")
_TRIANGLE = path("M0 -24L26 22H-26Z")
_STAR = at(0, 2, star(26, inner=0.62))
_CLOUD = path(
    "M0 -20"
    + "".join("A8.5 8.5 0 0 1 {:.1f} {:.1f}".format(*draw.around(20, i / 8)) for i in range(1, 9))
    + "Z"
)
# Pieces about 26 mm across: three fit on a space with little overlap.
_MERMAIDS = (
    circle(0, 0, 13),
    path("M0 14L-12 2a8.4 8.4 0 0 1 12-12a8.4 8.4 0 0 1 12 12Z"),
    path("M0 -15L15 0 0 15-15 0Z"),
)
_HAT = path("M0 -15L8 7H15V13H-15V7H-8Z")


def printout(board: Board, names: Sequence[str], places: Sequence[SeaPlace] = ()) -> list[str]:
    return [*_board(board, places), _pieces(board, names), *_more_wands(board), _spinner(board)]


def _board(board: Board, places: Sequence[SeaPlace]) -> list[str]:
    spaces = board.island + 1
    track = Track(spaces, _COLUMNS, draw.SHEET_WIDTH / _COLUMNS, (draw.SHEET_HEIGHT - draw.SHEET_TOP) / _ROWS)
    way = path(through([track.centre(space) for space in range(spaces)]), fill="none")
    arrow = path("M-2 -4L3 0-2 4Z", fill="#000", stroke_width=1)
    arrows = [track.between(space) for space in range(spaces - 1)]
    # The first sheet begins a row lower where the last would otherwise hold a single row.
    lowered = track.rows > _ROWS and track.rows % _ROWS == 1
    drawing = at(
        0,
        track.down * lowered,
        *(_bridge(track, near, far, [(x, y) for x, y, _ in arrows]) for near, far in board.bridges.items()),
        traced(
            way,
            *(at(x, y, arrow, turn=turn) for x, y, turn in arrows),
            *(at(*track.centre(space), _space(board, space)) for space in range(spaces)),
        ),
        *(_place_name(track, space, place.name) for place in places[:-1] for space in place.spaces),
    )
    return draw.strip(board.name, math.ceil(track.rows / _ROWS), drawing)


def _place_name(track: Track, space: int, name: str) -> str:
    """Below its space, or above it where the way leads down from there."""
    x, y = track.centre(space)
    y += 26.3 if track.centre(space + 1)[1] == y else -26.3
    half = min(27, 1.5 + 1.2 * len(name))
    return box(x - half, y - 2.3, 2 * half, 4.6, fill="#fff") + caption(name, x, y, 3.6, within=2 * half)


def _space(board: Board, space: int) -> str:
    """The outline is the first thing that is true of the space. A second is a small shape inside it."""
    kinds = [
        (space == START, _SQUARE, "Start"),
        (space == board.island, _CLOUD, "Island"),
        (space in board.bridges, _ARCH, f"to {board.bridges.get(space)}"),
        (space == board.witch, _TRIANGLE, "Tangle"),
        (space in board.wands, _STAR, "Wand"),
    ]
    found = [(outline, label) for true, outline, label in kinds if true]
    if not found:
        return _ROUND + caption(str(space), 0, 0, 20)
    (outline, label), *others = found
    if space in (START, board.island):
        return outline + caption(label, 0, 0, 9.5)
    low = 5 if outline == _TRIANGLE else -2
    inner = "".join(at(0, -15, other, scale=0.2, stroke_width=6) for other, _ in others)
    return outline + inner + caption(str(space), 0, low, 14) + caption(label, 0, low + 10, 6.2)


def _bridge(track: Track, near: int, far: int, arrows: Sequence[draw.Point]) -> str:
    """Dotted, so that it feels unlike the track: a drop of glue for each dot. None touches an arrowhead."""
    points = arch(track, near, far, 27, tuple(arrows))
    x, y, turn = heading(points[-3], points[-1], 1)
    spots = [points[0]]
    for start, end in itertools.pairwise(points):
        for step in range(10):
            spot = heading(start, end, step / 10)[:2]
            if math.dist(spot, spots[-1]) >= _DOT_PITCH:
                spots.append(spot)
    clear = (
        spot for spot in spots if all(math.dist(spot, head) > _DOT_CLEARANCE for head in (*arrows, (x, y)))
    )
    head = at(x, y, stroke("M-4 -5L2 0-4 5", "#000", draw.TRACE), turn=turn)
    return "".join(circle(*spot, 1.5, fill="#000", data_dot=near) for spot in clear) + head


def _pieces(board: Board, names: Sequence[str]) -> str:
    figures = [(shape + dots(i + 1, 1.9), names[i]) for i, shape in enumerate(_MERMAIDS)]
    figures.append((_HAT, "Sea Witch"))
    key = [
        (_SQUARE, "Start"),
        (_TRIANGLE, "The witch starts"),
        (_STAR, "Lay a wand here"),
        (_ARCH, "A bridge begins"),
        (_CLOUD, "Island"),
    ]
    return draw.sheet(
        "The pieces",
        "Stick them on card or bottle tops and cut them out. Sticky tack keeps them in place.",
        traced(
            *(
                at(23.25 + 46.5 * i, 42, figure, caption(name, 0, 23, 6, within=44))
                for i, (figure, name) in enumerate(figures)
            ),
            _wands(min(len(board.wands), 15), top=94),
            *(
                at(18.6 + 37.2 * i, 214, at(0, 0, shape, scale=0.5), caption(label, 0, 18, 3.5))
                for i, (shape, label) in enumerate(key)
            ),
        ),
        caption("What the spaces mean", draw.SHEET_WIDTH / 2, 192, 5.5),
        caption("A dotted line leads from each bridge to its far end.", draw.SHEET_WIDTH / 2, 243, 4),
    )


def _more_wands(board: Board) -> list[str]:
    """The pieces' sheet has room for 15."""
    counts = [min(left, 35) for left in range(len(board.wands) - 15, 0, -35)]
    return [draw.sheet("More wands", "Cut them out.", traced(_wands(count, top=36))) for count in counts]


def _wands(count: int, top: float) -> str:
    return "".join(at(18.6 + 37.2 * (i % 5), top + 32 * (i // 5), star(13.5)) for i in range(count))


def _spinner(board: Board) -> str:
    counts = Counter(board.spinner)
    if len(board.spinner) > _MOST_WEDGES:
        wedges = [Wedge(count, [_spin(spin)]) for spin, count in counts.items()]
    else:
        # Dealt out in rounds, so that like fields are not neighbours.
        rounds = range(max(counts.values()))
        wedges = [
            Wedge(1, [_spin(spin)]) for dealt in rounds for spin, count in counts.items() if count > dealt
        ]
    return spinner("The spinner", wedges, ["Dots are spaces to swim. The hat is the Sea Witch."])


def _spin(spin: Spin) -> str:
    if spin == WITCH:
        return _HAT
    rows = [spin] if spin <= 3 else [3, spin - 3]
    return caption(str(spin), 0, -9, 19) + "".join(at(0, 7 + 9 * i, dots(n, 3)) for i, n in enumerate(rows))
