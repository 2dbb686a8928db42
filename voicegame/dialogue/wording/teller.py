"""Telling: a line is worded, added to the reply, and remembered."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from voicegame.dialogue.types.cues import Adjusted, Cue, Music, Say, Told
from voicegame.dialogue.types.events import Asked, Hinted, Judged
from voicegame.dialogue.types.question import Line, Option, Question, Slot, Talk, Waiting, line
from voicegame.dialogue.types.reply import Reply
from voicegame.dialogue.types.writes import Write
from voicegame.dialogue.wording.builder import ReplyBuilder
from voicegame.dialogue.wording.memory import Memory
from voicegame.dialogue.wording.passage import LastPassage, lines_of
from voicegame.dialogue.wording.wording import Wording
from voicegame.engine.actions import Action
from voicegame.engine.profile import Profile
from voicegame.engine.settings import NARRATION, Settings
from voicegame.language.choices import Verdict
from voicegame.language.lexicon import NARRATOR_KEY, Lexicon
from voicegame.language.plain import plain


class Teller:
    """What a game and the dialogue's own parts speak through. Each game has its own."""

    def __init__(self, wording: Wording, reply: ReplyBuilder) -> None:
        self.wording, self.reply, self.memory = wording, reply, Memory()
        self.roster, self.variety = wording.roster, wording.variety
        self.passage = LastPassage()

    @property
    def lexicon(self) -> Lexicon:
        return self.wording.lexicon

    @property
    def table(self) -> bool:
        return self.wording.table

    @property
    def settings(self) -> Settings:
        return self.roster.settings

    @property
    def is_brief(self) -> bool:
        return bool(self.settings[NARRATION] == "brief")

    @property
    def words_told(self) -> int:
        """In this reply."""
        return sum(len(cue.text.split()) for cue in self.reply.told if isinstance(cue, Say))

    @property
    def call(self) -> Slot:
        """In a group, calls the child whose turn it is by name."""
        child = self.roster.current
        return line("call", player=child.name) if child and len(self.roster.names) > 1 else ""

    def with_lexicon(self, lexicon: Lexicon, *, table: bool = False) -> "Teller":
        """For another game. It adds to the same reply, and remembers nothing of this one's."""
        return Teller(Wording(lexicon, self.roster, self.variety, table=table), self.reply)

    def finish(self, waiting: Waiting | None) -> Reply:
        self._follow_roster()
        self._store_heard()
        children = (child.name for child in self.roster.known)
        self.passage.follow(self.reply.told, children, is_new=self.reply.goes_on)
        return self.reply.take(waiting, self.wording.with_reader)

    def say(self, key: str, /, **slots: Slot) -> None:
        self.tell([Line(key, slots)])

    def tell(self, lines: Iterable[Line]) -> None:
        self._follow_roster()
        for told in lines:
            if passages := self.wording.worded(told):
                self.add(*passages)
                self.memory.caused(self.wording.cause_of(told) or self.memory.last_cause)

    def repeat(self, told: Sequence[Cue], *, in_game: bool) -> None:
        """A grown-up also gets back the passage that an aside cut into, which she may not have read."""
        lines = lines_of(told)
        passage = self.passage.before(lines) if in_game and told else ()
        if any(said not in lines and self.wording.with_reader(said).by_parent for said in passage):
            told = [*passage, *(cue for cue in told if cue not in passage)]
        self.add(*told)

    def answered(self, question: Question) -> None:
        """The story goes on from here, unless the question was itself an aside."""
        self.memory.answered()
        if question.kind not in ("other", "care"):
            self.reply.note_answer()

    def embellish(self, key: str, /, **slots: Slot) -> None:
        """Say a line that only adds colour. Brief narration leaves it out."""
        if not self.is_brief:
            self.say(key, **slots)

    def embellish_within(self, most_words: int, key: str, /, **slots: Slot) -> None:
        """As `embellish`, unless this reply would then have more words."""
        if not self.is_brief:
            self.tell_within(most_words, [Line(key, slots)])

    def tell_within(self, most_words: int, lines: Iterable[Line]) -> bool:
        """All of them, or none if this reply would then have more words."""
        passages = [said for told in lines for said in self.wording.worded(told)]
        if fits := self.words_told + sum(len(said.text.split()) for said in passages) <= most_words:
            self._follow_roster()
            self.add(*passages)
        return fits

    def refuse(self, field: str | None, key: str) -> None:
        """The page also shows this line at the field that was not taken."""
        passages = self.wording.worded(line(key))
        self.add(*passages)
        self.reply.problem(field or "", " ".join(said.text for said in passages))

    def because(self, cause: Line) -> None:
        """Her answer, if she asks why."""
        self.memory.caused(cause)

    def lacks(self, lesson: str) -> bool:
        """Whether anybody present has yet to be given it."""
        return self.roster.lacks(lesson)

    def is_familiar(self, key: str) -> bool:
        return self.variety.is_familiar(key)

    def teach(self, lesson: str, /, **slots: Slot) -> bool:
        """Say it the first time that it matters to anybody present."""
        if not self.roster.wants_lesson(lesson):
            return False
        self.say(f"lesson.{lesson}", **slots)
        self.mark_taught(lesson)
        self.reply.note_lesson()
        return True

    def teach_alone(self, lesson: str, /, **slots: Slot) -> bool:
        """As `teach`, but it waits for a reply that has no other lesson."""
        return not self.reply.has_lesson and self.teach(lesson, **slots)

    def teach_her(self, lesson: str, *, is_optional: bool = False) -> bool:
        """For the child whose turn it is, the first time. Brief narration leaves out an optional one."""
        child = self.roster.current
        if not child or lesson in child.taught:
            return False
        (self.embellish if is_optional else self.say)(f"lesson.{lesson}")
        self.mark_taught(lesson, [child])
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
                self.mark_taught(lesson, self.roster.answering_alike)
                self.reply.note_lesson()
                return

    def mark_taught(self, lesson: str, learners: Iterable[Profile] | None = None) -> None:
        """For everybody present, unless `learners` are given."""
        learners = self.roster.present if learners is None else learners
        self.add(*map(Told, self.roster.mark_taught(lesson, learners)))

    def sound(self, name: str, *, pan: float = 0.0, pitch: float = 1.0, in_passing: bool = False) -> None:
        """After a sound `in_passing`, "what was that?" is about the one before."""
        self._follow_roster()
        self.add(sound := self.wording.sound(name, pan, pitch))
        if f"meaning.{sound.name}" in self.lexicon.lines and not in_passing:
            self.memory.sounded(sound)

    def music(self, music: Music) -> None:
        self.reply.add_if_changed(music)

    def add(self, *cues: Cue) -> None:
        for cue in cues:
            self.reply.add(cue)

    def write(self, write: Write) -> None:
        """After the roster's, because a result needs its child's profile."""
        for earlier in (*self.roster.take_writes(), write):
            self.reply.write(earlier)

    def hint(self, hint: Hinted, suggested: str | None) -> None:
        """`suggested` is the key of the option that "okay" now means."""
        self.add(hint)
        self.memory.helped(suggested)

    def heard(self, text: str, verdict: Verdict, said_by: str | None = None) -> None:
        self.add(
            Judged(
                text, verdict, said_by, caption=self.text(line("caption.heard", text=text) if text else "")
            )
        )

    def asked(self, event: Asked) -> None:
        # As late as can be, so that no line waits for the disk, and before any timed cue.
        self._store_heard()
        self.add(event)

    def option(
        self,
        key: str,
        *,
        phrases: Iterable[str] | None = None,
        action: Action | None = None,
        then: Callable[[], Talk[None] | None] | None = None,
        menu: str | None = None,
        facts: Iterable[str] = (),
        moves: bool = False,
        note: Slot = "",
    ) -> Option:
        """An option with the lexicon's phrases for `key`, unless others are given."""
        written = self.lexicon.said_as(key) if phrases is None else tuple(phrases)
        label = self.wording.character(key) if written[0] == self.lexicon.names.get(key) else None
        heard = _as_heard((*written, label) if label else written)
        return Option(
            key, label or written[0], heard, action, then, menu, tuple(facts), moves=moves, note=note
        )

    def text(self, said: Slot, *, vary: bool = True) -> str:
        return self.wording.text(said, vary=vary)

    def spoken(self, text: str) -> str:
        return self.wording.spoken(text)

    def _follow_roster(self) -> None:
        for write in self.roster.take_writes():
            self.reply.write(write)
        self.reply.add_if_changed(Adjusted(self.settings))

    def _store_heard(self) -> None:
        self.add(*map(Told, self.variety.take_changes()))


@lru_cache(maxsize=4096)
def _as_heard(written: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(plain, written))))
