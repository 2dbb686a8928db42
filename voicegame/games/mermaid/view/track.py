"""Where a board's spaces and bridges go in a drawing: rows that wind down the page."""

import math
from dataclasses import dataclass
from functools import lru_cache

from voicegame.game_api import Point

# How far a bridge may bulge, in spaces, as one bow or as an S. The earlier wins a tie.
_BENDS = ((0.4, 1), (0.55, 1), (0.7, 1), (0.2, 1), (0.22, 2), (0, 1))


@dataclass(frozen=True)
class Track:
    """The layout of the spaces, in the drawing's units."""

    spaces: int
    columns: int
    # From one space to the next, along a row and between rows.
    across: float
    down: float

    @property
    def rows(self) -> int:
        return math.ceil(self.spaces / self.columns)

    def centre(self, space: int) -> Point:
        row, column = divmod(space, self.columns)
        if row % 2:
            column = self.columns - 1 - column
        return (column + 0.5) * self.across, (row + 0.5) * self.down

    def between(self, space: int) -> tuple[float, float, float]:
        """Half way from this space to the next, and the heading there in degrees."""
        return heading(self.centre(space), self.centre(space + 1), 0.5)


def heading(start: Point, end: Point, share: float) -> tuple[float, float, float]:
    dx, dy = end[0] - start[0], end[1] - start[1]
    return start[0] + share * dx, start[1] + share * dy, math.degrees(math.atan2(dy, dx))


@lru_cache(maxsize=256)
def arch(track: Track, near: int, far: int, gap: float) -> list[Point]:
    """The curve from near to far that best avoids other spaces, `gap` from its ends' centres."""
    start, end = track.centre(near), track.centre(far)
    others = [track.centre(space) for space in range(track.spaces) if space not in (near, far)]
    length = math.dist(start, end)
    side = (end[1] - start[1]) / length, (start[0] - end[0]) / length

    def bent(bulge: float, waves: int) -> list[Point]:
        points = []
        for step in range(61):
            x, y, _ = heading(start, end, step / 60)
            wave = math.sin(waves * math.pi * step / 60)
            out = bulge * track.across * (abs(wave) ** 0.7 if waves == 1 else wave)
            points.append((x + out * side[0], y + out * side[1]))
        return [point for point in points if min(math.dist(point, start), math.dist(point, end)) >= gap]

    def clutter(points: list[Point]) -> float:
        width, height = track.columns * track.across, track.rows * track.down
        if len(points) < 8 or not all(5 < x < width - 5 and 5 < y < height - 5 for x, y in points):
            return math.inf
        return sum(max(0, 1.1 * gap - math.dist(point, other)) for point in points[::3] for other in others)

    return min((bent(sign * bulge, waves) for bulge, waves in _BENDS for sign in (1, -1)), key=clutter)
