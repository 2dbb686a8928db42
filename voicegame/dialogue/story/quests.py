"""The small reason to set out. A game's lexicon has each as `quest.NAME`, with `quest.NAME.ENDING`."""

from typing import Any

from voicegame.dialogue.types.question import Slot
from voicegame.dialogue.wording.teller import Teller
from voicegame.engine.match import Match


def begin_quest(teller: Teller, match: Match[Any], **slots: Slot) -> bool:
    """Tells one that the players have not had yet. False where there is none, or narration is brief."""
    keys = [key.split(".") for key in teller.lexicon.lines if "@" not in key]
    names = [parts[1] for parts in keys if len(parts) == 2 and parts[0] == "quest"]
    if not names or teller.is_brief:
        return False
    match.begin_quest(teller.variety.pick("quest", names))
    teller.say(f"quest.{match.quest}", **slots)
    return True


def end_quest(teller: Teller, match: Match[Any], ending: str, **slots: Slot) -> None:
    if (key := f"quest.{match.quest}.{ending}") in teller.lexicon.lines:
        teller.embellish(key, **slots)
