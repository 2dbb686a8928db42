"""The ending's look back: the game's best moments, and each child's part."""

from collections.abc import Iterable, Sequence

from voicegame.dialogue.types.moment import Moment
from voicegame.dialogue.types.question import Line, Listing, Slot, line
from voicegame.dialogue.wording.teller import Teller

_MOST_MOMENTS = 3


def recap(teller: Teller, moments: Sequence[Moment], children: Sequence[str], most_words: int) -> None:
    """As many of the best moments as keep the reply within `most_words`. Each child of a group is named.

    `moments` are in the order in which they happened.
    """
    if teller.is_brief:
        return
    best = _best(moments, children, _MOST_MOMENTS)
    ranked = sorted(best, key=lambda moment: -moment.worth)
    for count in range(len(ranked), 0, -1):
        if teller.tell_within(most_words, _lines([m for m in best if m in ranked[:count]], children)):
            return
    teller.tell(_lines((), children))


def short_recap(teller: Teller, moments: Sequence[Moment], children: Sequence[str], most_words: int) -> None:
    """One moment for each child. A lone child's is left out where the reply would pass `most_words`."""
    if teller.is_brief:
        return
    told = _best(moments, children, len(children))
    if len(children) > 1:
        teller.tell(_lines(told, children))
    for moment in told if len(children) == 1 else ():
        teller.embellish_within(most_words, f"recap.{moment.kind}", **_slots(moment, children))


def _slots(moment: Moment, children: Sequence[str]) -> dict[str, Slot]:
    is_alone = tuple(children) == (moment.player,)
    return {"player": line("recap.you") if is_alone else moment.player or line("recap.we"), **moment.slots}


def _lines(told: Sequence[Moment], children: Sequence[str]) -> list[Line]:
    lines = [Line(f"recap.{moment.kind}", _slots(moment, children)) for moment in told]
    others = [name for name in children if name not in {moment.player for moment in told}]
    return [*lines, line("recap.part", players=Listing(others))] if others else lines


def _best(moments: Sequence[Moment], children: Iterable[str], most: int) -> list[Moment]:
    """Each child's best moment, and then the best of other kinds, while there is room."""
    ranked = sorted(range(len(moments)), key=lambda index: -moments[index].worth)
    picked: list[int] = []

    def is_new_kind(index: int) -> bool:
        return all(moments[other].kind != moments[index].kind for other in picked)

    for name in children:
        hers = [index for index in ranked if moments[index].player == name]
        picked += (list(filter(is_new_kind, hers)) or hers)[:1]
    for index in ranked:
        if len(picked) < most and is_new_kind(index):
            picked.append(index)
    return [moments[index] for index in sorted(picked)]
