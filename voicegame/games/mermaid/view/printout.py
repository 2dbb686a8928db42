"""Mermaid Island to print and feel. Every kind of space and every piece has an outline of its own."""

from collections.abc import Sequence
from dataclasses import replace

from voicegame.game_api import Wedge, at, caption, dots, figure, path, spinner, traced
from voicegame.game_api import drawing as draw
from voicegame.games.mermaid.board import WITCH, Board, Spin
from voicegame.games.mermaid.story.places import SeaPlace
from voicegame.games.mermaid.view import shapes
from voicegame.games.mermaid.view.bridges import DottedLine
from voicegame.games.mermaid.view.course import Course, Form
from voicegame.games.mermaid.view.swell_sheets import swell_sheets

# Dotted, so that it feels unlike the track: a drop of glue for each dot.
_BRIDGE = DottedLine(radius=1.5, pitch=5.5, arrow_width=draw.TRACE, gap=1.5)
_FORM = Form(4, centre=27.5, outline_width=draw.TRACE, track_width=draw.TRACE, bridge=_BRIDGE)
# With room for a bridge's line to pass between two rows.
_ROOMY_FORM = replace(_FORM, rows_per_sheet=3, centre=36)
# In millimetres: from a space's centre down to its place's name, and that name's size and greatest width.
_NAME_BELOW, _NAME_SIZE, _NAME_WIDTH = 27, 3.6, 52
_LABELS = {shapes.SQUARE: "Start", shapes.CLOUD: "Island", shapes.TRIANGLE: "Tangle", shapes.STAR: "Wand"}


def printout(
    board: Board, names: Sequence[str], places: Sequence[SeaPlace] = (), *, swell: bool = False
) -> list[str]:
    if swell:
        return swell_sheets(board, names, places)
    return [*_board(board, places), _pieces(board, names), *_more_wands(board), _spinner(board)]


def _board(board: Board, places: Sequence[SeaPlace]) -> list[str]:
    lined, sheets = _board_in(_FORM, board, places)
    if lined < len(board.bridges):
        more, roomy = _board_in(_ROOMY_FORM, board, places)
        return roomy if more > lined else sheets
    return sheets


def _board_in(form: Form, board: Board, places: Sequence[SeaPlace]) -> tuple[int, list[str]]:
    """How many bridges have a line, and the sheets."""
    course = Course(board, form)
    names, taken = [], []
    for place in places[:-1]:
        half = min(_NAME_WIDTH, _NAME_SIZE * draw.ems(place.name)) / 2
        for x, y in map(course.centre, place.spaces):
            y += _NAME_BELOW
            names.append(caption(place.name, x, y, _NAME_SIZE, within=_NAME_WIDTH))
            taken.append(figure.polyline([(x - half, y), (x + half, y)], _NAME_SIZE))
    lines, bridges = course.lines(taken)
    return len(bridges), draw.strip(
        board.name,
        course.sheets,
        lines.svg(),
        *(line.svg() for line in bridges),
        *(at(*course.centre(space), _inside(board, space)) for space in range(board.island + 1)),
        *names,
    )


def _inside(board: Board, space: int) -> str:
    outline, *others = shapes.outlines(board, space)
    if outline == shapes.ROUND:
        return caption(str(space), 0, 0, 20)
    label = _LABELS.get(outline) or f"to {board.bridges[space]}"
    if outline in (shapes.SQUARE, shapes.CLOUD):
        return caption(label, 0, 0, 9.5)
    low = {shapes.TRIANGLE: 5.5, shapes.STAR: -3.5}.get(outline, -2)
    inner = "".join(traced(at(0, -14.5, path(other), scale=0.2, stroke_width=6)) for other in others)
    return inner + caption(str(space), 0, low, 13) + caption(label, 0, low + 9.5, 6.2)


def _pieces(board: Board, names: Sequence[str]) -> str:
    figures = [(path(shape) + dots(i + 1, 1.9), names[i]) for i, shape in enumerate(shapes.MERMAIDS)]
    if board.has_witch:
        figures.append((path(shapes.HAT), "Sea Witch"))
    note = "A dotted line leads from a bridge to its far end, where there is room for one."
    return draw.sheet(
        "The pieces",
        "Stick them on card or bottle tops and cut them out. Sticky tack keeps them in place.",
        traced(
            *(
                at(23.25 + 46.5 * i, 42, piece, caption(name, 0, 23, 6, within=44))
                for i, (piece, name) in enumerate(figures)
            ),
            _wands(min(len(board.wands), 15), top=94),
            *(
                at(18.6 + 37.2 * i, 214, at(0, 0, path(shape), scale=0.5), caption(label, 0, 18, 3.5))
                for i, (shape, label) in enumerate(shapes.legend(board))
            ),
        ),
        caption("What the spaces mean", draw.SHEET_WIDTH / 2, 192, 5.5),
        caption(note, draw.SHEET_WIDTH / 2, 243, 4) if board.bridges else "",
    )


def _more_wands(board: Board) -> list[str]:
    """The pieces' sheet has room for 15."""
    counts = [min(left, 35) for left in range(len(board.wands) - 15, 0, -35)]
    return [draw.sheet("More wands", "Cut them out.", traced(_wands(count, top=36))) for count in counts]


def _wands(count: int, top: float) -> str:
    return "".join(at(18.6 + 37.2 * (i % 5), top + 32 * (i // 5), path(shapes.WAND)) for i in range(count))


def _spinner(board: Board) -> str:
    wedges = [Wedge(weight, [_spin(spin)]) for weight, spin in shapes.fields(board)]
    note = "Dots are spaces to swim." + " The hat is the Sea Witch." * board.has_witch
    return spinner("The spinner", wedges, [note])


def _spin(spin: Spin) -> str:
    if spin == WITCH:
        return path(shapes.HAT)
    rows = [spin] if spin <= 3 else [3, spin - 3]
    return caption(str(spin), 0, -9, 19) + "".join(at(0, 7 + 9 * i, dots(n, 3)) for i, n in enumerate(rows))
