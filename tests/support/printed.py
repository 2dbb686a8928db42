"""A PDF read back as ink in millimetres, and its braille as liblouis reads it."""

import itertools
import json
import subprocess
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO

import numpy as np
import shapely
from pdfminer.converter import PDFPageAggregator
from pdfminer.layout import LTChar
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.utils import apply_matrix_pt

from system import SYSTEM_PYTHON

MM = 25.4 / 72
# Specification 800 of the Library of Congress.
DOT, DOT_PITCH, CELL_PITCH, LINE_PITCH = 1.44, 2.34, 6.2, 10.0
TOLERANCE = 0.03

_LOUIS = """
import json, sys, louis
work = getattr(louis, sys.argv[1])
json.dump([work(["unicode.dis", "en-ueb-g1.ctb"], text) for text in json.load(sys.stdin)], sys.stdout)
"""


def louis(function, texts):
    command = [SYSTEM_PYTHON, "-I", "-c", _LOUIS, function]
    done = subprocess.run(command, input=json.dumps(texts), capture_output=True, text=True)
    assert done.returncode == 0, f"`./run test` installs python3-louis. {done.stderr}"
    return json.loads(done.stdout)


@dataclass
class Mark:
    """One painted path. y grows down the page."""

    points: np.ndarray
    width: float
    is_filled: bool
    colours: set

    @cached_property
    def ink(self):
        core = shapely.Polygon(self.points) if self.is_filled else shapely.LineString(self.points)
        return core.buffer(self.width / 2)

    @cached_property
    def centre(self):
        return (self.points.min(axis=0) + self.points.max(axis=0)) / 2

    @property
    def size(self):
        return np.ptp(self.points, axis=0)


@dataclass
class Label:
    """One line of braille."""

    dots: list
    text: str = ""

    @cached_property
    def ink(self):
        return shapely.union_all([dot.ink for dot in self.dots])

    @cached_property
    def grid(self):
        """The first cell's dot 1, and each dot's cell, column and row. Fails for a dot off the grid."""
        centres = np.array([dot.centre for dot in self.dots])
        left, top = centres.min(axis=0)
        # A capital's sign has no dot in its left column.
        for origin in (left, left - DOT_PITCH):
            cells, across = np.divmod(centres[:, 0] - origin + TOLERANCE, CELL_PITCH)
            offsets = np.column_stack([across - TOLERANCE, centres[:, 1] - top])
            steps = np.round(offsets / DOT_PITCH)
            if np.abs(offsets - steps * DOT_PITCH).max() < TOLERANCE and (steps <= (1, 2)).all():
                return (origin, top), np.column_stack([cells, steps]).astype(int).tolist()
        raise AssertionError(f"The dots at {left:.0f}, {top:.0f} are not on the standard grid.")

    @property
    def cells(self):
        places = self.grid[1]
        bits = [0] * (max(cell for cell, _, _ in places) + 1)
        for cell, column, row in places:
            bits[cell] |= 1 << (3 * column + row)
        return "".join(chr(0x2800 + each) for each in bits)


@dataclass
class Page:
    """`letters` holds each letter of print with its box."""

    size: tuple
    marks: list
    letters: list

    @cached_property
    def others(self):
        """All that is no braille."""
        return [mark for mark in self.marks if not _is_braille(mark)]

    @cached_property
    def labels(self):
        """Dots are on one line where at most a blank cell parts them, and nothing is drawn between them."""
        dots = [mark for mark in self.marks if _is_braille(mark)]
        centres = np.array([dot.centre for dot in dots])
        reach = np.array([2 * CELL_PITCH + DOT_PITCH, 2 * DOT_PITCH]) + TOLERANCE
        pairs = np.argwhere(np.triu((np.abs(centres[:, None] - centres) < reach).all(axis=2), 1))
        lines = shapely.STRtree([mark.ink for mark in self.others])
        parted = lines.query(shapely.linestrings(centres[pairs]), predicate="intersects")[0]
        group = np.arange(len(dots))
        for one, other in np.delete(pairs, parted, axis=0):
            group[group == group[other]] = group[one]
        return [Label([dots[i] for i in np.flatnonzero(group == each)]) for each in dict.fromkeys(group)]

    @property
    def texts(self):
        return [label.text for label in self.labels]


def _is_braille(mark):
    return mark.is_filled and mark.size.max() < 2


class _Reader(PDFPageAggregator):
    def begin_page(self, page, ctm):
        super().begin_page(page, ctm)
        self.marks, self.height = [], page.mediabox[3]

    def paint_path(self, state, stroke, fill, evenodd, path):
        for verb, *numbers in path:
            pairs = (apply_matrix_pt(self.ctm, xy) for xy in zip(numbers[::2], numbers[1::2], strict=True))
            given = [(x * MM, (self.height - y) * MM) for x, y in pairs]
            if verb == "m":
                points = given
            elif verb == "c":
                a, b, c, d = np.array([points[-1], *given])
                t = np.linspace(0, 1, 7)[1:, None]
                points += list(
                    (1 - t) ** 3 * a + 3 * t * (1 - t) ** 2 * b + 3 * t**2 * (1 - t) * c + t**3 * d
                )
            else:
                points += given or points[:1]
        colours = {state.scolor} if stroke else set()
        colours |= {state.ncolor} if fill else set()
        self.marks.append(Mark(np.array(points), state.linewidth * MM * stroke, fill, colours))


def read_pdf(data):
    resources = PDFResourceManager()
    reader, pages = _Reader(resources), []
    for page in PDFPage.get_pages(BytesIO(data)):
        PDFPageInterpreter(resources, reader).process_page(page)
        width, height = page.mediabox[2:]
        letters = [
            (c.get_text(), shapely.box(c.x0 * MM, (height - c.y1) * MM, c.x1 * MM, (height - c.y0) * MM))
            for c in reader.get_result()
            if isinstance(c, LTChar)
        ]
        pages.append(Page((width * MM, height * MM), reader.marks, letters))
    return pages


def read_braille(data):
    """The pages, each label with its `text`."""
    pages = read_pdf(data)
    labels = list(itertools.chain.from_iterable(page.labels for page in pages))
    for label, text in zip(labels, louis("backTranslateString", [it.cells for it in labels]), strict=True):
        label.text = text.replace("\u2019", "'")
    return pages
