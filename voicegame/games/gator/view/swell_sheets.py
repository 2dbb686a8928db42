"""Greedy Gator for swell paper: the shapes of the ordinary form, with braille in place of print."""

from voicegame.game_api import Field, Figure, Key, Lexicon, figure, swell, swell_spinner
from voicegame.game_api import drawing as draw
from voicegame.games.gator.aim import read_wobble
from voicegame.games.gator.rules import ACROSS, NUMBERS, SAFE, SIDES, Side
from voicegame.games.gator.story.names import MOVER_KEYS, starter, written_ends
from voicegame.games.gator.view import shapes
from voicegame.games.gator.view.shapes import BANK, PLANK

_MIDDLE = draw.SHEET_WIDTH / 2
_STAR = draw.star_outline(12)


def swell_sheets(lexicon: Lexicon) -> list[str]:
    ends, key = written_ends(lexicon), Key()
    sheets = [
        *swell.strip("Board", 2, _board(ends, key)),
        *_pieces(lexicon),
        swell_spinner("Easy spinner", _lucky_fields(ends), key),
        swell_spinner("Aiming spinner", _aiming_fields(ends), key),
    ]
    symbols = [
        *((_small(side), f"{side}, {ends[side]} end") for side in SIDES),
        (swell.shape(_STAR, 0.7), "safe plank"),
        (_symbol(shapes.TARGET), "your plank flips"),
        (_symbol(shapes.MISS), "missed"),
    ]
    return [*key.sheets("Greedy Gator", symbols), *sheets]


def _symbol(outline: str) -> Figure:
    return swell.shape(outline, 0.65)


def _small(side: Side) -> Figure:
    return swell.shape(shapes.MOVERS[side], 0.55)


def _board(ends: dict[Side, str], key: Key) -> Figure:
    planks = (_plank(n, ends, key).moved(_MIDDLE, BANK + (n - 0.5) * PLANK) for n in range(1, ACROSS))
    far_bank = _bank("parrots", "bananas").moved(0, BANK + (ACROSS - 1) * PLANK)
    return _bank("monkeys", "coconuts") + figure.joined(planks) + far_bank


def _bank(side: Side, fruit: str) -> Figure:
    inside = swell.shape(shapes.MOVERS[side], 0.9).moved(-68, 0) + swell.label(f"{side.title()} start", fruit)
    return swell.shape(shapes.BANK_EDGES) + inside.moved(_MIDDLE, BANK / 2)


def _plank(plank: int, ends: dict[Side, str], key: Key) -> Figure:
    if plank == SAFE:
        return swell.shape(shapes.SAFE_PLANK) + swell.shape(_STAR).moved(-36, 1) + swell.label("safe")
    side, number = starter(plank), NUMBERS[plank]
    return (
        swell.shape(shapes.PLAIN_PLANK)
        + _small(side).moved(-68, 0)
        + swell.label(*key.lines(f"{ends[side]} {number}", [94])).moved(-5, 0)
        + swell.counters(number, 3).moved(63, 0)
    )


def _pieces(lexicon: Lexicon) -> list[str]:
    teams = (
        [swell.named(swell.shape(shapes.MOVERS[side]), lexicon.names[mover]) for mover in MOVER_KEYS[side]]
        for side in SIDES
    )
    return swell.flowed("Pieces", [row for team in teams for row in swell.side_by_side(team)])


def _lucky_fields(ends: dict[Side, str]) -> list[Field]:
    planks = [
        Field(2, f"{ends[side]} {n}", figure.stacked([_small(side), swell.counters(n, 2)], swell.GAP))
        for n in (1, 2, 3)
        for side in SIDES
    ]
    return [*planks, Field(1, "missed", _symbol(shapes.MISS))]


def _aiming_fields(ends: dict[Side, str]) -> list[Field]:
    """The same chances as a roll in the spoken game."""
    symbols = {0: _symbol(shapes.TARGET), -1: _small("monkeys"), 1: _small("parrots")}
    names = {0: "your plank", -1: f"next towards {ends['monkeys']}", 1: f"next towards {ends['parrots']}"}
    return [
        Field(
            percent,
            " and ".join(names[offset] for offset in offsets) or "missed",
            figure.stacked([symbols[offset] for offset in offsets] or [_symbol(shapes.MISS)], swell.GAP),
        )
        for offsets, percent in read_wobble()
    ]
