"""A position of Greedy Gator as a picture: monkeys cross to the right, and parrots to the left."""

from voicegame.game_api import Lexicon, Point, at, box, circle, path, star, stroke, svg, tag, text
from voicegame.games.gator.rules import ACROSS, NUMBERS, SAFE, SIDES, START, Side, State, plank_of, winner
from voicegame.games.gator.story.names import starter, written_ends

_INK, _WHITE, _GOLD = "#2b2013", "#fff", "#ffcf3f"
_BANK, _PLANK = 156, 76
_WIDTH, _HEIGHT = 2 * _BANK + 7 * _PLANK, 570
_TOP, _MIDDLE, _BOTTOM = 70, 250, 430
_LANES = {"monkeys": _MIDDLE - 105, "parrots": _MIDDLE + 105}
_BUSHES = [(10, 575, 62, "#2f8a4a"), (78, 590, 52, "#47a457"), (-6, 505, 30, "#47a457")]
# The fill and the edge of the planks at each team's end.
_WOODS = {"monkeys": ("#f3cf94", "#a4692c"), "parrots": ("#b9dd8b", "#4c7a2a")}
# Where one to five movers stand on a bank.
_HUDDLES = (
    [(0, 0)],
    [(-31, 0), (31, 0)],
    [(0, -36), (-31, 30), (31, 30)],
    [(-31, -36), (31, -36), (-31, 34), (31, 34)],
    [(-36, -50), (36, -50), (0, 0), (-36, 50), (36, 50)],
)


def picture(state: State, lexicon: Lexicon) -> str:
    ends = written_ends(lexicon)
    return svg(
        _WIDTH,
        _HEIGHT,
        _river(),
        at(_WIDTH / 2 + 10, 512, _gator()),
        _bank("#f6e3ac", []),
        tag("g", _bank("#bfe58f", _BUSHES), transform=f"matrix(-1 0 0 1 {_WIDTH} 0)"),
        stroke(f"M{_BANK - 10} {_TOP + 18}H{_WIDTH - _BANK + 10}m0 324H{_BANK - 10}", "#6b4420", 7),
        *(_plank(plank, ends) for plank in range(1, ACROSS)),
        *(_sign(state, side) for side in SIDES),
        *(_mover(state, side, mover) for side in SIDES for mover in range(len(state.movers(side)))),
        title="Greedy Gator",
    )


def _across(plank: int) -> float:
    banks = {START: _BANK / 2 - 4, ACROSS: _WIDTH - _BANK / 2 + 4}
    return banks.get(plank, _BANK + (plank - 0.5) * _PLANK)


def _river() -> str:
    shades = tag("stop", stop_color="#9fe0dc") + tag("stop", offset=1, stop_color="#4fb4cf")
    ripples = "".join(
        f"M{x} {y}q8 8 16 0q8 8 16 0" for x, y in ((440, 24), (560, 42), (170, 540), (610, 548))
    )
    return (
        tag("linearGradient", shades, id="river", x2=0, y2=1)
        + box(0, 0, _WIDTH, _HEIGHT, fill="url(#river)")
        + stroke(ripples, _WHITE, 3, opacity=0.6)
    )


def _bank(ground: str, bushes: list[tuple[int, int, int, str]]) -> str:
    shore = f"M-9 -9H{_BANK - 16}q22 70 10 150t0 160t2 140t-22 140H-9z"
    return path(shore, fill=ground, stroke="#f3e2a9", stroke_width=12) + "".join(
        circle(x, y, radius, fill=green) for x, y, radius, green in bushes
    )


def _plank(plank: int, ends: dict[Side, str]) -> str:
    fill, edge = ("#dfe9ee", "#66808f") if plank == SAFE else _WOODS[starter(plank)]
    height = _BOTTOM - _TOP
    board = box(-34, -height / 2, 68, height, rx=10, fill=fill, stroke=edge, stroke_width=3)
    nails = "".join(circle(x, y, 3, fill=edge) for x in (-18, 18) for y in (-162, 162))
    ways = stroke("M-5 -114l10 9-10 9M5 96l-10 9 10 9", edge, 4, opacity=0.6)
    if plank == SAFE:
        mark = at(0, -12, star(22, fill=_GOLD, stroke=_INK, stroke_width=2.5)) + text(
            "safe", 0, 26, 23, fill=_INK
        )
    else:
        mark = text(ends[starter(plank)], 0, -30, 18, within=60, fill=_INK)
        mark += text(str(NUMBERS[plank]), 0, 12, 52, fill=_INK)
    return at(_across(plank), _MIDDLE, board, nails, ways, mark)


