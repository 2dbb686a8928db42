"""What the teams and the planks are called.

A plank is named after the end that it is nearer, sandy or leafy. The name is the same for both teams,
so it never changes with the turn, and the picture and the printout can carry it.
"""

from collections.abc import Iterable

from voicegame.game_api import Lexicon, Line, Listing, Slot, line
from voicegame.games.gator.rules import ACROSS, NUMBERS, SAFE, SIDES, START, Side, other, plank_of

# Each team's call among the sounds, and its name among the phrases.
CALLS = {"monkeys": "monkey", "parrots": "parrot"}


def side(of: Side) -> Line:
    return line(f"side.{of}")


def mover(of: Side) -> Line:
    return line(f"mover.{of}")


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


def plank_list(of: Side, positions: Iterable[int]) -> Slot:
    """In the order in which this team crosses, with each end said once: "sandy two, three and safe"."""
    planks = [plank_of(of, position) for position in sorted(positions)]
    names: list[Slot] = [plank_name(plank) for plank in planks]
    for index, plank in enumerate(planks):
        before = planks[index - 1] if index else SAFE
        if plank == SAFE and len(planks) > 1:
            names[index] = line("spot.safe.short")
        elif SAFE not in (before, plank) and starter(before) == starter(plank):
            names[index] = NUMBERS[plank]
    return Listing(names)
