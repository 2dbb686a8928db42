"""The ending's look back: the game's best moments, and each child's part."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from voicegame.dialogue.types.question import Listing, Slot, line
from voicegame.dialogue.wording.teller import Teller

_MOST_MOMENTS = 3


@dataclass(frozen=True)
class Moment:
    """Something that a choice did. It is told with the line `recap.KIND`, in which {player} did it."""

    kind: str
    # Larger is better.
    worth: float
    # Empty where it is not known whose choice it was.
    player: str = ""
    slots: Mapping[str, Slot] = field(default_factory=dict)


def recap(teller: Teller, moments: Sequence[Moment], children: Sequence[str]) -> None:
    """`moments` are in the order in which they happened. Those without one get the line `recap.part`."""
    if teller.is_brief or not children:
        return
    told = _best(moments, children)
    teller.say("recap.begin", players=Listing(children), count=len(children))
    for moment in told:
        alone = tuple(children) == (moment.player,)
        player: Slot = line("recap.you") if alone else moment.player or line("recap.we")
        teller.say(f"recap.{moment.kind}", player=player, **moment.slots)
    if others := [name for name in children if name not in {moment.player for moment in told}]:
        teller.say("recap.part", players=Listing(others))


def _best(moments: Sequence[Moment], children: Iterable[str]) -> list[Moment]:
    """Each child's best moment, and then the best of other kinds, while there is room."""
    ranked = sorted(range(len(moments)), key=lambda index: -moments[index].worth)
    picked: list[int] = []

    def is_new_kind(index: int) -> bool:
        return all(moments[other].kind != moments[index].kind for other in picked)

    for name in children:
        hers = [index for index in ranked if moments[index].player == name]
        picked += (list(filter(is_new_kind, hers)) or hers)[:1]
    for index in ranked:
        if len(picked) < _MOST_MOMENTS and is_new_kind(index):
            picked.append(index)
    return [moments[index] for index in sorted(picked)]
