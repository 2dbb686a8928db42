"""A spinner for swell paper, for any game's chances."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from voicegame.engine.drawing import POINTER, SHEET_TOP, SHEET_WIDTH, around, ring
from voicegame.engine.printing import swell
from voicegame.engine.printing.figure import Dot, Figure, joined, polyline, stacked
from voicegame.engine.printing.key import Key

# The smaller leaves room outside the rim, for the label of a field that is too narrow to hold one.
_RADIUS, _SMALL_RADIUS = 91, 72
# The lines between fields stop here, or they would swell into a lump under the arrow.
_HUB = 14
# How far the arrow reaches.
_ARROW = 40
# Two neighbours with less of the circle than this would have their labels too near each other.
_NARROW = 0.055
_PIVOT = Figure(dots=(Dot(0, 0, 1.5),))


@dataclass(frozen=True)
class Field:
    """One field of a spinner."""

    # Its share of the circle, in any unit.
    weight: float
    name: str
    # What a child who reads no braille can feel. It is left out where it does not fit.
    symbol: Figure


def swell_spinner(heading: str, fields: Sequence[Field], key: Key) -> str:
    total = sum(field.weight for field in fields)
    shares = [replace(field, weight=field.weight / total) for field in fields]
    wheel = _wheel(shares, _RADIUS, key) or _wheel(_spread(shares), _SMALL_RADIUS, key)
    middle = SHEET_WIDTH / 2
    pointer = swell.shape(POINTER) + _PIVOT
    return swell.sheet(heading, wheel.moved(middle, SHEET_TOP + _RADIUS + 4) + pointer.moved(middle, 232))


def _spread(fields: list[Field]) -> list[Field]:
    """The widest field is divided to go between the narrow ones. The chances stay the same."""
    narrow = [field for field in fields if field.weight < _NARROW]
    if len(narrow) < 2:
        return fields
    widest, *others = sorted((f for f in fields if f.weight >= _NARROW), key=lambda field: -field.weight)
    part = replace(widest, weight=widest.weight / len(narrow))
    return [*(field for thin in narrow for field in (thin, part)), *others]


def _wheel(fields: Sequence[Field], radius: float, key: Key) -> Figure:
    """Empty if a label has to go outside the rim, and there is no room for that."""
    edges = [0.0, *itertools.accumulate(field.weight for field in fields)]
    spokes = (polyline([around(_HUB, edge), around(radius, edge)], swell.OUTLINE) for edge in edges[:-1])
    lines = swell.shape(ring(radius)) + _PIVOT + (joined(spokes) if len(fields) > 1 else Figure())
    # Any two letters measure the same, so no code is used up by trying one.
    if radius == _RADIUS and not all(
        _inside(swell.label("xx"), lines, radius, begun, ended) for begun, ended in itertools.pairwise(edges)
    ):
        return Figure()
    wheel = lines
    for field, (begun, ended) in zip(fields, itertools.pairwise(edges), strict=True):
        placed = (_inside(mark, lines, radius, begun, ended) for mark in _marks(field, key))
        wheel += next(filter(None, placed), None) or _outside(_short(field, key), lines, radius, begun, ended)
    return wheel


def _marks(field: Field, key: Key) -> Iterator[Figure]:
    """The fullest first."""
    for lines in ([field.name], field.name.split()):
        yield stacked([field.symbol, swell.label(*lines)], swell.GAP)
    yield stacked([field.symbol, _short(field, key)], swell.GAP)
    yield _short(field, key)


def _short(field: Field, key: Key) -> Figure:
    return swell.label(field.name if swell.fitted(field.name, 10, 1) else key.code(field.name))


def _inside(mark: Figure, lines: Figure, radius: float, begun: float, ended: float) -> Figure:
    """Midway between the arrow's tip and the rim, or as near there as it fits. Else empty."""
    x, y, _ = mark.discs.T
    outs = sorted(range(_ARROW, int(radius), 2), key=lambda out: abs(out - (_ARROW + radius) / 2))
    for out, along in itertools.product(outs, (0.5, 0.45, 0.55, 0.4, 0.6)):
        dx, dy = around(out, begun + along * (ended - begun))
        # Dots can lie on both sides of a line, and still be clear of it.
        spots = list(zip(x + dx, y + dy, strict=True))
        within = (
            math.hypot(a, b) < radius and begun < math.atan2(a, -b) / math.tau % 1 < ended for a, b in spots
        )
        if all(within) and (placed := mark.moved(dx, dy)).is_clear_of(lines, swell.GAP):
            return placed
    return Figure()


def _outside(mark: Figure, lines: Figure, radius: float, begun: float, ended: float) -> Figure:
    placed = (mark.moved(*around(radius + out / 2, (begun + ended) / 2)) for out in itertools.count(12))
    return next(figure for figure in placed if figure.is_clear_of(lines, swell.GAP))
