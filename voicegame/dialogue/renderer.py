"""Turns meanings into worded cues, and collects them until the next wait."""

import re
import zlib
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from voicegame.dialogue.cues import Adjusted, Cue, Event, Say, Sound
from voicegame.dialogue.question import Line, Listing, Option, Slot, Talk, line
from voicegame.engine.actions import Action
from voicegame.engine.settings import CALM, NARRATION, Settings
from voicegame.language.lexicon import MOODS, SLOT, Lexicon
from voicegame.language.plain import plain


class Renderer:
    """Holds the lexicon and the settings in force. Nothing else keeps a copy of the settings."""

    def __init__(self, lexicon: Lexicon, settings: Settings, seed: int) -> None:
        self.lexicon = lexicon
        self.settings = settings
        self.seed = seed
        self.table = False
        self.cues: list[Cue] = []
        self.last_sound: Sound | None = None
        self.uses: Counter[str] = Counter()

    def take(self) -> list[Cue]:
        cues, self.cues = self.cues, []
        return [self.with_reader(cue) if isinstance(cue, Say) else cue for cue in cues]

    def with_reader(self, said: Say) -> Say:
        """A scan keeps time and a fault cannot wait, so the game always says those itself."""
        if not self.settings.parent_narrates or said.is_scan or said.key.startswith("trouble."):
            return said
        return replace(said, read_prompt=self.text(line("caption.read")))

    def say(self, key: str, /, **slots: Slot) -> None:
        self.tell([Line(key, slots)])

    def tell(self, lines: Iterable[Line]) -> None:
        for told in lines:
            if (said := self.worded(told)).text:
                self.cues.append(said)

    def worded(self, told: Line) -> Say:
        text = self.text(told)
        return Say(told.key, text, self.lexicon.spoken(text))

    def teach(self, lesson: str, /, **slots: Slot) -> bool:
        """Say it the first time that it matters, and never again."""
        if lesson in self.settings.taught or self.settings[NARRATION] == "brief":
            return False
        self.say(f"lesson.{lesson}", **slots)
        self.adjust(replace(self.settings, taught=self.settings.taught | {lesson}))
        return True

    def sound(self, name: str, *, pan: float = 0.0, pitch: float = 1.0) -> None:
        lines = self.lexicon.lines
        if self.settings[CALM] and f"sound.{name}-calm" in lines:
            name += "-calm"
        caption = self.text(line(f"sound.{name}")) if f"sound.{name}" in lines else ""
        sound = Sound(name, caption, pan, pitch)
        self.cues.append(sound)
        if f"meaning.{name}" in lines:
            self.last_sound = sound

    def event(self, name: str, caption: Slot = "", /, **fields: Any) -> None:
        self.cues.append(Event(name, fields, self.text(caption)))

    def heard(self, text: str, verdict: str) -> None:
        self.event("heard", line("caption.heard", text=text) if text else "", text=text, verdict=verdict)

    def adjust(self, settings: Settings) -> None:
        self.cues.append(Adjusted(self.settings, settings))
        self.settings = settings

    def option(
        self,
        key: str,
        *,
        phrases: Iterable[str] | None = None,
        action: Action | None = None,
        then: Callable[[], Talk[None] | None] | None = None,
        menu: str | None = None,
    ) -> Option:
        """An option with the lexicon's phrases for `key`, unless others are given."""
        written = self.lexicon.said_as(key) if phrases is None else tuple(phrases)
        heard = dict.fromkeys(filter(None, map(plain, written)))
        return Option(key, written[0], tuple(heard), action, then, menu)

    def text(self, said: Slot, *, vary: bool = True) -> str:
        """A line's wordings are used in rotation. Without `vary`, the first is used and not counted."""
        if isinstance(said, str):
            return said
        if isinstance(said, int):
            number = f"number.{said}"
            return self.lexicon.wordings(number)[0] if number in self.lexicon.lines else str(said)
        if isinstance(said, Listing):
            *first, last = (self.text(item, vary=vary) for item in said.items)
            return (
                self.text(line(f"list.{said.joiner}", first=", ".join(first), last=last)) if first else last
            )
        key = self._in_mood(said)
        wordings = self.lexicon.wordings(key)
        if not wordings:
            return ""
        turn = 0
        if vary:
            turn = zlib.crc32(f"{self.seed}:{key}".encode()) + self.uses[key]
            self.uses[key] += 1
        return SLOT.sub(lambda slot: self._fill(slot, said, vary), wordings[turn % len(wordings)])

    def _fill(self, slot: re.Match[str], said: Line, vary: bool) -> str:
        name = slot[1].lower()
        value = said.slots.get(name, self.lexicon.names.get(name))
        if value is None:
            raise self.lexicon.lacks(f"what should fill {slot[0]} in the line {said.key!r}")
        text = self.text(value, vary=vary)
        # {Count} begins a sentence.
        return text if slot[1] == name else text[:1].upper() + text[1:]

    def _in_mood(self, said: Line) -> str:
        settings = self.settings
        moods = {
            str(said.slots.get("count")),
            *settings.answering.moods,
            settings[NARRATION],
            "calm" if settings[CALM] else "",
            "table" if self.table else "",
        }
        keys = (f"{said.key}@{mood}" for mood in MOODS if mood in moods)
        return next((key for key in keys if key in self.lexicon.lines), said.key)
