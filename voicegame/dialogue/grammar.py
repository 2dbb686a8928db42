"""The active grammar: what is listened for, and what each kind of input comes to."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any

from voicegame.dialogue import spoken_settings
from voicegame.dialogue.inputs import (
    Adjust,
    Correction,
    Fault,
    Heard,
    Input,
    NoMicrophone,
    Picked,
    Press,
    Silence,
    Typed,
)
from voicegame.dialogue.question import Corrected, Option, Question, Waiting, line
from voicegame.dialogue.renderer import Renderer
from voicegame.engine.settings import NARRATOR, Setting
from voicegame.language.choices import REJECTED, Choice, Judgement
from voicegame.language.matching import match_text
from voicegame.language.plain import plain

LONGEST_TYPED = 200


class Signal(Enum):
    """An input that picks no option."""

    MISS = auto()  # meant as an answer, but not understood
    MUMBLE = auto()  # perhaps meant as one
    CHATTER = auto()
    SILENCE = auto()
    PRESS = auto()
    ASK_ANEW = auto()
    REPEAT = auto()


@dataclass(frozen=True)
class Doubt:
    """An option that may have been meant, and the phrase that seemed to be said."""

    option: Option
    phrase: str
    # Another player said it on this one's turn.
    ask_player: str | None = None


Outcome = Option | Doubt | Signal


class Grammar:
    """A question's options together with the commands that are live beside it."""

    def __init__(
        self, renderer: Renderer, question: Question, standing: Iterable[Option], checking: Iterable[str] = ()
    ) -> None:
        self.renderer = renderer
        self.question = question
        self.live: dict[str, Option] = {}
        choices = []
        claimed: set[str] = set()
        roster = renderer.roster
        words = [pair for profile in roster.addressed for pair in profile.words.items()]
        lexicon = renderer.lexicon
        words += [(plain(lexicon.said_as(key)[0]), (phrase,)) for key, phrase in lexicon.family_words]
        options = (*question.options, *question.extras, *standing)
        # Her own word for something, or her family's, wins over any other meaning that it has.
        own = {
            phrase
            for usual, phrases in words
            for phrase in phrases
            if any(usual in o.phrases for o in options)
        }
        # Otherwise the earlier option keeps a key or a phrase that two of them have.
        for rank, option in enumerate(options):
            if self.live.setdefault(option.key, option) is not option:
                continue
            phrases = tuple(
                phrase for phrase in option.phrases if phrase not in claimed and phrase not in own
            )
            claimed.update(phrases)
            phrases += tuple(phrase for usual, hers in words if usual in phrases for phrase in hers)
            if phrases:
                asked_for = rank < len(question.options) + len(question.extras) and option.then is None
                choices.append(Choice(option.key, phrases, expected=asked_for))
        settings = renderer.settings
        self.waiting = Waiting(
            question,
            self.live,
            tuple(choices),
            settings.answering,
            settings.parent_narrates,
            player=roster.current.name if roster.current and not question.for_anyone else None,
            players=roster.names,
            microphone=any(way.needs_microphone for way in roster.ways),
            checking=frozenset(checking),
        )

    def announce(self) -> None:
        options = [_shown(option) for option in self.question.options]
        caption = line("caption.answers", options=", ".join(option["say"] for option in options))
        self.renderer.event("ask", "" if self.waiting.answering.scans else caption, options=options)

    def for_a_press(self, seconds: float | None) -> Waiting:
        any_sound = self.waiting.answering.sounds_are_presses
        return replace(self.waiting, seconds=seconds, any_key=True, any_sound=any_sound)

    def outcome(self, given: Input) -> Outcome:
        match given:
            case Heard():
                return self._heard(given)
            case Typed(text):
                judgement = match_text(text, self.waiting.choices, self.renderer.lexicon.rules)
                if judgement.verdict != "accept" and (
                    free := self._free_text(text[:LONGEST_TYPED], judgement)
                ):
                    self.renderer.heard(text[:LONGEST_TYPED], "accept")
                    return free
                return self._judged(
                    judgement.when_checking(self.waiting.checking), Signal.MISS, text[:LONGEST_TYPED]
                )
            case NoMicrophone():
                self.renderer.roster.lose_microphone()
                self.renderer.say(f"set.input.{self.renderer.settings.answering.method}")
                return Signal.ASK_ANEW
            case Picked(key) if key in self.live:
                return self._judged(Judgement("accept", key, self.live[key].label), Signal.MISS)
            case Press():
                return Signal.PRESS
            case Silence():
                return Signal.SILENCE
            case Adjust(None):
                self.renderer.say("set.limit")
                return Signal.ASK_ANEW
            case Adjust(Setting() as setting, value):
                spoken_settings.change(self.renderer, setting, value, for_all=True)
                # Whoever takes over the story starts from the lines that are due.
                return Signal.REPEAT if setting is NARRATOR else Signal.ASK_ANEW
            case Fault(key):
                self.renderer.say(f"trouble.{key}")
                return Signal.REPEAT
            case Correction(values):
                raise Corrected(values)
        return Signal.CHATTER

    def _heard(self, heard: Heard) -> Outcome:
        judgement, option = heard.judgement, self.live.get(heard.judgement.choice or "")
        if option and option.then is None and self.waiting.player and not self.waiting.answering.speaks:
            # The microphone is open for somebody else, whose voice makes no move on this turn.
            return self._judged(REJECTED, Signal.CHATTER)
        if free := self._free_text(heard.transcript, judgement):
            self.renderer.sound("heard")
            self.renderer.heard("", "confirm", heard.speaker)
            return free
        if judgement.verdict != "reject":
            self.renderer.sound("heard")
        outcome = self._judged(
            judgement, Signal.MUMBLE if heard.short else Signal.CHATTER, speaker=heard.speaker
        )
        return replace(outcome, ask_player=heard.ask_player) if isinstance(outcome, Doubt) else outcome

    def _free_text(self, text: str, judgement: Judgement) -> Option | None:
        key = self.question.read_text(text, judgement) if self.question.read_text and text else None
        return Option(key, "", ()) if key else None

    def _judged(
        self, judgement: Judgement, rejected: Signal, typed: str | None = None, speaker: str | None = None
    ) -> Outcome:
        self.renderer.heard(judgement.text if typed is None else typed, judgement.verdict, speaker)
        if judgement.choice not in self.live:
            return rejected
        option = self.live[judgement.choice]
        return option if judgement.verdict == "accept" else Doubt(option, judgement.text)


def _shown(option: Option) -> dict[str, Any]:
    say = option.phrases[0] if option.phrases else plain(option.label)
    return {"say": say} | ({"action": option.action} if option.action else {})
