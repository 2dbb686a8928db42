"""The wording of one game: from a line's key and slots to its words."""

import re
from dataclasses import replace

from voicegame.dialogue.types.cues import Say, Sound
from voicegame.dialogue.types.question import Line, Listing, Slot, line
from voicegame.dialogue.types.roster import Roster
from voicegame.dialogue.wording.variety import Variety
from voicegame.engine.settings import CALM, NARRATION
from voicegame.language.lexicon import MOODS, NARRATOR_KEY, SLOT, SPEAKER, Lexicon, Role
from voicegame.language.names import name_key
from voicegame.language.plain import plain


class Wording:
    """Words lines with one lexicon, for the players on the roster. `table`: the real board is in use."""

    def __init__(self, lexicon: Lexicon, roster: Roster, variety: Variety, *, table: bool = False) -> None:
        self.roster, self.variety, self.table = roster, variety, table
        self._lexicon = self._renamed = lexicon

    @property
    def lexicon(self) -> Lexicon:
        """With the names that those present have given to its characters. An earlier player's name wins."""
        names, given = dict(self._lexicon.names), set()
        for key, name in (pair for profile in self.roster.present for pair in profile.names.items()):
            others = (name_key(other) for of, other in names.items() if of != key)
            if key in names and key not in given and name_key(name) not in others:
                names[key] = name
                given.add(key)
        if names != self._renamed.names:
            self._renamed = replace(self._lexicon, names=names)
        return self._renamed

    def change_board(self, *, table: bool) -> None:
        self.table = table

    def names_of(self, key: str) -> tuple[str, ...]:
        """All that a character answers to, with her spoken name first. She keeps the one that she had."""
        now, before = self.lexicon.names[key], self._lexicon.names[key]
        return tuple(dict.fromkeys((self.character(key) or now, now, before)))

    @classmethod
    def outside_play(cls, lexicon: Lexicon, roster: Roster) -> "Wording":
        """For lines that are not stored as heard."""
        return cls(lexicon, roster, Variety(roster, 0))

    def worded(self, told: Line) -> list[Say]:
        """One cue for each speaker's passage. It is split before it is filled, so a name gives no speaker."""
        unsaved = replace(told, key=f"{told.key}@unsaved")
        if_unsaved = self.worded(unsaved)[0] if unsaved.key in self.lexicon.lines else None
        parts = [NARRATOR_KEY, *SPEAKER.split(self._wording(told, vary=True))]
        passages, roles = [], self.lexicon.roles_of(told.key)
        for mark, template in zip(parts[::2], parts[1::2], strict=True):
            if text := self._filled(template, told, vary=True).strip():
                speaker = str(told.slots.get(mark, mark)) if mark == "speaker" else mark
                name = "" if speaker == NARRATOR_KEY else self.text(line(f"speaker.{speaker}"))
                passages.append(Say(told.key, text, self.spoken(text), roles, "", if_unsaved, speaker, name))
        return passages

    def character(self, key: str) -> str | None:
        """Her name, made longer while a player has the same one."""
        name = self.lexicon.names.get(key)
        if name and name_key(name) in map(name_key, self.roster.names):
            return self.text(line("namesake", name=name), vary=False)
        return name

    def spoken(self, text: str) -> str:
        ways = {}
        for profile in self.roster.known:
            if profile.pronounce:
                ways[profile.name] = profile.pronounce
            elif not profile.name.isascii() and not plain(self.lexicon.spoken(profile.name)):
                ways[profile.name] = self.text(line("nameless"), vary=False)
        return self.lexicon.spoken(text, ways)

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

    def sound(self, name: str, pan: float, pitch: float) -> Sound:
        lines = self.lexicon.lines
        if self.roster.settings[CALM] and f"sound.{name}-calm" in lines:
            name += "-calm"
        caption = self.text(line(f"sound.{name}")) if f"sound.{name}" in lines else ""
        return Sound(name, caption, pan, pitch, overlaps=name == "heard")

    def with_reader(self, said: Say) -> Say:
        """Marked for the grown-up, if it is hers to read."""
        if not self.roster.settings.parent_reads(said.speaker) or Role.CONTROL in said.roles:
            return said
        other = said.if_unsaved and self.with_reader(said.if_unsaved)
        cue = self._nearest("acting", said.key if said.speaker == NARRATOR_KEY else said.speaker)
        prompt, acting = self.text(line("caption.read")), self.text(line(cue)) if cue else ""
        return replace(said, read_prompt=prompt, if_unsaved=other, acting=acting)

    def cause_of(self, told: Line) -> Line | None:
        """The answer to "why?" after this line."""
        key = self._nearest("why", told.key)
        return Line(key, told.slots) if key else None

    def _wording(self, said: Line, vary: bool) -> str:
        key = self._in_mood(said, vary)
        wordings = self.lexicon.wordings(key)
        if not (wordings and vary):
            return wordings[0] if wordings else ""
        if key == said.key and f"{key}@familiar" in self.lexicon.lines:
            self.variety.count(key)
        return self.variety.pick(key, wordings)

    def _filled(self, template: str, said: Line, vary: bool) -> str:
        return SLOT.sub(lambda slot: self._fill(slot, said, vary), template)

    def _nearest(self, prefix: str, key: str) -> str | None:
        """The key of the line `PREFIX.KEY`, or that of the nearest start of the key."""
        parts = key.split(".")
        keys = (".".join([prefix, *parts[:end]]) for end in range(len(parts), 0, -1))
        return next((key for key in keys if key in self.lexicon.lines), None)

    def _fill(self, slot: re.Match[str], said: Line, vary: bool) -> str:
        name = slot[1].lower()
        value = said.slots.get(name, self.character(name))
        if value is None:
            raise self.lexicon.lacks(f"what should fill {slot[0]} in the line {said.key!r}")
        text = self.text(value, vary=vary)
        # {Count} begins a sentence.
        return text if slot[1] == name else text[:1].upper() + text[1:]

    def _in_mood(self, said: Line, vary: bool) -> str:
        settings = self.roster.settings
        moods = {
            str(said.slots.get("count")),
            *settings.answering.moods,
            settings[NARRATION],
            "calm" if settings[CALM] else "",
            "table" if self.table else "",
            "read" if settings.parent_reads(NARRATOR_KEY) else "",
            "familiar" if vary and self.variety.is_familiar(said.key) else "",
        }
        keys = (f"{said.key}@{mood}" for mood in MOODS if mood in moods)
        return next((key for key in keys if key in self.lexicon.lines), said.key)
