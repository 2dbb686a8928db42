"""A question lists its options, and each option its phrases. Every way of answering uses that one list."""

from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias, TypeVar

from voicegame.dialogue.types.events import Kind
from voicegame.dialogue.types.inputs import Input
from voicegame.dialogue.types.keys import NO
from voicegame.engine.actions import Action
from voicegame.engine.answering import Answering
from voicegame.language.choices import Choice, Judgement

Result = TypeVar("Result")
# A stretch of conversation: it yields whenever it waits, and is sent what came.
Talk: TypeAlias = Generator["Waiting", Input, Result]
# What an aside does. It may ask questions of its own.
Then: TypeAlias = Callable[[], Talk[None] | None]
Slot: TypeAlias = "str | int | Line | Listing"


@dataclass(frozen=True)
class Line:
    """Something to say, before its wording is picked."""

    key: str
    slots: Mapping[str, Slot] = field(default_factory=dict)


@dataclass(frozen=True)
class Listing:
    """Items to be said as "a, b and c"."""

    items: Sequence[Slot]
    joiner: str = "and"


def line(key: str, /, **slots: Slot) -> Line:
    return Line(key, slots)


@dataclass(frozen=True)
class Option:
    """One thing that can be answered, and the phrases that pick it."""

    key: str
    # What to say for it, as written.
    label: str
    phrases: tuple[str, ...]
    action: Action | None = None
    # Makes this an aside: it is done, and then the question is asked again.
    then: Then | None = None
    # Where a switch finds an option that is not offered. None hides it.
    menu: str | None = None
    # The labels of the model of meaning that describe it, such as `swim.bridge`.
    facts: tuple[str, ...] = ()
    # A need or a call for help, which counts from any voice.
    urgent: bool = False
    # An aside, or an extra of a chat, that changes the position or leaves the game. A guess at it is checked.
    moves: bool = False
    # It lets the game move by itself from now on, so it is checked whenever it is spoken.
    hands_over: bool = False
    # It is understood, but cannot be done in this position.
    is_refused: bool = False
    # An extra that is not read out, but has a button on the page.
    has_button: bool = False
    # What is at stake, for its button on the page.
    note: Slot = field(default="", compare=False)

    @property
    def phrase(self) -> str:
        """The usual one."""
        return self.phrases[0] if self.phrases else self.label


@dataclass(frozen=True)
class Question:
    """Asked with the line `<key>.ask`, and explained with `<key>.help`."""

    key: str
    options: Sequence[Option]
    slots: Mapping[str, Slot] = field(default_factory=dict)
    # Said first, each time that it is asked.
    lead: Sequence[Line] = ()
    # Understood, though not offered.
    extras: Sequence[Option] = ()
    # What the game picks when asked to, if not the first option.
    default: str | None = None
    # Reads free text, such as a name, given the grammar's judgement and the names that the model found. It
    # gives a key of its own, or None to leave the grammar's verdict.
    read_text: Callable[[str, Judgement, Sequence[str]], str | None] | None = None
    # After this many misses the question ends with the key `MISSED`, in place of the usual escalation.
    most_misses: int | None = None
    # The option that the lead has just spoken for, to which "her" and "that one" refer.
    focus: str | None = None
    # Any player may answer in her own way, whoever has the turn.
    for_anyone: bool = False
    # For the `ask` event. Without one it is `setup` outside play, `move` on a child's turn, or `other`.
    # A `chat` takes any words as its answer.
    kind: Kind | None = None
    # The question that this one checks, narrows or rewords.
    repairs: "Question | None" = None
    # Said whenever its options are, so that a harmful one is never offered bare.
    warning: Sequence[Line] = ()
    # Play can go on without its answer, so a short silence ends it with the key `UNANSWERED`.
    is_optional: bool = False
    # Another player's voice does not answer it.
    is_personal: bool = False
    # The keys for which an unsure answer is enough.
    lenient: Sequence[str] = ()
    # Any honest try picks its first option.
    takes_any: bool = False
    # Phrases that she may well say here for another reason. Spoken, what they would pick is checked.
    ambiguous: Sequence[str] = ()

    @property
    def original(self) -> "Question":
        return self.repairs or self

    @property
    def buttons(self) -> list[Option]:
        """Those on the page. A check, or a question that narrows an answer, has only its own."""
        extras = self.extras if self.options == self.original.options else ()
        return [*self.options, *(extra for extra in extras if extra.has_button)]

    def line(self, part: str) -> Line:
        offered = Listing([option.label for option in self.options], "or")
        return Line(f"{self.key}.{part}", {"options": offered, **self.slots})

    @property
    def is_yes_or_no(self) -> bool:
        return any(option.key == NO for option in self.options)


@dataclass(frozen=True)
class Waiting:
    """What the dialogue waits for, and how it may come."""

    question: Question
    # All that can be answered now, the question's own options first.
    live: Mapping[str, Option]
    choices: tuple[Choice, ...]
    answering: Answering
    parent_narrates: bool
    # The child whose turn it is, or None where all are asked, and everybody who is playing.
    player: str | None
    players: tuple[str, ...]
    # Whether any of them needs the microphone.
    microphone: bool
    # That of the question that the game needs answered, also while an answer to it is checked.
    kind: Kind = "other"
    # The keys for which an unsure answer is enough, such as the one that is being checked.
    checking: frozenset[str] = frozenset()
    # With any words here, speech that is none of the choices is transcribed, and they are favoured.
    vocabulary: tuple[str, ...] = field(default=(), repr=False)
    # Until `Silence`, counted from the last cue. None waits for ever.
    seconds: float | None = None
    # Keep the last wait's deadline, so that chatter cannot put off a nudge.
    same_clock: bool = False
    # Any key answers, and with `any_sound` any sound does too.
    any_key: bool = False
    any_sound: bool = False
    resting: bool = False
    # Another player's switch must not answer for this one.
    ignores_presses: bool = False
    # In a scan: the item that has just been read, which may be a menu's.
    reading: Option | None = None

    @property
    def leads_to_move(self) -> bool:
        """A ballot makes none by itself, but the last of a vote does."""
        return self.kind in ("move", "vote")

    @property
    def urgent(self) -> frozenset[str]:
        return frozenset(key for key, option in self.live.items() if option.urgent)

    @property
    def presses_only(self) -> bool:
        """Whether every key is a press, so that nothing can be typed."""
        return self.answering.keys_are_presses or (self.any_sound and not self.answering.scans)


def follow(then: Then) -> Talk[None]:
    """Run an aside, whether or not it has questions of its own."""
    talk = then()
    if talk is not None:
        yield from talk
