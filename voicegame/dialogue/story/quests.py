"""The small reason to set out. A game's lexicon has each as `quest.NAME`, with `quest.NAME.ENDING`."""

from typing import Any

from voicegame.dialogue.turns.host import Host
from voicegame.dialogue.types.question import Slot


def begin_quest(host: Host[Any], **slots: Slot) -> bool:
    """Tells one that the players have not had yet. False where there is none, or narration is brief."""
    renderer = host.renderer
    keys = [key.split(".") for key in renderer.lexicon.lines if "@" not in key]
    names = [parts[1] for parts in keys if len(parts) == 2 and parts[0] == "quest"]
    if not names or renderer.is_brief:
        return False
    host.match.quest = renderer.wordings.pick("quest", names)
    host.save()
    renderer.say(f"quest.{host.match.quest}", **slots)
    return True


def end_quest(host: Host[Any], ending: str, **slots: Slot) -> None:
    if (key := f"quest.{host.match.quest}.{ending}") in host.renderer.lexicon.lines:
        host.renderer.embellish(key, **slots)
