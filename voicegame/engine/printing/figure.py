"""Lines and dots in millimetres, which can be measured before they are drawn."""

import itertools
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from voicegame.engine import drawing as draw
from voicegame.engine.drawing import Point

# Distances are measured between points that lie at most this far apart along each line.
_STEP = 0.5
# A curve becomes straight pieces of about this length.
_CHORD = 1.5


@dataclass(frozen=True)
class Stroke:
    """A line through points, with round ends."""

    points: tuple[Point, ...]
    width: float


@dataclass(frozen=True)
class Dot:
    """A filled circle."""

    x: float
    y: float
    radius: float


@dataclass(frozen=True)
class Figure:
    """Black on nothing, so all that it holds is seen, and swells."""

    strokes: tuple[Stroke, ...] = ()
    dots: tuple[Dot, ...] = ()

    def __add__(self, other: "Figure") -> "Figure":
        return Figure(self.strokes + other.strokes, self.dots + other.dots)

    def __bool__(self) -> bool:
        return bool(self.strokes or self.dots)

    def moved(self, dx: float, dy: float) -> "Figure":
        return Figure(
            tuple(Stroke(tuple((x + dx, y + dy) for x, y in s.points), s.width) for s in self.strokes),
            tuple(Dot(dot.x + dx, dot.y + dy, dot.radius) for dot in self.dots),
        )

    @cached_property
    def discs(self) -> NDArray[np.float64]:
        """Rows of x, y and radius that together cover the ink."""
        discs = [(x, y, s.width / 2) for s in self.strokes for x, y in dense(s.points)]
        return np.array(discs + [(dot.x, dot.y, dot.radius) for dot in self.dots]).reshape(-1, 3)

    @cached_property
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom."""
        x, y, radius = self.discs.T
        return (x - radius).min(), (y - radius).min(), (x + radius).max(), (y + radius).max()

    @property
    def width(self) -> float:
        return self.bounds[2] - self.bounds[0]

    @property
    def height(self) -> float:
        return self.bounds[3] - self.bounds[1]

    def centred(self) -> "Figure":
        left, top, right, bottom = self.bounds
        return self.moved(-(left + right) / 2, -(top + bottom) / 2)

    def frame(self) -> "Figure":
        """The rectangle round it, to keep lines from passing between its parts."""
        left, top, right, bottom = self.bounds
        return polyline([(left, top), (right, top), (right, bottom), (left, bottom), (left, top)], 0)

    def is_clear_of(self, other: "Figure", gap: float) -> bool:
        return bool(room(self.discs, other.discs, gap).min() >= gap)

    def between(self, top: float, bottom: float) -> "Figure":
        """What lies in this band. Lines are cut at its edges."""
        strokes = []
        for stroke in self.strokes:
            heights = [y for _, y in stroke.points]
            if top <= min(heights) and max(heights) <= bottom:
                strokes.append(stroke)
            elif min(heights) < bottom and max(heights) > top:
                runs = itertools.groupby(dense(stroke.points), lambda point: top <= point[1] <= bottom)
                strokes += [Stroke(tuple(run), stroke.width) for inside, run in runs if inside]
        return Figure(tuple(strokes), tuple(dot for dot in self.dots if top <= dot.y < bottom))

    def svg(self) -> str:
        lines = (
            draw.stroke("M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in s.points), "#000", s.width)
            for s in self.strokes
        )
        return "".join([*lines, *(draw.circle(d.x, d.y, d.radius, fill="#000") for d in self.dots)])


def room(discs: NDArray[np.float64], others: NDArray[np.float64], most: float) -> NDArray[np.float64]:
    """The white between each disc and the nearest of the others, up to `most`."""
    reach = most + discs[:, 2].max() + others[:, 2:]
    low, high = discs[:, :2].min(axis=0) - reach, discs[:, :2].max(axis=0) + reach
    near = others[((others[:, :2] > low) & (others[:, :2] < high)).all(axis=1)]
    apart = np.hypot(discs[:, :1] - near[:, 0], discs[:, 1:2] - near[:, 1]) - discs[:, 2:] - near[:, 2]
    least: NDArray[np.float64] = apart.min(axis=1, initial=most)
    return least


def joined(figures: Iterable[Figure]) -> Figure:
    return sum(figures, Figure())


def stacked(figures: Sequence[Figure], gap: float) -> Figure:
    """Each centred below the last, and the whole round (0, 0)."""
    whole, top = Figure(), 0.0
    for figure in figures:
        whole += figure.centred().moved(0, top + figure.height / 2)
        top += figure.height + gap
    return whole.centred()


def polyline(points: Iterable[Point], width: float) -> Figure:
    return Figure((Stroke(tuple(points), width),))


def outline(path: str, width: float, scale: float = 1) -> Figure:
    """An SVG path as lines. Their width is not scaled."""
    return joined(polyline(((scale * x, scale * y) for x, y in points), width) for points in flattened(path))


def dense(points: Sequence[Point]) -> list[Point]:
    filled = [points[0]]
    for (x, y), (to_x, to_y) in itertools.pairwise(points):
        steps = math.ceil(math.hypot(to_x - x, to_y - y) / _STEP)
        filled += [(x + (to_x - x) * i / steps, y + (to_y - y) * i / steps) for i in range(1, steps + 1)]
    return filled


def segments(path: str) -> list[tuple[str, tuple[Point, ...]]]:
    """An SVG path as absolute moveTo, lineTo, cubic curveTo and closePath, each with its points."""
    # Only printing needs these, and every start of a game imports this module.
    from fontTools.pens.recordingPen import RecordingPen
    from fontTools.svgLib.path import parse_path

    pen = RecordingPen()
    parse_path(path, pen)
    found: list[tuple[str, tuple[Point, ...]]] = []
    for verb, points in pen.value:
        if verb == "qCurveTo":
            (cx, cy), ends = points[0], (found[-1][1][-1], points[1])
            found.append(("curveTo", (*(((x + 2 * cx) / 3, (y + 2 * cy) / 3) for x, y in ends), points[1])))
        elif verb != "endPath":
            found.append((verb, points))
    return found


@cache
def flattened(path: str) -> tuple[tuple[Point, ...], ...]:
    """The points of each part of an SVG path. A closed one ends where it began."""
    parts: list[list[Point]] = []
    for verb, points in segments(path):
        if verb == "moveTo":
            parts.append([])
        part = parts[-1]
        if verb == "curveTo":
            steps = max(6, math.ceil(math.dist(part[-1], points[-1]) / _CHORD))
            t = np.linspace(0, 1, steps + 1)[1:, None]
            weights = np.hstack([(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3])
            part += [(x, y) for x, y in (weights @ np.array([part[-1], *points])).tolist()]
        else:
            part += points or part[:1]
    return tuple(map(tuple, parts))
