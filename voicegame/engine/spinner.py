"""A spinner to print, for any game's chances."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from voicegame.engine import drawing as draw

_RADIUS = 88
# A mark is drawn round (0, 0) to fit a circle of this radius.
_MARK = 18


@dataclass(frozen=True)
class Wedge:
    """One field of a spinner."""

    # Its share of the circle, in any unit.
    weight: float
    # From the rim inwards.
    marks: Sequence[str]


def spinner(heading: str, wedges: Sequence[Wedge], notes: Sequence[str] = ()) -> str:
    total = sum(wedge.weight for wedge in wedges)
    parts = [draw.circle(0, 0, _RADIUS)]
    begun = 0.0
    for wedge in wedges:
        share = wedge.weight / total
        parts.append(draw.path(draw.through([(0, 0), draw.around(_RADIUS, begun)])))
        sine = math.sin(math.pi * min(share, 0.5))
        rim = _RADIUS - 2.0
        for mark in wedge.marks:
            # The largest circle that fits in what is left of the wedge.
            room = min(rim * sine / (1 + sine), 27)
            centre = draw.around(rim - room, begun + share / 2)
            parts.append(draw.at(*centre, mark, scale=0.85 * room / _MARK))
            rim -= 2 * room
        begun += share
    pivot = draw.circle(0, 0, 2.5, stroke_width=1)
    pointer = draw.path(draw.POINTER, stroke_width=1) + pivot
    middle = draw.SHEET_WIDTH / 2
    return draw.sheet(
        heading,
        "Cut out the arrow and fix it loosely with a split pin, or spin a paper clip round a pencil.",
        draw.traced(draw.at(middle, 108, *parts, pivot), draw.at(middle, 212, pointer)),
        *(draw.text(note, middle, 232 + 6 * i, 4.2, font_weight=400) for i, note in enumerate(notes)),
    )
