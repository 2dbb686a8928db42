"""Greedy Gator's figures for the close-up. Monkeys are warm colours and parrots cool ones, as on the box."""

from voicegame.game_api import at, box, circle, path, star, stroke, tag, text
from voicegame.games.gator.rules import LEVELS, NUMBERS, SIDES, Side
from voicegame.games.gator.story.names import MOVER_KEYS, starter

GATOR, SAFE_PLANK = "greedy-gator", "safe plank"
FRUIT: dict[Side, str] = {"monkeys": "banana", "parrots": "coconut"}
_INK, _BLACK = "currentColor", "#000"
_COLOURS = {
    "monkeys": ("orange", "yellow", "pink", "red", "white"),
    "parrots": ("blue", "green", "purple", "cyan", "white"),
}
# The hat alone tells teammates apart, for a child who sees no colour. Each stands on the origin.
_HATS = (
    "",
    path("M-19 2L0-30 19 2z"),
    path("M-24 3v-9h9v-23h30v23h9v9z"),
    path("M0 -10L-26-27V3L0-6 26 3V-27z") + circle(0, -7, 9),
    path("M-19 3L-25-27-10-14 0-30 10-14 25-27 19 3z"),
)


def _in(colour: str, *parts: str) -> str:
    return tag("g", *parts, data_colour=colour)


def _monkey(hat: str) -> str:
    head = circle(0, 14, 35) + circle(-37, 8, 13) + circle(37, 8, 13)
    holes = circle(-12, 5, 5.5) + circle(12, 5, 5.5) + circle(-39, 8, 5) + circle(39, 8, 5)
    return head + at(0, -20, hat) + tag("g", holes, fill=_BLACK) + stroke("M-16 24q16 16 32 0", _BLACK, 5)


def _parrot(hat: str) -> str:
    body = path("M-16 -4q-6 22-32 52q24-2 34-8q40 4 38-40z") + circle(4, -2, 22)
    beak = path("M28 -14q24 2 18 32q-6-12-18-10q4-11 0-22z")
    marks = circle(11, -6, 5, fill=_BLACK) + stroke("M6 16q0 14-18 16", _BLACK, 4)
    return body + beak + at(4, -21, hat, scale=0.9) + marks


def _jump(height: float, half: float) -> str:
    arc = stroke(f"M-{half} 40C-{half} {-height} {half} {-height} {half} 18", _INK, 13)
    return arc + path(f"M{half - 17} 18h34l-17 28z")


def _plank(colour: str, mark: str) -> str:
    return _in(colour, box(-30, -48, 60, 96, rx=8), mark)


_SPLASH = _in("cyan", stroke("M-42 38q10.5-14 21 0t21 0t21 0t21 0", _INK, 10))
_FLAG = stroke("M-30 44V-44", _INK, 10) + path("M-30 -46L44-20-30 8z")
_BANANA = path("M-46 -24l8-8q22 44 84 22q-8 46-48 44t-44-58z")
_COCONUT = path("M-46 -16a46 20 0 0 1 92 0a46 54 0 0 1-92 0z") + tag(
    "ellipse", cy=-16, rx=34, ry=11, fill=_BLACK
)
_FRUIT = {"monkeys": _in("yellow", _BANANA), "parrots": _in("orange", _COCONUT)}
_GATOR = (
    path("M-50 30V-8q2-24 20-24q14 0 18 16L40-26q12 2 8 14L-10 10 46 18q6 14-8 16z")
    + path("M4 2l10 10 4-14 10 9 4-14 9 8 3-12z")
    + circle(-30, -16, 6, fill=_BLACK)
)
_MOVERS = {
    key: _in(colour, (_monkey if side == "monkeys" else _parrot)(hat))
    for side in SIDES
    for key, colour, hat in zip(MOVER_KEYS[side], _COLOURS[side], _HATS, strict=True)
}

FIGURES = {
    **_MOVERS,
    **{f"splash {key}": at(0, -13, drawn, scale=0.74, turn=15) + _SPLASH for key, drawn in _MOVERS.items()},
    **{
        f"home {key}": at(-14, 14, _MOVERS[key], scale=0.72) + at(30, -30, _FRUIT[side], scale=0.42)
        for side in SIDES
        for key in MOVER_KEYS[side]
    },
    **{side: _MOVERS[MOVER_KEYS[side][0]] for side in SIDES},
    **{
        f"plank {plank}": _plank(_COLOURS[starter(plank)][0], text(str(number), 0, 0, 72, fill=_BLACK))
        for plank, number in NUMBERS.items()
    },
    **{
        f"level {level}": _in(
            "yellow", *(box(34 * n - 48, 18 - 30 * n, 28, 28 + 30 * n) for n in range(level))
        )
        for level in LEVELS
    },
    "next level": _in("yellow", path("M-48 46V16h32v-30h32v-30h32v90z")),
    **dict.fromkeys((GATOR, "any roll"), _in("green", _GATOR)),
    SAFE_PLANK: _plank("white", star(26, fill=_BLACK)),
    **{FRUIT[side]: _FRUIT[side] for side in SIDES},
    "big jump": _in("red", _jump(68, 33)),
    "little jump": _in("white", _jump(14, 20)),
    "plan.home": _in("white", _FLAG),
    "missed": _in("red", circle(0, 0, 40, fill="none", stroke=_INK, stroke_width=14)),
    "two planks": _in("white", box(-44, -44, 38, 88, rx=8), box(6, -44, 38, 88, rx=8)),
}
