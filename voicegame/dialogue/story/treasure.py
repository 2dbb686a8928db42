"""The treasure chest: a sound for each finished game, won or lost."""

from functools import partial

from voicegame.dialogue.asking.asker import Asker
from voicegame.dialogue.types.question import Talk, line
from voicegame.dialogue.wording.teller import Teller
from voicegame.engine.registry import TREASURES

# She is asked whether to go on after this many.
_AT_A_TIME = 3


def pick(teller: Teller) -> str:
    """Everybody present gets the same one: one that the fewest of them have."""
    owners = {name: sum(name in child.treasures for child in teller.roster.present) for name in TREASURES}
    fewest = min(owners.values())
    return teller.variety.pick("treasure", [name for name in TREASURES if owners[name] == fewest])


def present(teller: Teller, name: str, *, is_new: bool) -> None:
    # The first has its lesson too, and an ending must be short.
    key = "treasure.first" if teller.roster.wants_lesson("treasure") else "treasure.earned"
    teller.say(key if is_new else "treasure.full", count=len(teller.roster.present))
    _show(teller, name, "treasure.it is")
    teller.teach("treasure")


def open_chest(asker: Asker) -> Talk[None]:
    """The chest of the child whose turn it is, or else everybody's in turn. The newest sound comes first."""
    teller = asker.teller
    if not teller.roster.addressed:
        teller.say("chest.nobody")
    for profile in teller.roster.addressed:
        names = [name for name in reversed(profile.treasures) if name in TREASURES]
        teller.sound("chest")
        teller.say("chest.open", player=profile.name, count=len(names))
        yield from asker.in_batches(
            "chest.more", names, _AT_A_TIME, partial(_show, teller, key="treasure.named")
        )


def _show(teller: Teller, name: str, key: str) -> None:
    teller.sound(f"treasure-{name}")
    teller.say(key, treasure=line(f"sound.treasure-{name}"))
