"""The close-up's figures that every game can name, and the pictures that are made of figures.

A child with cerebral visual impairment finds one solid shape in one strong colour easiest, so a figure has
no outline, shading or background. Each lies within 50 of the origin.
"""

import re
from collections.abc import Mapping, Sequence

from voicegame.dialogue.types.keys import NO, NUMBER_KEYS, PAUSE, WAKE, YES
from voicegame.engine.drawing import (
    Point,
    around,
    at,
    box,
    circle,
    path,
    star,
    stroke,
    svg,
    tag,
    text,
    through,
)

CALM = "calm"
# One empty space between two figures of a scene.
GAP = "gap"
_SIZE, _GAP_WIDTH, _APART = 100, 20, 14
_INK, _BLACK = "currentColor", "#000"
_NUMBER = re.compile(r"number (\d{1,2})")
# Up to three lie close in a row, which a narrow field of sight takes in. The rest are as on a die.
_PIPS: Sequence[Sequence[Point]] = (
    [(0, 0)],
    [(-0.6, 0), (0.6, 0)],
    [(-1.1, 0), (0, 0), (1.1, 0)],
    [(-1, -1), (1, -1), (-1, 1), (1, 1)],
    [(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
    [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
)
_TRIANGLE = path("M0 -48L50 42H-50Z")
_SHAPES = (
    circle(0, 0, 46),
    box(-42, -42, 84, 84),
    _TRIANGLE,
    at(0, 2, star(52, 0.66)),
    path("M0 -50L46 0 0 50-46 0Z"),
    path("M-48 30a48 60 0 0 1 96 0z"),
    path("M-20 -48h40v28h28v40h-28v28h-40v-28h-28v-40h28z"),
    path(through([around(50, (corner + 0.5) / 6) for corner in range(6)]) + "Z"),
)
SHAPES = len(_SHAPES)
_COLOURS = ("yellow", "cyan", "pink", "orange", "purple", "green", "blue", "red")


def _in(colour: str, *parts: str) -> str:
    return tag("g", *parts, data_colour=colour)


_COMMON = {
    YES: _in("green", stroke("M-38 4L-12 32 38-32", _INK, 22)),
    NO: _in("red", stroke("M-33 -33L33 33M33 -33L-33 33", _INK, 22)),
    WAKE: _in("green", path("M-30 -40L40 0-30 40Z", stroke=_INK, stroke_width=12)),
    PAUSE: _in("white", box(-36, -42, 26, 84, rx=6), box(10, -42, 26, 84, rx=6)),
    "hello": _in(
        "yellow",
        circle(0, 0, 48),
        tag("g", circle(-17, -14, 7), circle(17, -14, 7), fill=_BLACK),
        stroke("M-24 12q24 28 48 0", _BLACK, 8),
    ),
    # The bell of timed input.
    "now": _in(
        "yellow",
        path("M-46 28q16-12 16-40a30 30 0 0 1 60 0q0 28 16 40z"),
        circle(0, -43, 7),
        path("M-14 35a14 14 0 0 0 28 0z"),
    ),
    # A cloud.
    CALM: _in("blue", circle(-28, 10, 20), circle(-2, -6, 27), circle(28, 10, 20), box(-28, 8, 56, 22)),
    GAP: _in("white", circle(0, 20, 8)),
}


def find(name: str, own: Mapping[str, str]) -> str:
    """A game's `own` figure, a common one, or a number as `number 3` or `three`. Else nothing."""
    if drawn := own.get(name) or _COMMON.get(name):
        return drawn
    if digits := _NUMBER.fullmatch(name):
        return _number(int(digits[1]))
    return _number(NUMBER_KEYS.index(name)) if name in NUMBER_KEYS else ""


def stand_in(number: int, label: str) -> str:
    """For an option with no figure: the plain shape with this number, which is below `SHAPES`.

    A name gets a colour and its first letter, which a child knows early. Other words stay white, since
    "the red frog" must not be yellow.
    """
    shape = _SHAPES[number]
    if not label[:1].isupper():
        return _in("white", shape)
    low = 14 if shape == _TRIANGLE else 0
    return _in(_COLOURS[number], shape, text(label[0], 0, low, 44 if low else 56, fill=_BLACK))


def alone(figure: str) -> str:
    return svg(_SIZE, _SIZE, at(_SIZE / 2, _SIZE / 2, figure), title="")


def scene(names: Sequence[str], own: Mapping[str, str]) -> str:
    """Side by side, and well apart: figures that touch are seen as one."""
    parts, left = [], 0.0
    for name in names:
        width = _GAP_WIDTH if name == GAP else _SIZE
        parts.append(at(left + width / 2, _SIZE / 2, find(name, own), data_figure=name))
        left += width + _APART
    return svg(left - _APART, _SIZE, *parts, title="")


def _number(number: int) -> str:
    if not 0 < number <= len(_PIPS):
        return _in("white", text(str(number), 0, 0, 100, within=92))
    # Dots alone: a die's white face would glare, and draw her eye from the options.
    return _in("white", *(circle(34 * x, 34 * y, 15.5) for x, y in _PIPS[number - 1]))
