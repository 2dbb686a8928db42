"""The treasure chest: a sound for each finished game, won or lost."""

from voicegame.dialogue.asking.asker import Asker
from voicegame.dialogue.types.question import Talk, line
from voicegame.dialogue.wording.renderer import Renderer
from voicegame.engine.registry import TREASURES

# She is asked whether to go on after this many.
_AT_A_TIME = 3


def award(renderer: Renderer) -> None:
    """Everybody present gets the same one: one that the fewest of them have."""
    chests = [profile.treasures for profile in renderer.roster.present]
    if not chests:
        return
    owners = {name: sum(name in chest for chest in chests) for name in TREASURES}
    fewest = min(owners.values())
    name = renderer.wordings.pick("treasure", [name for name in TREASURES if owners[name] == fewest])
    renderer.roster.award(name)
    renderer.say("treasure.earned" if fewest < len(chests) else "treasure.full", count=len(chests))
    _show(renderer, name, "treasure.it is")
    renderer.teach("treasure")


def open_chest(asker: Asker) -> Talk[None]:
    """The chest of the child whose turn it is, or else everybody's in turn. The newest sound comes first."""
    renderer = asker.renderer
    if not renderer.roster.addressed:
        renderer.say("chest.nobody")
    for profile in renderer.roster.addressed:
        names = [name for name in reversed(profile.treasures) if name in TREASURES]
        renderer.sound("chest")
        renderer.say("chest.open", player=profile.name, count=len(names))
        for index, name in enumerate(names):
            is_due = index and not index % _AT_A_TIME
            if is_due and not (yield from asker.confirm("chest.more", also="more treasure", for_anyone=True)):
                break
            _show(renderer, name, "treasure.named")


def _show(renderer: Renderer, name: str, key: str) -> None:
    renderer.sound(f"treasure-{name}")
    renderer.say(key, treasure=line(f"sound.treasure-{name}"))
