"""Finding a way for a bridge's dotted line, round the spaces, their names and the other bridges."""

import heapq
import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from voicegame.game_api import Dot, Figure, Point, figure
from voicegame.game_api import drawing as draw

Cell = tuple[int, int]

# In millimetres: the search's grid, an arrowhead's arms, and the straight run that leads into one.
_GRID, _ARM, _RUN = 2, 6.5, 9
# A line keeps this much more than its gap from things, where it can.
_COMFORT = 4
# The cost of a step across the track or a seam, so that a line crosses seldom and squarely.
_CROSSING = 6
_DIRECTIONS = 24
_STEPS = [(dx, dy, math.hypot(dx, dy)) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


@dataclass(frozen=True)
class DottedLine:
    """A bridge's measures, in millimetres."""

    radius: float
    pitch: float
    arrow_width: float
    # The least white between it and anything else.
    gap: float


def arrowhead(tip: Point, turn: float, width: float) -> Figure:
    """Open, which is easier to feel than a filled one. `turn` is in radians."""
    x, y = tip
    left, right = ((x - _ARM * math.cos(turn + by), y - _ARM * math.sin(turn + by)) for by in (-0.7, 0.7))
    return figure.polyline([left, tip, right], width)


class Chart:
    """The free room on a board. A line may cross the track and the seams, and has a break there."""

    def __init__(
        self,
        height: float,
        solid: Sequence[Figure],
        track: Sequence[Figure],
        seams: Sequence[float],
        style: DottedLine,
    ) -> None:
        self._style, self._height, self._seams = style, height, seams
        self._ink: list[Figure] = []
        self._bounds = np.empty((0, 4))
        # The white round a dot at each point of the grid: from what it cannot cross, and from the track.
        shape = draw.SHEET_WIDTH // _GRID + 1, int(height // _GRID) + 1
        self._room, self._track_room = np.full(shape, np.inf), np.full(shape, np.inf)
        self._room[[0, -1], :] = self._room[:, [0, -1]] = 0
        for thing in solid:
            self._mark(thing, self._room)
        for link in track:
            self._mark(link, self._track_room)
        for seam in seams:
            self._track_room[:, round(seam / _GRID)] = 0

    def add_bridge(self, near: Figure, far: Figure) -> Figure:
        """The line from one outline to the other, or an empty figure if no way is free."""
        starts = {self._cell(spot): spot for spot, _ in self._rays(near, self._style.radius, 0)}
        ends = {}
        for (x, y), turn in self._rays(far, self._style.arrow_width / 2, _RUN):
            head = arrowhead((x, y), turn + math.pi, self._style.arrow_width)
            if self._is_free(head):
                ends[self._cell((x + _RUN * math.cos(turn), y + _RUN * math.sin(turn)))] = (x, y), head
        cells = self._search(list(starts), list(ends))
        if not cells:
            return Figure()
        tip, head = ends[cells[-1]]
        way = _smoothed([starts[cells[0]], *((_GRID * x, _GRID * y) for x, y in cells[1:])])
        line = self._dotted([*way, tip], head) + head
        self._mark(line, self._room)
        # Nor may a later line slip through a break in this one.
        self._mark(figure.polyline(way, 2 * self._style.radius), self._room, is_ink=False)
        return line

    def _mark(self, thing: Figure, room: NDArray[np.float64], *, is_ink: bool = True) -> None:
        most = self._style.gap + _COMFORT
        left, top, right, bottom = thing.bounds
        xs, ys = (
            np.arange(max(0, int((low - most) / _GRID) - 1), min(size, int((high + most) / _GRID) + 2))
            for low, high, size in ((left, right, room.shape[0]), (top, bottom, room.shape[1]))
        )
        # In bands, so that a long line is measured only against the grid beside it.
        for band in np.array_split(ys, len(ys) // 16 + 1):
            x, y = np.meshgrid(xs, band, indexing="ij")
            dots = np.column_stack(
                [_GRID * x.ravel(), _GRID * y.ravel(), np.full(x.size, self._style.radius)]
            )
            room[x, y] = np.minimum(room[x, y], figure.room(dots, thing.discs, most).reshape(x.shape))
        if is_ink:
            self._ink.append(thing)
            self._bounds = np.vstack([self._bounds, thing.bounds])

    def _rays(self, outline: Figure, radius: float, run: float) -> Iterator[tuple[Point, float]]:
        """Free spots just outside an outline, with `run` free beyond them, and the angle of each."""
        left, top, right, bottom = outline.bounds
        x, y, gap = (left + right) / 2, (top + bottom) / 2, self._style.gap
        # From outside inwards, as the inside is free too.
        out = np.arange(42, 0, -0.5)
        for turn in np.linspace(0, math.tau, _DIRECTIONS, endpoint=False).tolist():
            ray = np.column_stack([x + out * math.cos(turn), y + out * math.sin(turn), 0 * out + radius])
            spot_x, spot_y, _ = ray[
                np.argmax(figure.room(ray, outline.discs, gap + 1) < gap + 0.3) - 1
            ].tolist()
            beyond = spot_x + run * math.cos(turn), spot_y + run * math.sin(turn)
            if self._is_free(figure.polyline([(spot_x, spot_y), beyond], 2 * radius)):
                yield (spot_x, spot_y), turn

    def _is_free(self, thing: Figure) -> bool:
        left, top, right, bottom = thing.bounds
        apart = np.hstack([self._bounds[:, :2] - (right, bottom), (left, top) - self._bounds[:, 2:]])
        near = np.flatnonzero(apart.max(axis=1) < self._style.gap)
        return (
            min(left, top, draw.SHEET_WIDTH - right, self._height - bottom) >= 0
            and not any(top - 0.5 < seam < bottom + 0.5 for seam in self._seams)
            and all(thing.is_clear_of(self._ink[index], self._style.gap) for index in near)
        )

    def _cell(self, spot: Point) -> Cell:
        """The point of the grid beside this spot that has most room."""
        around = itertools.product(*((math.floor(at / _GRID), math.ceil(at / _GRID)) for at in spot))
        on_grid = ((x, y) for x, y in around if x < self._room.shape[0] and y < self._room.shape[1])
        return max(on_grid, key=lambda cell: self._room[cell])

    def _search(self, starts: Sequence[Cell], ends: Sequence[Cell]) -> list[Cell]:
        """The cheapest way from any start to any end, by Dijkstra's method."""
        gap = self._style.gap
        crowding = np.clip(gap + _COMFORT - self._room, 0, None) / 2
        costs = np.where(
            self._room < gap, np.inf, 1 + crowding + _CROSSING * (self._track_room < gap)
        ).tolist()
        goals = {end for end in ends if self._room[end] >= gap}
        queue: list[tuple[float, Cell, Cell]] = sorted(
            (0.0, at, at) for at in starts if self._room[at] >= gap
        )
        came_from: dict[Cell, Cell] = {}
        while queue and goals:
            cost, cell, before = heapq.heappop(queue)
            if cell in came_from:
                continue
            came_from[cell] = before
            if cell in goals:
                way = [cell]
                while came_from[way[-1]] != way[-1]:
                    way.append(came_from[way[-1]])
                return way[::-1]
            for dx, dy, length in _STEPS:
                x, y = cell[0] + dx, cell[1] + dy
                if costs[x][y] < math.inf and (x, y) not in came_from:
                    heapq.heappush(queue, (cost + length * costs[x][y], (x, y), cell))
        return []

    def _dotted(self, way: Sequence[Point], head: Figure) -> Figure:
        dots: list[Dot] = []
        for x, y in figure.dense(way):
            if not dots or math.dist((x, y), (dots[-1].x, dots[-1].y)) >= self._style.pitch:
                dot = Figure(dots=(Dot(x, y, self._style.radius),))
                if self._is_free(dot) and dot.is_clear_of(head, 1.5):
                    dots += dot.dots
        return Figure(dots=tuple(dots))


def _smoothed(way: list[Point]) -> list[Point]:
    """Rounds off the grid's corners. The ends stay."""
    points = np.array(way, dtype=float)
    for _ in range(3):
        points[1:-1] = (points[:-2] + 2 * points[1:-1] + points[2:]) / 4
    return [(x, y) for x, y in points.tolist()]
