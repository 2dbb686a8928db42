"""Mermaid Island for swell paper: the shapes of the ordinary form, with braille in place of print."""

import itertools
import math
from collections.abc import Iterator, Sequence

from voicegame.game_api import Dot, Field, Figure, Key, figure, swell, swell_spinner
from voicegame.game_api import drawing as draw
from voicegame.games.mermaid.board import WITCH, Board, Spin
from voicegame.games.mermaid.rules import START
from voicegame.games.mermaid.story.places import SeaPlace
from voicegame.games.mermaid.view import shapes
from voicegame.games.mermaid.view.bridges import DottedLine, arrowhead
from voicegame.games.mermaid.view.course import COLUMNS, Course, Form

# The track is twice as wide as an outline, and a bridge's dots are larger and sparser than braille's.
_BRIDGE = DottedLine(radius=1.1, pitch=4.5, arrow_width=swell.OUTLINE, gap=swell.GAP)
_FORM = Form(3, centre=52, outline_width=swell.OUTLINE, track_width=2 * swell.OUTLINE, bridge=_BRIDGE)
_ACROSS = draw.SHEET_WIDTH / COLUMNS
# From a space's centre up to the foot of a place's name.
_NAME_FOOT = 25.1 + swell.GAP


def swell_sheets(board: Board, names: Sequence[str], places: Sequence[SeaPlace]) -> list[str]:
    key, course = Key(), Course(board, _FORM)
    place_names = [name for place in places for name in _place_names(course, place, key)]
    lines, bridges = course.lines([name.frame() for name in place_names])
    insides = (_inside(board, space).moved(*course.centre(space)) for space in range(board.island + 1))
    fields = [_field(weight, spin) for weight, spin in shapes.fields(board)]
    sheets = [
        *swell.strip("Board", course.sheets, figure.joined([lines, *bridges, *place_names, *insides])),
        *_pieces(board, names),
        swell_spinner("Spinner", fields, key),
    ]
    symbols = [(swell.shape(outline, 0.3), meaning) for outline, meaning in shapes.legend(board)]
    if bridges:
        dots = Figure(dots=tuple(Dot(-_BRIDGE.pitch * i, 0, _BRIDGE.radius) for i in range(1, 6)))
        symbols.append((dots + arrowhead((1, 0), 0, swell.OUTLINE), "The way over a bridge"))
    return [*key.sheets(board.name, symbols), *sheets]


def _place_names(course: Course, place: SeaPlace, key: Key) -> Iterator[Figure]:
    """Above the place's first space in each row. A long name runs on above the place's other spaces."""
    for _, spaces in itertools.groupby(place.spaces, lambda space: space // COLUMNS):
        centres = [course.centre(space) for space in spaces]
        widths = [count * _ACROSS - swell.LABEL_GAP for count in range(1, len(centres) + 1)]
        lines = key.lines(place.name, widths)
        name, (x, y) = swell.label(*lines), centres[0]
        onward = math.copysign(max(0, name.width - widths[0]) / 2, centres[-1][0] - x)
        height = swell.BRAILLE_HEIGHT + (len(lines) - 1) * swell.LINE_PITCH
        yield name.centred().moved(x + onward, y - _NAME_FOOT - height / 2)


def _inside(board: Board, space: int) -> Figure:
    outline, *others = shapes.outlines(board, space)
    number = swell.label("Start" if space == START else str(space))
    if outline == shapes.ARCH:
        small = figure.joined(swell.shape(other, 0.14).moved(0, -15) for other in others)
        return small + number.moved(0, -4.3) + swell.label(f"to {board.bridges[space]}").moved(0, 5.7)
    return number.moved(0, 10 if outline == shapes.TRIANGLE else 0)


def _pieces(board: Board, names: Sequence[str]) -> list[str]:
    pieces = [
        swell.named(swell.shape(outline) + swell.counters(index + 1, 1.6), name)
        for index, (outline, name) in enumerate(zip(shapes.MERMAIDS, names, strict=True))
    ]
    if board.has_witch:
        pieces.append(swell.named(swell.shape(shapes.HAT), "Sea Witch"))
    rows = list(swell.side_by_side(pieces))
    if board.wands:
        rows += swell.side_by_side([swell.label("Wands")])
        rows += swell.side_by_side([swell.shape(shapes.WAND)] * len(board.wands), gap=10)
    return swell.flowed("Pieces", rows)


def _field(weight: int, spin: Spin) -> Field:
    if spin == WITCH:
        return Field(weight, "witch", swell.shape(shapes.HAT, 0.6))
    rows = [spin] if spin <= 3 else [3, spin - 3]
    return Field(weight, str(spin), figure.stacked([swell.counters(count, 2.2) for count in rows], swell.GAP))
