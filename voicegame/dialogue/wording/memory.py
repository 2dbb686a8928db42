"""What has lately been said in one game, so that she can refer to it."""

from collections.abc import Callable, Iterable

from voicegame.dialogue.types.cues import Say, Sound
from voicegame.dialogue.types.inputs import Heard, Input, Typed
from voicegame.dialogue.types.question import Line, Question, Talk
from voicegame.engine.steps import LEVELS, NOTHING
from voicegame.language.lexicon import NARRATOR_KEY, Role


class Memory:
    def __init__(self) -> None:
        # The answers to "what was that?" and "why?".
        self.last_sound: Sound | None = None
        self.last_cause: Line | None = None
        # The key of the option that a hint has just suggested.
        self.suggested: str | None = None
        # The one that was open when the latest aside came.
        self.question: Question | None = None
        # At a real table: the lines about the last move that say where the pieces go.
        self.instructions: tuple[Say, ...] = ()
        # Since the position last changed: whether the game has helped her, or has missed an answer.
        self.has_helped = self.has_missed = False
        # Since then too: the most that she has been told before her choice, and whether that was a good one.
        self.prompt = NOTHING
        self.is_good: bool | None = None
        # Of the latest input: the player whose voice it was, and whether it came from the page or cut in.
        self.speaker: str | None = None
        self.by_parent = self.was_early = self.was_in_words = False
        # Until the next input: what to do if the timed press just played was the start of a command.
        self.take_back_press: Callable[[Input], Talk[None]] | None = None

    def given(self, given: Input, *, by_parent: bool) -> None:
        heard = given if isinstance(given, Heard) else None
        self.speaker, self.was_early = (heard.said_by, heard.is_early) if heard else (None, False)
        self.by_parent, self.was_in_words = by_parent, isinstance(given, Heard | Typed) and not by_parent

    def cut_into(self, question: Question) -> None:
        self.question = question

    def sounded(self, sound: Sound) -> None:
        self.last_sound = sound

    def caused(self, cause: Line | None) -> None:
        self.last_cause = cause

    def instructed(self, told: Iterable[Say | Sound]) -> None:
        lines = (cue for cue in told if isinstance(cue, Say) and cue.speaker == NARRATOR_KEY)
        self.instructions = tuple(said for said in lines if Role.INSTRUCTION in said.roles)

    def helped(self, suggested: str | None = None) -> None:
        self.has_helped, self.suggested = True, suggested

    def prompted(self, level: str) -> None:
        self.prompt = min(self.prompt, level, key=LEVELS.index)

    def judged(self, *, is_good: bool | None) -> None:
        """None where every option was as good."""
        self.is_good = is_good

    def missed(self) -> None:
        self.has_missed = True

    def answered(self) -> None:
        self.suggested = None

    def recall_choice(self, earlier: "Memory") -> None:
        """How her choice came about, from a copy that was made in this position."""
        self.has_helped, self.has_missed = earlier.has_helped, earlier.has_missed
        self.prompt, self.is_good = earlier.prompt, earlier.is_good

    def position_changed(self) -> None:
        self.suggested, self.has_helped, self.has_missed = None, False, False
        self.prompt, self.is_good = NOTHING, None
