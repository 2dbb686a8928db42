"""Writing SVG, for the pictures on the parent's page and for the sheets to print."""

import math
import re
import unicodedata
from collections.abc import Sequence
from html import escape

Point = tuple[float, float]

# In millimetres: what A4 and Letter have in common, less a margin that any printer leaves.
SHEET_WIDTH, SHEET_HEIGHT = 186, 250
# Where the drawing begins under a sheet's heading.
SHEET_TOP = 18
# A line that a bead of glue or a piece of string can follow.
TRACE = 2.5
# A spinner's arrow, which turns round (0, 0).
POINTER = "M-34 -7H14V-13L40 0 14 13V7H-34Z"

_FONT = "ui-rounded, 'Segoe UI', system-ui, sans-serif"
_NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def _escaped(words: str) -> str:
    return escape(_NOT_XML.sub(" ", words))


def tag(name: str, *inside: str, **attributes: str | float) -> str:
    """`inside` is markup: words go through `text`. An attribute's underscores become hyphens."""
    written = "".join(
        f' {key.replace("_", "-")}="{_escaped(value) if isinstance(value, str) else round(value, 2)}"'
        for key, value in attributes.items()
    )
    return f"<{name}{written}>{''.join(inside)}</{name}>"


def svg(width: float, height: float, *inside: str, title: str) -> str:
    return tag(
        "svg",
        tag("title", _escaped(title)),
        *inside,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width:g} {height:g}",
        font_family=_FONT,
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def ems(words: str) -> float:
    """The font is the reader's, so this width is a generous guess."""
    return sum(1.1 if c in "MWmw@" or unicodedata.east_asian_width(c) in "WF" else 0.64 for c in words)


def text(
    words: str, x: float, y: float, size: float, *, within: float = math.inf, **style: str | float
) -> str:
    """Bold words centred on a point, made smaller if they would be wider than `within`."""
    size = min(size, within / max(ems(words), 1))
    style = {"text_anchor": "middle", "font_weight": 700, "stroke": "none", **style}
    return tag("text", _escaped(words), x=x, y=y + 0.35 * size, font_size=size, **style)


def at(x: float, y: float, *inside: str, scale: float = 1, turn: float = 0, **style: str | float) -> str:
    transform = f"translate({x:.1f} {y:.1f}) scale({scale:.3g})" + (f" rotate({turn:.1f})" if turn else "")
    return tag("g", *inside, transform=transform, **style)


def path(outline: str, **style: str | float) -> str:
    return tag("path", d=outline, **style)


def stroke(outline: str, colour: str, width: float, **style: str | float) -> str:
    return path(outline, fill="none", stroke=colour, stroke_width=width, **style)


def circle(x: float, y: float, radius: float, **style: str | float) -> str:
    return tag("circle", cx=x, cy=y, r=radius, **style)


def box(x: float, y: float, width: float, height: float, **style: str | float) -> str:
    return tag("rect", x=x, y=y, width=width, height=height, **style)


def around(radius: float, share: float) -> Point:
    """The point so far round a circle, clockwise from the top."""
    return radius * math.sin(math.tau * share), -radius * math.cos(math.tau * share)


def through(points: Sequence[Point]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def ring(radius: float) -> str:
    return f"M0 {-radius}a{radius} {radius} 0 0 1 0 {2 * radius}a{radius} {radius} 0 0 1 0 {-2 * radius}Z"


def star_outline(radius: float, inner: float = 0.5) -> str:
    return through([around(radius * (inner if i % 2 else 1), i / 10) for i in range(10)]) + "Z"


def star(radius: float, inner: float = 0.5, **style: str | float) -> str:
    return path(star_outline(radius, inner), **style)


def dots(count: int, radius: float) -> str:
    """A row of dots to count by touch."""
    return "".join(
        circle((2 * i + 1 - count) * 1.5 * radius, 0, radius, fill="#000", stroke="none")
        for i in range(count)
    )


def traced(*inside: str) -> str:
    return tag("g", *inside, fill="#fff", stroke="#000", stroke_width=TRACE)


def caption(words: str, x: float, y: float, size: float, within: float = SHEET_WIDTH) -> str:
    """Print on a sheet."""
    return text(words, x, y, size, within=within, fill="#000")


def sheet(heading: str, advice: str, *inside: str) -> str:
    middle = SHEET_WIDTH / 2
    top = caption(heading, middle, 4, 6.5) + text(advice, middle, 12, 4, font_weight=400)
    return svg(SHEET_WIDTH, SHEET_HEIGHT, top, *inside, title=heading)


def strip(heading: str, sheets: int, *inside: str) -> list[str]:
    """One long drawing, cut into sheets that are taped one below the other."""
    height = SHEET_HEIGHT - SHEET_TOP
    cut = []
    for index in range(sheets):
        window = f"0 {index * height} {SHEET_WIDTH} {height}"
        part = tag("svg", *inside, y=SHEET_TOP, width=SHEET_WIDTH, height=height, viewBox=window)
        seams = [SHEET_TOP] * (index > 0) + [SHEET_HEIGHT - 0.2] * (index < sheets - 1)
        marks = [stroke(f"M0 {y}H{SHEET_WIDTH}", "#000", 0.3, stroke_dasharray="2 2") for y in seams]
        if index:
            advice = f"Cut along the top dashes, and tape this sheet to the dashes of sheet {index}."
        else:
            advice = "Trace the thick lines with glue or string, and let them dry."
        count = f", {index + 1} of {sheets}" if sheets > 1 else ""
        cut.append(sheet(heading + count, advice, part, *marks))
    return cut


def printable(title: str, sheets: Sequence[str], advice: str = "Card is best.") -> str:
    """One HTML file that needs nothing else, and prints a sheet to a page."""
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{_escaped(title)}</title>
<style>
@page {{ margin: 11mm; }}
body {{ margin: 0; font-family: {_FONT}; }}
main > svg {{ display: block; width: {SHEET_WIDTH}mm; height: {SHEET_HEIGHT}mm; margin: auto; }}
main > svg + svg {{ break-before: page; }}
@media print {{ header {{ display: none; }} }}
@media screen {{
  body {{ background: #e8e6e0; }}
  header {{ text-align: center; }}
  main > svg {{ margin: 8mm auto; padding: 12mm; background: #fff; }}
}}
</style>
<header>
<h1>{_escaped(title)}</h1>
<p>Print all {len(sheets)} sheets on A4 or Letter, upright, one-sided and at full size. {_escaped(advice)}</p>
</header>
<main>
{"".join(sheets)}
</main>
</html>
"""
