"""What the teams, the movers and the planks are called.

A plank is named after the rope at the end that it is nearer, orange or blue, as on the box. The name is
the same for both teams, so the picture and the printout can carry it.
"""

from collections.abc import Iterable

from voicegame.game_api import Lexicon, Line, Listing, Slot, line
from voicegame.games.gator.rules import ACROSS, NUMBERS, SAFE, SIDES, START, Side, other, plank_of

# By index. Each is the key of a name, a phrase, a topic and a sound.
MOVER_KEYS: dict[Side, tuple[str, ...]] = {
    "monkeys": ("momo", "ziggy", "banjo", "noodle", "marmalade"),
    "parrots": ("polly", "captain", "feather", "sunshine", "rainbow"),
}
# By position.
_STAGES = ("start", "early", "early", "near", "safe", "past", "late", "late", "home")


def who(of: Side, mover: int) -> Line:
    return line(f"called.{MOVER_KEYS[of][mover]}")


def listed(of: Side, movers: Iterable[int]) -> Listing:
    return Listing([who(of, mover) for mover in sorted(movers)])


def stage(position: int) -> str:
    """How near to home, as the last part of a line's key."""
    return _STAGES[position]


def side(of: Side) -> Line:
    return line(f"side.{of}")


def mover(of: Side) -> Line:
    return line(f"mover.{of}")


def hops(count: int) -> Line:
    return line("hops", count=count)


def end(of: Side) -> Line:
    """The end at which this team starts."""
    return line(f"end.{of}")


def written_ends(lexicon: Lexicon) -> dict[Side, str]:
    """For the picture and the printout."""
    return {of: lexicon.wordings(end(of).key)[0] for of in SIDES}


def team_slots(of: Side) -> dict[str, Slot]:
    return {"side": side(of), "mover": mover(of), "fruit": line(f"fruit.{of}"), "rival": mover(other(of))}


def starter(plank: int) -> Side:
    """The team that starts at the end which this plank is nearer."""
    return "monkeys" if plank < SAFE else "parrots"


def plank_name(plank: int) -> Line:
    if plank == SAFE:
        return line("spot.safe")
    return line("spot.plank", end=end(starter(plank)), number=NUMBERS[plank])


def spot(of: Side, position: int) -> Line:
    banks = {START: "spot.start", ACROSS: "spot.across"}
    return line(banks[position]) if position in banks else plank_name(plank_of(of, position))
