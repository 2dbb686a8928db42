"""How much each child is told before a choice. It follows from the log, so "go back" undoes a fading."""

from dataclasses import replace
from typing import Any

from voicegame.dialogue.turns.live_match import LiveMatch
from voicegame.dialogue.wording.teller import Teller
from voicegame.engine.fading import Fading
from voicegame.engine.settings import PROMPTS, STEP
from voicegame.engine.steps import FADING, LEVELS, NOTHING, OLDER


class Prompting:
    """`first_level` is where a new child begins in this game."""

    def __init__(self, live: LiveMatch[Any], teller: Teller, first_level: str) -> None:
        self._live, self._teller, self._first_level = live, teller, first_level

    def level(self) -> str:
        """That of the child who is addressed."""
        settings, child = self._teller.settings, self._teller.roster.current
        if settings[PROMPTS] != FADING:
            return str(settings[PROMPTS])
        if settings[STEP] == OLDER:
            return NOTHING
        return (child and self._fading(child.name).level) or self._first_level

    def begin_choice(self) -> str:
        """Gives her level. The first time that she has fewer prompts, she is told so."""
        teller, level = self._teller, self.level()
        is_lower = LEVELS.index(level) > LEVELS.index(self._first_level)
        needs_telling = level == NOTHING or (is_lower and teller.settings[PROMPTS] == FADING)
        if needs_telling and teller.teach_her(f"prompts.{level}", is_optional=True):
            teller.reply.note_lesson()
        return level

    def keep(self) -> None:
        """At the end of the match."""
        for name in self._teller.roster.names:
            self._live.keep_progress(name, replace(self._live.progress_of(name), fading=self._fading(name)))

    def _fading(self, name: str) -> Fading:
        fading = self._live.progress_of(name).fading
        for move in self._live.match.moves:
            counts = move.counts
            given = (counts.with_best, counts.with_stakes, counts.alone)
            # Following a named move says nothing of how she would do at a level with less help.
            has_had_more = any(given[: LEVELS.index(fading.level or self._first_level)])
            if move.by == name and counts.judged and not (has_had_more and counts.good):
                fading = fading.after(self._first_level, is_good=bool(counts.good))
        return fading
