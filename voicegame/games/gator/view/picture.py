"""A position of Greedy Gator as a picture: monkeys cross to the right, and parrots to the left."""

from voicegame.game_api import Lexicon, Point, at, box, circle, path, star, stroke, svg, tag, text
from voicegame.games.gator.rules import ACROSS, NUMBERS, SAFE, SIDES, START, Side, State, plank_of, winner
from voicegame.games.gator.story.names import MOVER_KEYS, starter, written_ends

_INK, _WHITE, _GOLD = "#2b2013", "#fff", "#ffcf3f"
_BANK, _PLANK = 156, 76
_WIDTH, _HEIGHT = 2 * _BANK + 7 * _PLANK, 570
_TOP, _MIDDLE, _BOTTOM = 70, 250, 430
_LANES = {"monkeys": _MIDDLE - 105, "parrots": _MIDDLE + 105}
_BUSHES = [(10, 575, 62, "#2f8a4a"), (78, 590, 52, "#47a457"), (-6, 505, 30, "#47a457")]
# As on the box: each team's colour, which its end's rope has too, and a pale and a dark shade of it.
_COLOURS = {"monkeys": ("#f07c1a", "#fcdcb6", "#9c4608"), "parrots": ("#2470dc", "#c9defa", "#123f85")}
# Where one to five movers stand on a bank.
_HUDDLES = (
    [(0, 0)],
    [(-35, 0), (35, 0)],
    [(0, -42), (-35, 38), (35, 38)],
    [(-35, -42), (35, -42), (-35, 38), (35, 38)],
    [(-35, -80), (35, -80), (0, 0), (-35, 80), (35, 80)],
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
        at(70, 505, _coconuts()),
        at(_WIDTH - 70, 22, _bananas()),
        *(_plank(plank, ends) for plank in range(1, ACROSS)),
        *map(_ropes, SIDES),
        *(_sign(state, side) for side in SIDES),
        *(_mover(state, side, mover, lexicon) for side in SIDES for mover in range(len(state.movers(side)))),
        title="Greedy Gator",
    )


def _across(plank: int) -> float:
    banks = {START: _BANK / 2 - 4, ACROSS: _WIDTH - _BANK / 2 + 4}
    return banks.get(plank, _BANK + (plank - 0.5) * _PLANK)


def _river() -> str:
    shades = tag("stop", stop_color="#9fe0dc") + tag("stop", offset=1, stop_color="#4fb4cf")
    ripples = "".join(f"M{x} {y}q8 8 16 0q8 8 16 0" for x, y in ((406, 30), (170, 540), (610, 548)))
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
    fill, edge = ("#eee7d6", "#7d7156") if plank == SAFE else _COLOURS[starter(plank)][1:]
    height = _BOTTOM - _TOP
    board = box(-34, -height / 2, 68, height, rx=10, fill=fill, stroke=edge, stroke_width=3)
    ways = stroke("M-5 -114l10 9-10 9M5 96l-10 9 10 9", edge, 4, opacity=0.6)
    if plank == SAFE:
        mark = at(0, -12, star(22, fill=_GOLD, stroke=_INK, stroke_width=2.5)) + text(
            "safe", 0, 26, 23, fill=_INK
        )
    else:
        mark = text(ends[starter(plank)], 0, -30, 18, within=60, fill=_INK)
        mark += text(str(NUMBERS[plank]), 0, 12, 52, fill=_INK)
    return at(_across(plank), _MIDDLE, board, ways, mark)


def _ropes(side: Side) -> str:
    """From this team's bank to the middle."""
    bank = _BANK - 14 if side == "monkeys" else _WIDTH - _BANK + 14
    ropes = "".join(f"M{bank} {y}H{_WIDTH / 2}" for y in (_TOP + 14, _BOTTOM - 14))
    colour, _, dark = _COLOURS[side]
    return stroke(ropes, dark, 12) + stroke(ropes, colour, 8)


def _coconuts() -> str:
    eyes = circle(-5, -4, 2.2) + circle(4, -5, 2.2) + circle(0, 3, 2.2)
    nut = circle(0, 0, 17, fill="#5b3a1e", stroke=_WHITE, stroke_width=2) + tag("g", eyes, fill="#e3c79d")
    return at(0, -16, nut) + at(-18, 12, nut) + at(18, 12, nut)


def _bananas() -> str:
    banana = path("M-30 0q30 20 60-3q-3 28-30 28t-30-25z", fill=_GOLD, stroke="#8a5a00", stroke_width=2)
    return at(-8, 0, banana) + at(0, 14, banana) + at(8, 28, banana)


def _sign(state: State, side: Side) -> str:
    """Each side's name by its start, dark on its turn."""
    lit = side == (winner(state) or state.turn)
    x, words = (280, "Monkeys \u2192") if side == "monkeys" else (_WIDTH - 280, "\u2190 Parrots")
    back = box(-108, -23, 216, 46, rx=23, fill=_INK if lit else _WHITE, opacity=1 if lit else 0.85)
    return at(x, 34, back, text(words, 0, 0, 28, fill=_GOLD if lit else _INK))


def _mover(state: State, side: Side, mover: int, lexicon: Lexicon) -> str:
    movers = state.movers(side)
    sharing = [other for other, position in enumerate(movers) if position == movers[mover]]
    spot: Point = _HUDDLES[len(sharing) - 1][sharing.index(mover)]
    x, y = _across(plank_of(side, movers[mover])) + spot[0], _LANES[side] + spot[1]
    figure = _monkey() if side == "monkeys" else _parrot()
    name = box(-36, 24, 72, 22, rx=11, fill=_WHITE, stroke=_COLOURS[side][2], stroke_width=1.5)
    name += text(lexicon.names[MOVER_KEYS[side][mover]], 0, 35, 17, within=66, fill=_INK)
    return at(x, y, figure, name, scale=1.02 if len(sharing) == 1 else 0.92, data_piece=f"{side}-{mover}")


def _monkey() -> str:
    head = circle(-23, -5, 9) + circle(23, -5, 9) + circle(0, -4, 23)
    face = circle(-7, -8, 9) + circle(7, -8, 9) + tag("ellipse", cy=4, rx=15, ry=11)
    return (
        tag("g", head, stroke=_WHITE, stroke_width=6)
        + tag("g", head, fill=_COLOURS["monkeys"][0])
        + tag("g", face, circle(-25, -5, 4), circle(25, -5, 4), fill="#fbdcb4")
        + tag("g", circle(-7, -8, 2.6), circle(7, -8, 2.6), fill=_INK)
        + stroke("M-7 4q7 7 14 0", _INK, 2.2)
    )


def _parrot() -> str:
    body = "M-18 -16a16 16 0 0 1 22-15l10-7-2 11q6 7 4 17q8 14 4 26l10 20-22-10q-26 2-24-26z"
    beak = "M-14 -25q-18 0-16 21q5-7 16-5z"
    return (
        path(body + beak, stroke=_WHITE, stroke_width=6)
        + path(body, fill=_COLOURS["parrots"][0])
        + path("M2 -4q18-2 19 26q-22-4-19-26z", fill=_COLOURS["parrots"][2])
        + path(beak, fill=_GOLD, stroke="#8a5a00", stroke_width=2)
        + circle(-4, -20, 6.5, fill=_WHITE)
        + circle(-5, -20, 2.8, fill=_INK)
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
