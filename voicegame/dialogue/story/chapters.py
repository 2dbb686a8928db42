"""The story that goes on from game to game. A match holds its chapter's name as its quest."""

from dataclasses import replace
from typing import Any

from voicegame.dialogue.turns.live_match import LiveMatch
from voicegame.dialogue.wording.teller import Teller
from voicegame.engine.progress import Progress


def recall(teller: Teller, live: LiveMatch[Any]) -> bool:
    """A character recalls one child's last game. False where there is none, or narration is brief."""
    # It is not always the same child.
    names = teller.roster.names
    first = live.match.seed % len(names)
    for name in () if teller.is_brief else (*names[first:], *names[:first]):
        hers = live.progress_of(name)
        if {f"recall.{hers.moment}", f"speaker.{hers.character}"} <= teller.lexicon.lines.keys():
            teller.say(f"recall.{hers.moment}", speaker=hers.character, player=name)
            return True
    return False


def begin(teller: Teller, live: LiveMatch[Any]) -> None:
    """The next chapter opens, except in brief narration."""
    if not teller.is_brief and (chapter := _next(teller, live)):
        live.match.begin_quest(chapter)
        teller.say(f"quest.{chapter}")


def finished(progress: Progress, chapter: str) -> Progress:
    """Won or lost."""
    earlier = (name for name in progress.chapters if name != chapter)
    return replace(progress, chapters=(*earlier, chapter)) if chapter else progress


def tease(teller: Teller, live: LiveMatch[Any]) -> None:
    """A word of the chapter that is next, once the children's progress is kept."""
    key = f"quest.{_next(teller, live)}.teaser"
    if live.match.quest and key in teller.lexicon.lines:
        teller.embellish(key)


def _next(teller: Teller, live: LiveMatch[Any]) -> str | None:
    """The first that the fewest of the children have finished. Once all have, the one from longest ago."""
    children = [live.progress_of(name) for name in teller.roster.names]

    def familiarity(chapter: str) -> tuple[int, int]:
        ages = [hers.chapters[::-1].index(chapter) for hers in children if chapter in hers.chapters]
        return len(ages), -min(ages) if ages and len(ages) == len(children) else 0

    return min(teller.lexicon.chapters, key=familiarity, default=None)
