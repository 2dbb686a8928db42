"""The active grammar: what is listened for, and what each kind of input comes to."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from voicegame.dialogue.types.inputs import (
    Adjust,
    AskAgain,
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
from voicegame.dialogue.types.interruptions import Corrected
from voicegame.dialogue.types.keys import DISTRESS
from voicegame.dialogue.types.question import Option, Question, Waiting, line
from voicegame.dialogue.understanding.free_text import Understanding, Understood
from voicegame.dialogue.understanding.outcomes import Between, Doubt, Outcome, Signal
from voicegame.dialogue.wording.spoken_settings import change_setting
from voicegame.dialogue.wording.teller import Teller
from voicegame.engine.settings import INPUT, NARRATOR, PARTS, Setting
from voicegame.language.choices import Choice, Judgement, Verdict
from voicegame.language.matching import match_text
from voicegame.language.plain import plain

LONGEST_TYPED = 200


class Grammar:
    """A question's options together with the commands that are live beside it."""

    def __init__(
        self,
        teller: Teller,
        question: Question,
        standing: Iterable[Option],
        checking: Iterable[str] = (),
        understand: Understanding | None = None,
    ) -> None:
        self.teller = teller
        self.question = question
        self._understand = understand
        self.live: dict[str, Option] = {}
        choices = []
        claimed: set[str] = set()
        roster = teller.roster
        words = [pair for profile in roster.addressed for pair in profile.words.items()]
        lexicon = teller.lexicon
        words = [(lexicon.retired.get(usual, usual), hers) for usual, hers in words]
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
        settings = teller.settings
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
            vocabulary=teller.lexicon.vocabulary if understand else (),
        )

    def announce(self) -> None:
        options = [_shown(option) for option in self.question.options]
        caption = line("caption.answers", options=", ".join(option["say"] for option in options))
        self.teller.asked(options, "" if self.waiting.answering.scans else caption)

    def for_a_press(self, seconds: float | None) -> Waiting:
        any_sound = self.waiting.answering.sounds_are_presses
        return replace(self.waiting, seconds=seconds, any_key=True, any_sound=any_sound)

    def outcome(self, given: Input) -> Outcome:
        match given:
            case Heard():
                return self._heard(given)
            case Typed(text):
                return self._typed(text)
            case NoMicrophone():
                self.teller.roster.lose_microphone()
                self.teller.refuse(INPUT.name, "trouble.no-mic")
                self.teller.say(f"set.input.{self.teller.settings.answering.method}")
                return Signal.ASK_ANEW
            case Picked(key) if key in self.live:
                return self._judged(Judgement("accept", key, self.live[key].label), Signal.MISS)
            case Press():
                return Signal.PRESS
            case Silence():
                return Signal.SILENCE
            case AskAgain(in_full):
                return Signal.REPEAT if in_full else Signal.ASK_ANEW
            case Adjust(None):
                self.teller.say("set.limit")
                return Signal.ASK_ANEW
            case Adjust(Setting() as setting, value):
                change_setting(self.teller, setting, value, for_all=True)
                # Whoever takes over the story starts from the lines that are due.
                return Signal.REPEAT if setting in (NARRATOR, PARTS) else Signal.ASK_ANEW
            case Fault(key):
                self.teller.say(f"trouble.{key}")
                return Signal.REPEAT_QUESTION
            case Correction(values):
                raise Corrected(values)
        return Signal.CHATTER

    def _typed(self, text: str) -> Outcome:
        judgement = match_text(text, self.waiting.choices, self.teller.lexicon.rules)
        judgement, text = judgement.when_checking(self.waiting.checking), text[:LONGEST_TYPED]
        judgement = self._reconsidered(judgement, text, spoken=False)
        if judgement.verdict != "accept" and (found := self._free_text(text, judgement, spoken=False)):
            self.teller.heard(text, _verdict(found.outcome))
            return found.outcome
        return self._judged(judgement, Signal.MISS, text)

    def _heard(self, heard: Heard) -> Outcome:
        judgement = self._reconsidered(heard.judgement, heard.transcript, spoken=True)
        option = self.live.get(judgement.choice or "")
        rejected = Signal.MUMBLE if heard.short else Signal.CHATTER
        found = self._free_text(heard.transcript, judgement, spoken=True) if heard.transcript else None
        if not found and option:
            # "Two" is easily said by the way, and this mermaid was not on offer.
            by_number = judgement.text in self.teller.lexicon.rules.numbers and option.action
            sure = judgement.verdict == "accept" and not (by_number and option not in self.question.options)
            found = Understood(
                option if sure else Doubt(option, judgement.text, heard.ask_player), judgement.text
            )
        if (
            found
            and self.waiting.player
            and not self.waiting.answering.speaks
            and not _is_aside(found.outcome)
        ):
            # The microphone is open for somebody else, whose voice makes no move on this turn.
            found = Understood(Signal.CHATTER)
        found = found or Understood(rejected)
        if not isinstance(found.outcome, Signal):
            self.teller.sound("heard")
        self.teller.heard(found.phrase, verdict := _verdict(found.outcome), heard.said_by)
        # Long speech that was rejected was not meant as an answer, and at rest nothing is asked.
        if self._understand and (verdict == "confirm" or (verdict == "reject" and heard.short)):
            self.teller.memory.missed()
        return found.outcome

    def _reconsidered(self, judgement: Judgement, text: str, *, spoken: bool) -> Judgement:
        """The closed grammar's judgement, in the light of the whole text."""
        if not (self._understand and judgement.choice and judgement.choice in self.live):
            return judgement
        # The words of a mere need may be part of a call for help, as in "Mummy won't wake up".
        if (
            self.live[judgement.choice].urgent
            and judgement.choice != DISTRESS
            and self._understand.is_distress(text)
        ):
            return Judgement("accept", DISTRESS, self.live[DISTRESS].phrases[0])
        if self._understand.doubts(text, judgement, self.waiting, spoken=spoken):
            return replace(judgement, verdict="confirm")
        return judgement

    def _free_text(self, text: str, judgement: Judgement, *, spoken: bool) -> Understood | None:
        """What the words mean, where the closed grammar was not sure of them."""
        found = None
        if self._understand and judgement.verdict != "accept":
            found = self._understand(text, self.question, self.waiting, spoken=spoken, guess=judgement.text)
        # Where a name is asked for, "I'm tired" is still a feeling, but "Poppy" is no chatter.
        if (
            self.question.read_text
            and not (found and found.clear)
            and (key := self.question.read_text(text, judgement))
        ):
            return Understood(Option(key, "", ()))
        return found

    def _judged(self, judgement: Judgement, rejected: Signal, typed: str | None = None) -> Outcome:
        self.teller.heard(judgement.text if typed is None else typed, judgement.verdict)
        if judgement.choice not in self.live:
            return rejected
        option = self.live[judgement.choice]
        return option if judgement.verdict == "accept" else Doubt(option, judgement.text)


def _verdict(outcome: Outcome) -> Verdict:
    return (
        "accept"
        if isinstance(outcome, Option)
        else "confirm"
        if isinstance(outcome, Doubt | Between)
        else "reject"
    )


def _is_aside(outcome: Outcome) -> bool:
    option = outcome.option if isinstance(outcome, Doubt) else outcome
    return isinstance(option, Option) and option.then is not None


def _shown(option: Option) -> dict[str, Any]:
    say = option.phrases[0] if option.phrases else plain(option.label)
    return {"say": say} | ({"action": option.action} if option.action else {})
