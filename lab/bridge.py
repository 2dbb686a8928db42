"""What a listener can tell of Greedy Gator's bridge from the words alone."""

import re

from voicegame.dialogue.types.cues import Say
from voicegame.dialogue.types.events import Event

# From the monkeys' start.
PLANKS = ("sandy one", "sandy two", "sandy three", "safe", "leafy three", "leafy two", "leafy one")
# A change in one of these does not make a line new.
NAMES = (
    *PLANKS,
    *("the safe plank", "banana", "coconut"),
    *(
        f"{before}{mover}{plural}"
        for before in ("", "a ", "the ", "your ", "this ", "two ", "three ")
        for mover in ("monkey", "parrot")
        for plural in ("", "s")
    ),
)
_SPOT = re.compile(r"\b(?:(sandy|leafy) )?(one|two|three)\b|\b(safe|start|home|far bank)")


def spots_named(sentence):
    """An end holds for the numbers after it, as in "sandy one, two and three"."""
    end = None
    for named_end, number, other in _SPOT.findall(sentence.lower()):
        end = named_end or (None if other else end)
        if other:
            yield other.replace("far bank", "home")
        elif end:
            yield f"{end} {number}"


def spot(side, position):
    if position in (0, 8):
        return "home" if position else "start"
    return PLANKS[position - 1] if side == "monkeys" else PLANKS[-position]


def gator_moves(playing):
    """For each mover that a splash or a dash shifts: whether one sentence names its kind and where it ends.

    Only the lines up to the next roll or question count, and no lesson or target among them.
    """
    state, moved, told, was_hop = None, {}, [], False
    for cue in playing.cues:
        if isinstance(cue, Say) and not cue.key.startswith(("lesson.", "prey")) and "ask" not in cue.key:
            told += re.split(r"(?<=[.!?]) ", cue.text.lower())
        elif isinstance(cue, Event) and cue.name in ("start", "move", "ask", "end"):
            is_hop = "hop" in cue.fields.get("action", ())
            if not (is_hop and was_hop):
                yield from (_is_told(side, spot(side, at), told) for (side, _), at in moved.items())
                moved, told = {}, []
            before, state, was_hop = state, cue.fields.get("state", state), is_hop
            for side in ("monkeys", "parrots") if cue.name == "move" else ():
                pairs = enumerate(zip(before[side], state[side], strict=True))
                moved |= {(side, mover): now for mover, (was, now) in pairs if was != now}


def _is_told(side, name, sentences):
    return any(re.search(f"{side[:-1]}|both", s) and name in spots_named(s) for s in sentences)
