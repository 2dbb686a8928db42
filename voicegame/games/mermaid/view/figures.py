"""Mermaid Island's figures for the close-up. Each mermaid keeps her hair from the board's picture."""

from voicegame.game_api import at, circle, path, star, stroke, tag
from voicegame.games.mermaid.board import BOARDS, WITCH
from voicegame.games.mermaid.settings import MERMAIDS

ISLAND, SHELL, WAND, BRIDGE = "island", "shell", "wand", "bridge"
_INK, _BLACK = "currentColor", "#000"
# The hair alone tells them apart, for a child who sees no colour: two buns, long, and curls.
_CURLS = ((-22, -9), (-25, -24), (-16, -36), (0, -39), (16, -36), (25, -24), (22, -9))
_HAIR = (
    ("red", circle(-24, -37, 13) + circle(24, -37, 13)),
    ("yellow", path("M-24 -22a24 26 0 0 1 48 0q0 15 11 26h-19v-12h-32v12h-19q11-11 11-26z")),
    ("cyan", "".join(circle(x, y, 10.5) for x, y in _CURLS)),
)


def _in(colour: str, *parts: str) -> str:
    return tag("g", *parts, data_colour=colour)


def _face(y: float) -> str:
    eyes = circle(-8, y - 4, 4, fill=_BLACK) + circle(8, y - 4, 4, fill=_BLACK)
    return eyes + stroke(f"M-8 {y + 7}q8 8 16 0", _BLACK, 3.5)


def _mermaid(colour: str, hair: str) -> str:
    tail = "M-9 -2h18q4 8 2 18q0 14 16 14q-3-14 3-21q7 6 7 15q7-3 13 1q-5 13-18 13q-12 12-26 9q-26-8-15-49z"
    return _in(colour, at(-4, 0, hair, circle(0, -19, 21), path(tail), _face(-19)))


def _waves(rows: int) -> str:
    tops = (30 * row - 15 * (rows - 1) for row in range(rows))
    return _in("cyan", *(stroke(f"M-42 {y}q14-18 28 0t28 0t28 0", _INK, 12) for y in tops))


def _arrow(turn: float) -> str:
    return _in("yellow", at(30, 0, stroke("M0 36V-36M-14 -20L0-38 14-20", _INK, 11), turn=turn))


_MERMAIDS = {key: _mermaid(*hair) for key, hair in zip(MERMAIDS, _HAIR, strict=True)}
_LEAVES = "M4-30q-26-18-44 8q22-10 44-8q-24 4-28 26q14-16 28-26q18 8 26 26q0-22-26-26q22-2 40 8q-14-28-40-8z"

FIGURES = {
    **_MERMAIDS,
    "mermaid-island": _MERMAIDS[MERMAIDS[1]],
    WITCH: _in(
        "purple",
        path("M-40 -8l24-8 18-34 15 34 23 8z", stroke=_INK, stroke_width=2),
        path("M-22 -3h44q6 16-2 30h-40q-8-14-2-30z"),
        stroke("M-17 24q-6 24-22 14M17 24q6 24 22 14M-6 24q0 16-8 21M6 24q0 16 8 21", _INK, 9),
        _face(10),
    ),
    "spin": _in(
        "orange",
        circle(0, 0, 42, fill="none", stroke=_INK, stroke_width=13),
        at(0, 0, path("M0 -32L17-6H6V22H-6V-6H-17Z"), circle(0, 20, 9), turn=40),
    ),
    WAND: _in("pink", stroke("M-36 42L8-10", _INK, 12), at(14, -16, star(36), turn=12)),
    BRIDGE: _in("pink", *(stroke(f"M-{r} 30v-8a{r} {r} 0 0 1 {2 * r} 0v8", _INK, 13) for r in (43, 21))),
    ISLAND: _in(
        "green",
        path("M-50 48q10-26 50-26t50 26z"),
        stroke("M-2 26q-4-30 6-56", _INK, 10),
        path(_LEAVES, stroke=_INK, stroke_width=7),
    ),
    SHELL: _in(
        "white",
        path("M-18 42L-46 4a17 17 0 0 1 12-27a19 19 0 0 1 34-11a19 19 0 0 1 34 11a17 17 0 0 1 12 27L18 42z"),
        stroke("M-10 30L-28 -14M0 28V-24M10 30L28 -14", _BLACK, 4),
    ),
    **{name: _waves(rows) for rows, name in enumerate(BOARDS, 1)},
    # For a chat. It has no emoji.
    "swing": _in(
        "yellow", stroke("M-44 -42H44M-22 -42V34M22 -42V34", _INK, 8), stroke("M-30 36H30", _INK, 16)
    ),
    "any swim": _waves(2),
    "bigger sea": at(-20, 0, _waves(3), scale=0.62) + _arrow(0),
    "smaller sea": at(-20, 0, _waves(1), scale=0.62) + _arrow(180),
}
