"""Sheets for swell paper, on which all that is black is raised. So they hold no print, only braille."""

from collections.abc import Iterator, Sequence

from voicegame.engine import drawing as draw
from voicegame.engine.drawing import SHEET_HEIGHT, SHEET_TOP, SHEET_WIDTH
from voicegame.engine.printing import braille
from voicegame.engine.printing.figure import Dot, Figure, joined, outline, polyline, stacked

# In millimetres, from Specification 800 of the Library of Congress: a dot's width, and the distances
# from dot to dot, from cell to cell and from line to line.
_DOT, _DOT_PITCH, _CELL_PITCH, LINE_PITCH = 1.44, 2.34, 6.2, 10.0
BRAILLE_HEIGHT = 2 * _DOT_PITCH + _DOT
# A finger feels two things as one unless an eighth of an inch is left between them.
GAP = 3.3
# Two labels side by side are two blank cells apart, or they read as one.
LABEL_GAP = 3 * _CELL_PITCH - _DOT_PITCH - _DOT
# The width of a shape's outline.
OUTLINE = 1.2
_MARK = 'data-form="swell"'


def cells_within(width: float) -> int:
    return int((width - _DOT_PITCH - _DOT + 0.01) // _CELL_PITCH) + 1


def label(*lines: str) -> Figure:
    """Lines of braille that begin one below the other, round (0, 0). Empty rows of dots count too."""
    rows = [braille.translate(line) for line in lines]
    left = -((max(map(len, rows)) - 1) * _CELL_PITCH + _DOT_PITCH) / 2
    top = -((len(rows) - 1) * LINE_PITCH) / 2 - _DOT_PITCH
    dots = (
        Dot(
            left + column * _CELL_PITCH + dot // 3 * _DOT_PITCH,
            top + row * LINE_PITCH + dot % 3 * _DOT_PITCH,
            _DOT / 2,
        )
        for row, cells in enumerate(rows)
        for column, cell in enumerate(cells)
        for dot in range(6)
        if ord(cell) >> dot & 1
    )
    return Figure(dots=tuple(dots))


def fitted(text: str, width: float, most_lines: int) -> list[str] | None:
    """The text's lines, if they fit with no word divided."""
    cells = cells_within(width)
    lines = braille.wrapped(text, cells)
    fits = len(lines) <= most_lines and all(len(braille.translate(line)) <= cells for line in lines)
    return lines if fits else None


def paragraph(text: str, width: float) -> Figure:
    return label(*braille.divided(text, cells_within(width)))


def shape(path: str, scale: float = 1) -> Figure:
    return outline(path, OUTLINE, scale)


def counters(count: int, radius: float) -> Figure:
    """A row of dots to count. They are larger than braille's, and further apart."""
    return Figure(
        dots=tuple(Dot((i - (count - 1) / 2) * (2 * radius + GAP), 0, radius) for i in range(count))
    )


def named(figure: Figure, name: str) -> Figure:
    """With its name above it, and room to cut between the two."""
    return stacked([paragraph(name, SHEET_WIDTH), figure], 6)


def sheet(heading: str, figure: Figure) -> str:
    top = label(heading)
    drawn = (top.moved(1 - top.bounds[0], 4) + figure).svg()
    return draw.svg(SHEET_WIDTH, SHEET_HEIGHT, f"<g {_MARK}>{drawn}</g>", title=heading)


def is_swell(drawn_sheet: str) -> bool:
    return f"<g {_MARK}>" in drawn_sheet


def strip(heading: str, count: int, figure: Figure) -> list[str]:
    """One long figure, as sheets to tape one below the other. Dashes and heading are cut away."""
    height = SHEET_HEIGHT - SHEET_TOP
    # The track reaches the dashes, so that it is whole again when they are cut away.
    y = SHEET_TOP - 0.3
    dashes = joined(polyline([(x, y), (x + 6, y)], 0.6) for x in range(6, SHEET_WIDTH - 6, 12))
    return [
        sheet(
            _counted(heading, index, count),
            figure.between(index * height, (index + 1) * height).moved(0, SHEET_TOP - index * height)
            + (dashes if index else Figure()),
        )
        for index in range(count)
    ]


def flowed(heading: str, rows: Sequence[Figure], gap: float = 12) -> list[str]:
    """Each row below the last, on as many sheets as that takes."""
    pages, top = [Figure()], float(SHEET_TOP)
    for row in rows:
        if top + row.height > SHEET_HEIGHT:
            pages, top = [*pages, Figure()], SHEET_TOP
        pages[-1] += row.moved(0, top - row.bounds[1])
        top += row.height + gap
    return [sheet(_counted(heading, index, len(pages)), page) for index, page in enumerate(pages)]


def side_by_side(figures: Sequence[Figure], gap: float = LABEL_GAP) -> Iterator[Figure]:
    """Rows for `flowed`, with the figures' tops level."""
    row, left = Figure(), 0.0
    for figure in figures:
        if row and left + figure.width > SHEET_WIDTH:
            yield row
            row, left = Figure(), 0.0
        row += figure.moved(left - figure.bounds[0], -figure.bounds[1])
        left += figure.width + gap
    if row:
        yield row


def _counted(heading: str, index: int, count: int) -> str:
    return f"{heading} {index + 1} of {count}" if count > 1 else heading
