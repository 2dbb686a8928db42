"""A printed board's lines: the spaces, the track between them, and the bridges."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass

from voicegame.game_api import Figure, Point, figure
from voicegame.game_api import drawing as draw
from voicegame.games.mermaid.board import Board
from voicegame.games.mermaid.view import shapes
from voicegame.games.mermaid.view.bridges import Chart, DottedLine, arrowhead
from voicegame.games.mermaid.view.track import Track

COLUMNS = 3
_SHEET = draw.SHEET_HEIGHT - draw.SHEET_TOP
# At a bend the track goes round the outside, this far from the spaces' centres, and clear of their names.
_BEND, _CORNER = 29.7, 5
# After so many bridges with no way, the board is full. A search that fails is the slowest.
_MOST_FAILURES = 4


@dataclass(frozen=True)
class Form:
    """The measures of one printed form, in millimetres."""

    rows_per_sheet: int
    # From the top of a row to its spaces' centres. Names take the larger part.
    centre: float
    outline_width: float
    track_width: float
    bridge: DottedLine


class Course:
    """Where a board's spaces lie on sheets that are taped one below the other."""

    def __init__(self, board: Board, form: Form) -> None:
        self._board, self._form = board, form
        self._track = Track(
            board.island + 1, COLUMNS, draw.SHEET_WIDTH / COLUMNS, _SHEET / form.rows_per_sheet
        )
        rows = self._track.rows
        self.sheets = math.ceil(rows / form.rows_per_sheet)
        # The first sheet begins a row lower where the last would otherwise hold a single row.
        lowered = self.sheets > 1 and rows % form.rows_per_sheet == 1
        self._drop = (lowered - 0.5) * self._track.down + form.centre
        self._outlines = [
            figure.outline(shapes.outlines(board, space)[0], form.outline_width).moved(*self.centre(space))
            for space in range(board.island + 1)
        ]

    def centre(self, space: int) -> Point:
        x, y = self._track.centre(space)
        return x, y + self._drop

    def lines(self, names: Sequence[Figure]) -> tuple[Figure, list[Figure]]:
        """The spaces with their track, and the line of each bridge that has a way clear of all `names`."""
        links = [self._link(space) for space in range(self._board.island)]
        seams = [sheet * _SHEET for sheet in range(1, self.sheets)]
        # A bridge that crossed a bend would run close beside it.
        solid = [*self._outlines, *names, *(link for space, link in enumerate(links) if self._bends(space))]
        chart = Chart(self.sheets * _SHEET, solid, links, seams, self._form.bridge)
        bridges: list[Figure] = []
        # The short ones first, as a long one has more ways to go round.
        by_length = sorted(self._board.bridges.items(), key=lambda ends: ends[1] - ends[0])
        for tried, (near, far) in enumerate(by_length):
            if tried - len(bridges) == _MOST_FAILURES:
                break
            if line := chart.add_bridge(self._outlines[near], self._outlines[far]):
                bridges.append(line)
        dotted = figure.joined(bridges)
        arrows = (self._arrow(space) for space in range(self._board.island) if not self._bends(space))
        kept = (arrow for arrow in arrows if arrow.is_clear_of(dotted, self._form.bridge.gap))
        return figure.joined([*self._outlines, *links, *kept]), bridges

    def _bends(self, space: int) -> bool:
        return space % COLUMNS == COLUMNS - 1

    def _link(self, space: int) -> Figure:
        """From the edge of this space to the edge of the next."""
        (x, y), (next_x, next_y) = self.centre(space), self.centre(space + 1)
        side = math.copysign(1, x - draw.SHEET_WIDTH / 2 if self._bends(space) else next_x - x)
        if not self._bends(space):
            points = [(x + side * self._reach(space), y), (next_x - side * self._reach(space + 1), y)]
        else:
            quarter = [draw.around(_CORNER, step / 24) for step in range(7)]
            corner = [(x + side * (_BEND - _CORNER + dx), _CORNER + dy) for dx, dy in quarter]
            points = [
                (x + side * self._reach(space), y),
                *((corner_x, y + down) for corner_x, down in corner),
                *((corner_x, next_y - down) for corner_x, down in reversed(corner)),
                (x + side * self._reach(space + 1), next_y),
            ]
        return figure.polyline(points, self._form.track_width)

    def _reach(self, space: int) -> float:
        """From a space's centre sideways to where the track ends, so that its round end stays outside."""
        edges = itertools.pairwise(figure.flattened(shapes.outlines(self._board, space)[0])[0])
        crossing = max(x - y * (to_x - x) / (to_y - y) for (x, y), (to_x, to_y) in edges if y <= 0 < to_y)
        return crossing + (self._form.track_width - self._form.outline_width) / 2

    def _arrow(self, space: int) -> Figure:
        x, y, turn = self._track.between(space)
        turn = math.radians(turn)
        return arrowhead((x + 2.5 * math.cos(turn), y + self._drop), turn, self._form.outline_width)
