"""Greedy Gator to print and feel. Monkeys are round with ears, and parrots are pointed."""

from voicegame.game_api import Lexicon, Wedge, at, caption, dots, path, spinner, star, traced
from voicegame.game_api import drawing as draw
from voicegame.games.gator.aim import read_wobble
from voicegame.games.gator.rules import ACROSS, MOVERS, NUMBERS, SAFE, SIDES, Side
from voicegame.games.gator.story.names import MOVER_KEYS, starter, written_ends
from voicegame.games.gator.view import shapes
from voicegame.games.gator.view.shapes import BANK, PLANK
from voicegame.games.gator.view.swell_sheets import swell_sheets

_WIDE = draw.SHEET_WIDTH
_SHAPES = {side: path(outline) for side, outline in shapes.MOVERS.items()}
_MISS = path(shapes.MISS, stroke_width=3.5)
_TARGET = path(shapes.TARGET, fill="#000")


def printout(lexicon: Lexicon, *, swell: bool = False) -> list[str]:
    if swell:
        return swell_sheets(lexicon)
    ends = written_ends(lexicon)
    return [*_board(ends), _pieces(lexicon), _lucky_spinner(ends), _aiming_spinner()]


def _board(ends: dict[Side, str]) -> list[str]:
    far = BANK + 7 * PLANK
    return draw.strip(
        "Greedy Gator",
        2,
        traced(
            _bank("monkeys", "Parrots", "coconuts"),
            *(at(_WIDE / 2, BANK + (plank - 0.5) * PLANK, _plank(plank, ends)) for plank in range(1, ACROSS)),
            at(0, far, _bank("parrots", "Monkeys", "bananas")),
        ),
    )


def _bank(side: Side, arriving: str, fruit: str) -> str:
    words = caption(f"{side.title()} start", 0, 12, 7.5) + caption(
        f"{arriving} finish at the {fruit}", 0, 20.5, 4.5
    )
    return path(shapes.BANK_EDGES) + at(_WIDE / 2, BANK / 2 + 1, at(0, -9, _SHAPES[side], scale=0.9), words)


def _plank(plank: int, ends: dict[Side, str]) -> str:
    outline = path(shapes.SAFE_PLANK if plank == SAFE else shapes.PLAIN_PLANK)
    if plank == SAFE:
        return outline + at(-14, 1, star(12)) + caption("Safe", 15, 0, 9)
    # The shape says whose number this is: the side that starts at the nearer end.
    side, number = starter(plank), NUMBERS[plank]
    return (
        outline
        + at(-68, 0, _SHAPES[side], scale=0.55, stroke_width=3.5)
        + caption(ends[side].title(), -28, 0, 14, within=52)
        + caption(str(number), 14, 0, 24)
        + at(48, 0, dots(number, 3.2))
    )


def _pieces(lexicon: Lexicon) -> str:
    def piece(side: Side, mover: int) -> str:
        return _SHAPES[side] + caption(lexicon.names[MOVER_KEYS[side][mover]], 0, 21, 5, within=35)

    most = max(MOVERS.values())
    rows = [
        at(0, 46 + 62 * row, caption(side.title(), _WIDE / 2, -12, 7))
        + "".join(at(18.6 + 37.2 * i, 60 + 62 * row, piece(side, i)) for i in range(most))
        for row, side in enumerate(SIDES)
    ]
    return draw.sheet(
        "The pieces",
        "Stick them on card or bottle tops and cut them out. Sticky tack keeps them in place.",
        traced(*rows),
        caption(
            f"Use the first {MOVERS[1]} of each at levels 1 and 2, and all {most} at level 3.",
            _WIDE / 2,
            160,
            4.5,
        ),
    )


def _lucky_spinner(ends: dict[Side, str]) -> str:
    def mark(side: Side, number: int) -> str:
        return at(0, -7, _SHAPES[side], scale=0.75) + at(0, 12, dots(number, 3))

    planks = [Wedge(2, [mark(side, n)]) for n in (1, 2, 3) for side in SIDES]
    return spinner(
        "The easy spinner: luck picks the plank",
        [*planks, Wedge(1, [_MISS])],
        [
            "Spin in place of rolling the gator, and tell the game what came up.",
            f"Round with two dots is \u201c{ends['monkeys']} two\u201d.",
            f"Pointed with one is \u201c{ends['parrots']} one\u201d. The cross is \u201cmissed\u201d.",
        ],
    )


def _aiming_spinner() -> str:
    """The same chances as a roll in the spoken game."""
    marks = {0: _TARGET, -1: _SHAPES["monkeys"], 1: _SHAPES["parrots"]}

    return spinner(
        "The aiming spinner: choose a plank, then spin",
        [
            Wedge(percent, [marks[o] for o in reversed(offsets)] or [_MISS])
            for offsets, percent in read_wobble()
        ],
        [
            "Square: your plank flips. Round: the next one towards the monkeys' start.",
            "Pointed: the next one towards the parrots' start. Two shapes: \u201ctwo planks\u201d.",
            "Cross: \u201cmissed\u201d. The safe plank and the banks never flip. Tell the game what did.",
        ],
    )
