"""Sheets as a vector PDF at true size. It reads only the black and white SVG that `drawing` writes."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from io import BytesIO
from xml.etree.ElementTree import Element, fromstring

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from voicegame.engine.drawing import SHEET_HEIGHT, SHEET_WIDTH
from voicegame.engine.printing.figure import segments
from voicegame.errors import UserError

# As wide as A4 and as tall as Letter, so that "fit to page" leaves it at full size on both.
_PAGE = A4[0], LETTER[1]
_SVG_DEFAULTS = {"fill": "#000", "stroke": "none", "stroke-width": "1", "stroke-dasharray": ""}
_ROUND = 1
# As greys, since a printer may mix an RGB black from its colours, and only black toner swells.
_GREYS = {"#000": 0, "#fff": 1}

Style = Mapping[str, str]


def as_pdf(title: str, sheets: Sequence[str]) -> bytes:
    """Raises UserError for words that the font cannot show."""
    file = BytesIO()
    canvas = Canvas(file, pagesize=_PAGE, lang="en", invariant=True)
    canvas.setTitle(title)
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", "Simplex")
    for number, sheet in enumerate(map(fromstring, sheets)):
        canvas.bookmarkPage(str(number))
        canvas.addOutlineEntry(sheet.findtext("{*}title") or title, str(number))
        # Millimetres from the sheet's top left corner.
        canvas.translate((_PAGE[0] - SHEET_WIDTH * mm) / 2, (_PAGE[1] + SHEET_HEIGHT * mm) / 2)
        canvas.scale(mm, -mm)
        canvas.setLineCap(_ROUND)
        canvas.setLineJoin(_ROUND)
        for part in sheet:
            _draw(canvas, part, _SVG_DEFAULTS)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _draw(canvas: Canvas, element: Element, inherited: Style) -> None:
    kind = element.tag.rpartition("}")[2]
    style = {name: element.get(name, value) for name, value in inherited.items()}
    canvas.saveState()
    for verb, numbers in re.findall(r"(\w+)\((.*?)\)", element.get("transform", "")):
        first, *rest = map(float, numbers.split())
        if verb == "translate":
            canvas.translate(first, *rest)
        elif verb == "scale":
            canvas.scale(first, first)
        else:
            canvas.rotate(first)
    if kind == "svg":
        _open_window(canvas, element)
    if kind in ("svg", "g"):
        for part in element:
            _draw(canvas, part, style)
    elif kind == "text":
        _write(canvas, element, style)
    elif kind != "title":
        _paint(canvas, _outline(canvas, kind, element), style)
    canvas.restoreState()


def _open_window(canvas: Canvas, element: Element) -> None:
    left, top, width, height = map(float, element.attrib["viewBox"].split())
    x, y = _numbers(element, "x y")
    canvas.translate(x - left, y - top)
    window = canvas.beginPath()
    window.rect(left, top, width, height)
    canvas.clipPath(window, stroke=0)


def _outline(canvas: Canvas, kind: str, element: Element) -> PDFPathObject:
    path = canvas.beginPath()
    if kind == "circle":
        path.circle(*_numbers(element, "cx cy r"))
        path.close()
    elif kind == "rect":
        path.roundRect(*_numbers(element, "x y width height rx"))
    elif kind == "path":
        for verb, points in segments(element.attrib["d"]):
            getattr(path, verb.removesuffix("Path"))(*(number for point in points for number in point))
    else:
        raise ValueError(f"a sheet cannot hold a <{kind}>")
    return path


def _paint(canvas: Canvas, path: PDFPathObject, style: Style) -> None:
    filled, stroked = style["fill"] != "none", style["stroke"] != "none"
    if filled:
        canvas.setFillGray(_GREYS[style["fill"]])
    if stroked:
        canvas.setStrokeGray(_GREYS[style["stroke"]])
        canvas.setLineWidth(float(style["stroke-width"]))
        canvas.setDash([float(length) for length in style["stroke-dasharray"].split()])
    canvas.drawPath(path, stroke=stroked, fill=filled)


def _write(canvas: Canvas, element: Element, style: Style) -> None:
    words = unicodedata.normalize("NFC", element.text or "")
    font = _font(is_bold=int(element.get("font-weight", 400)) > 400)
    if lacking := [character for character in words if not font.face.charToGlyph.get(ord(character))]:
        raise UserError(
            f"{words!r} cannot go into a PDF, whose font has no {lacking[0]!r}. It has Latin, Greek and "
            "Cyrillic letters. Name a .html file with --out, and print that from a browser."
        )
    x, y, size = _numbers(element, "x y font-size")
    canvas.setFillGray(_GREYS[style["fill"]])
    canvas.translate(x, y)
    canvas.scale(1, -1)
    canvas.setFont(font.fontName, size)
    canvas.drawCentredString(0, 0, words)


@cache
def _font(*, is_bold: bool) -> TTFont:
    name = "SourceSansPro-Bold" if is_bold else "SourceSansPro-Regular"
    font = TTFont(
        name, BytesIO(files("font_source_sans_pro").joinpath("files").joinpath(f"{name}.ttf").read_bytes())
    )
    pdfmetrics.registerFont(font)
    return font


def _numbers(element: Element, names: str) -> list[float]:
    return [float(element.get(name, 0)) for name in names.split()]
