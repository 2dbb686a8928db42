"""The active grammar: what is listened for, and what each kind of input comes to."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from voicegame.dialogue.types.events import Asked, Kind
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
    Suspended,
    Typed,
)
from voicegame.dialogue.types.interruptions import Corrected
from voicegame.dialogue.types.keys import CARE, GO_BACK, NO, YES
from voicegame.dialogue.types.question import Option, Question, Waiting, line
from voicegame.dialogue.understanding.chat_answers import ChatAnswers
from voicegame.dialogue.understanding.free_text import LIKELY, SENTENCE, SURE, Understanding, Understood
from voicegame.dialogue.understanding.outcomes import Between, Both, Doubt, Outcome, Signal, option_of
from voicegame.dialogue.understanding.tries import is_a_try
from voicegame.dialogue.wording.spoken_settings import change_setting
from voicegame.dialogue.wording.teller import Teller
from voicegame.engine.settings import INPUT, NARRATOR, PARTS, Setting
from voicegame.language.choices import Choice, Judgement, Verdict
from voicegame.language.matching import match_text
from voicegame.language.plain import plain

LONGEST_TYPED = 200


class Grammar:
    """A question's options together with the commands that are live beside it.

    Without `understand`, only their listed phrases count.
    """

    def __init__(
        self,
        teller: Teller,
        question: Question,
        standing: Iterable[Option],
        checking: Iterable[str] = (),
        understand: Callable[[Waiting], Understanding] | None = None,
        vocabulary: tuple[str, ...] = (),
        *,
        in_play: bool = True,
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
                choices.append(Choice(option.key, phrases, asked_for, option.is_refused))
        settings = teller.settings
        player = roster.current.name if roster.current and not question.for_anyone else None
        kind: Kind = question.original.kind or ("setup" if not in_play else "move" if player else "other")
        self.waiting = Waiting(
            question,
            self.live,
            tuple(choices),
            settings.answering,
            settings.parent_narrates,
            player=player,
            kind=kind,
            players=roster.names,
            microphone=any(way.needs_microphone for way in roster.ways),
            checking=frozenset(checking),
            vocabulary=vocabulary,
        )

    def announce(self) -> None:
        options = [_shown(option) for option in self.question.options]
        caption = line("caption.answers", options=", ".join(option["say"] for option in options))
        waiting, shown = self.waiting, self.teller.text("" if self.waiting.answering.scans else caption)
        self.teller.asked(Asked(options, self.question.kind or waiting.kind, waiting.player, caption=shown))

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
                return self._picked(self.live[key])
            case Press():
                return Signal.PRESS
            case Silence():
                return Signal.SILENCE
            case Suspended(cut_off):
                return Signal.CUT_OFF if cut_off else Signal.SUSPENDED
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

    def _picked(self, option: Option) -> Outcome:
        self.teller.heard(option.label, "accept")
        return option

    def _typed(self, text: str) -> Outcome:
        judgement = match_text(text, self.waiting.choices, self.teller.lexicon.rules)
        judgement, text = judgement.when_checking(self.waiting.checking), text[:LONGEST_TYPED]
        outcome = (self._understood(judgement, text, spoken=False) or Understood(Signal.MISS)).outcome
        if is_a_try(self.waiting, outcome, text, is_listed=judgement.verdict == "accept"):
            outcome = self.question.options[0]
        self.teller.heard(text, _verdict(outcome))
        return outcome

    def _heard(self, heard: Heard) -> Outcome:
        found = self._understood(self._as_spoken(heard), heard.transcript, spoken=True)
        if not found or found.outcome is Signal.MUMBLE:
            found = Understood(Signal.MUMBLE if heard.short else Signal.CHATTER)
        is_listed = heard.judgement.verdict == "accept" and heard.is_certain
        if heard.is_try and is_a_try(self.waiting, found.outcome, heard.transcript, is_listed=is_listed):
            found = Understood(self.question.options[0], self.question.options[0].phrase)
        if isinstance(found.outcome, Doubt) and not found.outcome.guessed:
            found = replace(found, outcome=replace(found.outcome, ask_player=heard.ask_player))
        picked = option_of(found.outcome)
        if picked and not picked.then and found.phrase in self.question.ambiguous:
            found = replace(found, outcome=Doubt(picked, found.phrase, guessed=True))
        if self.waiting.player and not self.waiting.answering.speaks and not _is_aside(found.outcome):
            # The microphone is open for somebody else, whose voice makes no move on this turn.
            found = Understood(Signal.CHATTER)
        if self._is_anothers(heard) and not (isinstance(found.outcome, Signal) or _is_aside(found.outcome)):
            found = Understood(Signal.OTHER_VOICE)
        if not isinstance(found.outcome, Signal):
            self.teller.sound("heard")
        self.teller.heard(found.phrase, verdict := _verdict(found.outcome), heard.said_by)
        # Long speech that was rejected was not meant as an answer, and at rest nothing is asked.
        is_missed = verdict == "confirm" or found.outcome is Signal.MUMBLE
        if self._understand and is_missed and self.waiting.kind != "chat":
            self.teller.memory.missed()
        return found.outcome

    def _is_anothers(self, heard: Heard) -> bool:
        is_other = bool(heard.ask_player) or heard.said_by not in (None, self.waiting.player)
        return self.question.original.is_personal and is_other

    def _as_spoken(self, heard: Heard) -> Judgement:
        """Less sure than the recogniser was, where a mishearing is likely or costly."""
        judgement, rules = heard.judgement, self.teller.lexicon.rules
        if not judgement.choice and len(heard.transcript.split()) > 1:
            listed = match_text(heard.transcript, self.waiting.choices, rules, typed=False)
            if listed.choice in CARE:
                return listed
            return replace(listed, verdict="confirm") if listed.choice else judgement
        option = self.live.get(judgement.choice or "")
        if not option or option.key in self.waiting.checking:
            return judgement
        # "Two" is easily said by the way, and this mermaid was not on offer.
        by_the_way = judgement.text in rules.numbers and option.action and option not in self.question.options
        is_doubtful = by_the_way or option.hands_over or (self._understand and judgement.text in rules.alike)
        if self.question.kind == "chat":
            # She may say any word here. At a real table, "two" or "the witch" may be her answer.
            is_doubtful = option.hands_over or (
                option.moves and (bool(option.action) or not heard.is_certain)
            )
        return replace(judgement, verdict="confirm") if is_doubtful else judgement

    def _understood(self, judgement: Judgement, text: str, *, spoken: bool) -> Understood | None:
        """Weighs the listed phrase that was found, if any, against the meaning of the whole text."""
        if self.question.kind == "chat":
            meaning = self._understand(self.waiting) if self._understand else None
            return ChatAnswers(self.teller.lexicon, self.waiting, meaning)(judgement, text, spoken=spoken)
        option, found = self.live.get(judgement.choice or ""), None
        is_sure, words = judgement.verdict == "accept", len(plain(text).split())
        # After "I'd say no", "okay" may mean either.
        is_against_hint = option and option.key == YES and self.teller.memory.suggested == NO
        if (
            option
            and is_against_hint
            and judgement.text != option.phrase
            and YES not in self.waiting.checking
        ):
            return Understood(Doubt(option, judgement.text, guessed=True), judgement.text)
        says_more = words > len(judgement.text.split())
        if self._understand and (says_more or (words and not (spoken or is_sure))):
            understanding = self._understand(self.waiting)
            if not (option and is_sure) or understanding.contradicts(text, option, judgement.text, spoken):
                found, is_sure = understanding(text, spoken=spoken), False
        read = self.question.read_text if (spoken or not is_sure) and judgement.choice not in CARE else None
        if (
            read
            and self._may_be_a_name(found, words)
            and (key := read(text, judgement, found.names if found else ()))
        ):
            return Understood(Option(key, "", ()))
        # A transcript that has lost a clearly heard phrase, and means nothing, is no evidence against it.
        is_lost = spoken and judgement.verdict == "accept" and judgement.text not in plain(text)
        is_garbled = is_lost and found is not None and isinstance(found.outcome, Signal)
        if not option or (found and not is_garbled and _outweighs(found, option, text)):
            return found
        return Understood(option if is_sure else Doubt(option, judgement.text), judgement.text)

    def _may_be_a_name(self, found: Understood | None, words: int) -> bool:
        """Where a name is asked for, "I'm tired" is still a feeling, but "Poppy" is no chatter."""
        if not found or not found.phrase or found.names or found.chance < LIKELY:
            return True
        option = option_of(found.outcome)
        if words == 1 and found.chance < SURE and not (option and option.key in CARE):
            return True
        return option in self.question.extras and not _is_aside(found.outcome)


def _outweighs(found: Understood, listed: Option, text: str) -> bool:
    """Whether the whole text's meaning wins over a listed phrase that may have been said."""
    if isinstance(found.outcome, Signal):
        return len(text.split()) >= SENTENCE and found.chance >= SURE
    if isinstance(found.outcome, Doubt) and found.outcome.option is listed:
        # "Did you say no?" cannot be asked, but what the no would do can.
        return listed.key == NO
    is_urgent = isinstance(found.outcome, Option) and found.outcome.urgent
    return found.chance >= (SURE if isinstance(found.outcome, Between) else LIKELY) or is_urgent


def _verdict(outcome: Outcome) -> Verdict:
    if isinstance(outcome, Signal):
        return "reject"
    return "confirm" if isinstance(outcome, Doubt | Between) else "accept"


def _is_aside(outcome: Outcome) -> bool:
    if isinstance(outcome, Both):
        return _is_aside(outcome.second)
    option = option_of(outcome)
    return option is not None and bool(option.then) and (not option.moves or option.key == GO_BACK)


def _shown(option: Option) -> dict[str, Any]:
    say = option.phrases[0] if option.phrases else plain(option.label)
    return {"say": say} | ({"action": option.action} if option.action else {})
