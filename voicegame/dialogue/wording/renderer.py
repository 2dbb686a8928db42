"""Turns meanings into worded cues, and collects them until the next wait."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from voicegame.dialogue.types.cues import Adjusted, Cue, Event, Music, Say, Sound
from voicegame.dialogue.types.question import Line, Listing, Option, Slot, Talk, line
from voicegame.dialogue.types.roster import Roster
from voicegame.dialogue.wording.wordings import LoadHeard, Wordings
from voicegame.engine.actions import Action
from voicegame.engine.settings import CALM, NARRATION, Settings
from voicegame.language.lexicon import MOODS, NARRATOR_KEY, SLOT, SPEAKER, Lexicon
from voicegame.language.plain import plain

# The starts of the keys that are never given to a grown-up to read. These lines keep time, cannot wait,
# or are the machine speaking of itself and its controls.
_MACHINE_LINES = re.compile(
    r"(scan|sweep|trouble|correction|set|rest|awake|nudge|miss|help|practice|guest"
    r"|lesson\.listen|lesson\.help|animal\.why|good(bye|night)\.saved)(\.|$)"
)


class Renderer:
    """Words each line with the lexicon in use, for the players on the roster."""

    def __init__(self, lexicon: Lexicon, roster: Roster, seed: int, heard: LoadHeard | None = None) -> None:
        self.lexicon = lexicon
        self.roster = roster
        self.seed = seed
        self.table = False
        self.cues: list[Cue] = []
        self.last_sound: Sound | None = None
        # The answer to "why?", and the key of the option that a hint has just suggested.
        self.last_cause: Line | None = None
        self.suggested: str | None = None
        self.wordings = Wordings(roster, seed, heard)
        self._music = Music()
        # At a real table: the narrator's lines about the last move, which say where the pieces go.
        self.instructions: list[Say] = []
        # The last `Adjusted` cue, so that only a change sends another.
        self._adjusted: Adjusted | None = None

    @property
    def settings(self) -> Settings:
        return self.roster.settings

    @property
    def is_brief(self) -> bool:
        return bool(self.settings[NARRATION] == "brief")

    @property
    def has_moved(self) -> bool:
        """Whether a move is among the cues that have been collected."""
        return any(isinstance(cue, Event) and cue.name == "move" for cue in self.cues)

    def take(self) -> list[Cue]:
        self._follow_roster()
        cues, self.cues = self.cues, []
        # As late as can be, so that no line waits for the disk, and before any timed cue.
        asks = (index for index, cue in enumerate(cues) if isinstance(cue, Event) and cue.is_ask)
        place = next(asks, len(cues))
        cues[place:place] = self.wordings.take_changes()
        cues = [self.with_reader(cue) if isinstance(cue, Say) else cue for cue in cues]
        return [cue for cue in cues if not (isinstance(cue, Say) and cue.is_chat and not cue.by_parent)]

    def with_reader(self, said: Say) -> Say:
        if not self.settings.parent_reads(said.speaker) or _MACHINE_LINES.match(said.key):
            return said
        other = said.if_unsaved and self.with_reader(said.if_unsaved)
        cue = self._nearest("acting", said.key if said.speaker == NARRATOR_KEY else said.speaker)
        prompt, acting = self.text(line("caption.read")), self.text(line(cue)) if cue else ""
        return replace(said, read_prompt=prompt, if_unsaved=other, acting=acting)

    def say(self, key: str, /, **slots: Slot) -> None:
        self.tell([Line(key, slots)])

    def tell(self, lines: Iterable[Line]) -> None:
        self._follow_roster()
        for told in lines:
            if passages := self.worded(told):
                self.cues += passages
                self.last_cause = self._cause_of(told) or self.last_cause

    def embellish(self, key: str, /, **slots: Slot) -> None:
        """Say a line that only adds colour. Brief narration leaves it out."""
        if not self.is_brief:
            self.say(key, **slots)

    def worded(self, told: Line) -> list[Say]:
        """One cue for each speaker's passage. It is split before it is filled, so a name gives no speaker."""
        unsaved = replace(told, key=f"{told.key}@unsaved")
        if_unsaved = self.worded(unsaved)[0] if unsaved.key in self.lexicon.lines else None
        parts = [NARRATOR_KEY, *SPEAKER.split(self._wording(told, vary=True))]
        passages = []
        for mark, template in zip(parts[::2], parts[1::2], strict=True):
            if text := self._filled(template, told, vary=True).strip():
                speaker = str(told.slots.get(mark, mark)) if mark == "speaker" else mark
                name = "" if speaker == NARRATOR_KEY else self.text(line(f"speaker.{speaker}"))
                passages.append(Say(told.key, text, self.spoken(text), "", if_unsaved, speaker, name))
        return passages

    def spoken(self, text: str) -> str:
        ways = {}
        for profile in self.roster.known:
            if profile.pronounce:
                ways[profile.name] = profile.pronounce
            elif not profile.name.isascii() and not plain(self.lexicon.spoken(profile.name)):
                ways[profile.name] = self.text(line("nameless"), vary=False)
        return self.lexicon.spoken(text, ways)

    def teach(self, lesson: str, /, **slots: Slot) -> bool:
        """Say it the first time that it matters to anybody present."""
        if not self.roster.wants_lesson(lesson):
            return False
        self.say(f"lesson.{lesson}", **slots)
        self.roster.mark_taught(lesson)
        return True

    def teach_answering(self, turns: int) -> None:
        """Each child learns her own way on her first turn. How to get help waits, to keep the start short."""
        if self.settings.parent_reads(NARRATOR_KEY) and not self.settings.answering.scans:
            return
        for lesson in ("listen", "help") if turns else ("listen",):
            if self.settings[NARRATION] == "full" and any(
                lesson not in p.taught for p in self.roster.addressed
            ):
                self.say(f"lesson.{lesson}")
                self.roster.mark_taught(lesson, by_method=True)
                return

    def sound(self, name: str, *, pan: float = 0.0, pitch: float = 1.0) -> None:
        self._follow_roster()
        lines = self.lexicon.lines
        if self.settings[CALM] and f"sound.{name}-calm" in lines:
            name += "-calm"
        caption = self.text(line(f"sound.{name}")) if f"sound.{name}" in lines else ""
        sound = Sound(name, caption, pan, pitch, overlaps=name == "heard")
        self.cues.append(sound)
        if f"meaning.{name}" in lines:
            self.last_sound = sound

    def music(self, music: Music) -> None:
        """Only a change sends a cue."""
        if music != self._music:
            self._music = music
            self.cues.append(music)

    def event(self, name: str, caption: Slot = "", /, **fields: Any) -> None:
        self.cues.append(Event(name, fields, self.text(caption)))

    def heard(self, text: str, verdict: str, speaker: str | None = None) -> None:
        self.event(
            "heard",
            line("caption.heard", text=text) if text else "",
            text=text,
            verdict=verdict,
            speaker=speaker,
        )

    def option(
        self,
        key: str,
        *,
        phrases: Iterable[str] | None = None,
        action: Action | None = None,
        then: Callable[[], Talk[None] | None] | None = None,
        menu: str | None = None,
        facts: Iterable[str] = (),
    ) -> Option:
        """An option with the lexicon's phrases for `key`, unless others are given."""
        written = self.lexicon.said_as(key) if phrases is None else tuple(phrases)
        heard = dict.fromkeys(filter(None, map(plain, written)))
        return Option(key, written[0], tuple(heard), action, then, menu, tuple(facts))

    def text(self, said: Slot, *, vary: bool = True) -> str:
        """Without `vary`, a line's first wording is used, and does not count as heard."""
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
        return self._filled(SPEAKER.sub("", self._wording(said, vary)), said, vary)

    def _wording(self, said: Line, vary: bool) -> str:
        key = self._in_mood(said, vary)
        wordings = self.lexicon.wordings(key)
        if not (wordings and vary):
            return wordings[0] if wordings else ""
        if key == said.key and f"{key}@familiar" in self.lexicon.lines:
            self.wordings.count(key)
        return self.wordings.pick(key, wordings)

    def _filled(self, template: str, said: Line, vary: bool) -> str:
        return SLOT.sub(lambda slot: self._fill(slot, said, vary), template)

    def _cause_of(self, told: Line) -> Line | None:
        key = self._nearest("why", told.key)
        return Line(key, told.slots) if key else None

    def _nearest(self, prefix: str, key: str) -> str | None:
        """The key of the line `PREFIX.KEY`, or that of the nearest start of the key."""
        parts = key.split(".")
        keys = (".".join([prefix, *parts[:end]]) for end in range(len(parts), 0, -1))
        return next((key for key in keys if key in self.lexicon.lines), None)

    def _follow_roster(self) -> None:
        self.cues += self.roster.changes
        self.roster.changes = []
        if not self._adjusted or self._adjusted.settings != self.settings:
            self._adjusted = Adjusted(self.settings)
            self.cues.append(self._adjusted)

    def _fill(self, slot: re.Match[str], said: Line, vary: bool) -> str:
        name = slot[1].lower()
        value = said.slots.get(name, self.lexicon.names.get(name))
        if value is None:
            raise self.lexicon.lacks(f"what should fill {slot[0]} in the line {said.key!r}")
        text = self.text(value, vary=vary)
        # {Count} begins a sentence.
        return text if slot[1] == name else text[:1].upper() + text[1:]

    def _in_mood(self, said: Line, vary: bool) -> str:
        settings = self.settings
        moods = {
            str(said.slots.get("count")),
            *settings.answering.moods,
            settings[NARRATION],
            "calm" if settings[CALM] else "",
            "table" if self.table else "",
            "read" if settings.parent_reads(NARRATOR_KEY) else "",
            "familiar" if vary and self.wordings.is_familiar(said.key) else "",
        }
        keys = (f"{said.key}@{mood}" for mood in MOODS if mood in moods)
        return next((key for key in keys if key in self.lexicon.lines), said.key)