def _sign(state: State, side: Side) -> str:
    """Each side's name by its start, dark on its turn."""
    lit = side == (winner(state) or state.turn)
    x, y, words = (130, 34, "Monkeys \u2192") if side == "monkeys" else (_WIDTH - 130, 466, "\u2190 Parrots")
    back = box(-108, -23, 216, 46, rx=23, fill=_INK if lit else _WHITE, opacity=1 if lit else 0.85)
    return at(x, y, back, text(words, 0, 0, 28, fill=_GOLD if lit else _INK))


def _mover(state: State, side: Side, mover: int) -> str:
    movers = state.movers(side)
    sharing = [other for other, position in enumerate(movers) if position == movers[mover]]
    spot: Point = _HUDDLES[len(sharing) - 1][sharing.index(mover)]
    x, y = _across(plank_of(side, movers[mover])) + spot[0], _LANES[side] + spot[1]
    figure = _monkey() if side == "monkeys" else _parrot()
    return at(x, y, figure, scale=1.1 if len(sharing) == 1 else 0.9, data_piece=f"{side}-{mover}")


def _monkey() -> str:
    head = circle(-23, -5, 9) + circle(23, -5, 9) + circle(0, -4, 23)
    face = circle(-7, -8, 9) + circle(7, -8, 9) + tag("ellipse", cy=4, rx=15, ry=11)
    return (
        tag("g", head, stroke=_WHITE, stroke_width=6)
        + tag("g", head, fill="#7a4420")
        + tag("g", face, circle(-25, -5, 4), circle(25, -5, 4), fill="#fbdcb4")
        + tag("g", circle(-7, -8, 2.6), circle(7, -8, 2.6), fill=_INK)
        + stroke("M-7 4q7 7 14 0", _INK, 2.2)
        + path("M-22 16q22 14 44-2q-2 20-22 20t-22-18z", fill=_GOLD, stroke="#8a5a00", stroke_width=2)
    )


def _parrot() -> str:
    body = "M-18 -16a16 16 0 0 1 22-15l10-7-2 11q6 7 4 17q8 14 4 26l10 20-22-10q-26 2-24-26z"
    beak = "M-14 -25q-18 0-16 21q5-7 16-5z"
    return (
        path(body + beak, stroke=_WHITE, stroke_width=6)
        + path(body, fill="#dc3229")
        + path("M2 -4q18-2 19 26q-22-4-19-26z", fill="#2456c7")
        + path(beak, fill=_GOLD, stroke="#8a5a00", stroke_width=2)
        + circle(-4, -20, 6.5, fill=_WHITE)
        + circle(-5, -20, 2.8, fill=_INK)
        + circle(-12, 22, 11, fill="#5b3a1e", stroke=_WHITE, stroke_width=2)
        + tag("g", circle(-15, 19, 1.6), circle(-9, 19, 1.6), circle(-12, 24, 1.6), fill="#e3c79d")
    )


def _gator() -> str:
    green, dark = "#3f9b45", "#23672f"
    back = "M-30 22q10-40 60-38l10-13 12 14 14-11 9 15 16-8 6 16q30 8 62-12q-6 32-40 37z"
    head = "M-170 22q-12-32 12-34q6-12 18 0h52q2-30 22-28q12 0 16 12q22-8 26 18q14 10 12 32z"
    teeth = "M-152 7l6 10 6-10 6 10 6-10 6 10 6-10 6 10 6-10z"
    return (
        tag("g", path(back), path(head), fill=green, stroke=dark, stroke_width=3)
        + path(teeth, fill=_WHITE)
        + stroke("M-168 6h76q16 0 22-9", dark, 3)
        + circle(-68, -23, 10, fill=_WHITE)
        + circle(-70, -26, 4.5, fill=_INK)
        + circle(-149, -9, 2.5, fill=dark)
        + stroke("M-190 22" + "q12 9 24 0" * 15, "#e2f6f7", 5)
    )
