"""Turn-taking: repeats one question through misses, doubts, asides and silence until it is answered."""

from dataclasses import replace

from voicegame.dialogue.asking import repair
from voicegame.dialogue.asking.listener import Listener
from voicegame.dialogue.asking.ordinals import with_ordinals
from voicegame.dialogue.asking.scan import scan
from voicegame.dialogue.types.cues import Cue
from voicegame.dialogue.types.inputs import Input
from voicegame.dialogue.types.interruptions import AfterSuspend, Detour, GoBack, Rest
from voicegame.dialogue.types.keys import (
    AGAIN,
    DECLINED,
    DISTRESS,
    GO_BACK,
    HELP,
    HURT,
    MISSED,
    NO,
    PAUSE,
    SCARED,
    UNANSWERED,
    WHERE,
    YES,
    YOU_CHOOSE,
)
from voicegame.dialogue.types.question import Line, Option, Question, Talk, follow, line
from voicegame.dialogue.understanding.outcomes import Between, Both, Doubt, Outcome, Signal
from voicegame.engine.answering import NUDGES
from voicegame.engine.settings import Value

# Seconds that she gets to repeat something that may have been an answer.
AFTER_A_MUMBLE = 5.0
# After so many in a row, the next counts as a miss.
_CHECKS_IN_A_ROW = 2
# She may be trying to answer, so one neutral reply in so many says how.
_REMARKS_TO_HELP = 3
# An optional question is scanned so often.
_OPTIONAL_SCANS = 2
# It waits so many times longer where a grown-up asks it, and may talk it over with her.
_WITH_A_READER = 3


class Exchange:
    """`question` is what the game needs to know. `posed` is what is being asked to find that out."""

    def __init__(self, listener: Listener, question: Question) -> None:
        self.listener, self.teller, self.question = listener, listener.teller, question
        self.posed = self.last_posed = question
        self.told: list[Cue] = []
        self.doubted: str | None = None
        self.misses, self.is_care = 0, question.kind == "care"
        self.asked_under = self._deciding_settings()
        self._start_over()

    def run(self, given: Input | None = None) -> Talk[str]:
        outcome: Outcome | None = (
            self.listener.grammar(self.posed).outcome(given) if given else Signal.ASK_ANEW
        )
        while True:
            if isinstance(outcome, Option) and outcome.key == YOU_CHOOSE:
                outcome = repair.default(self.question)
                self.teller.memory.helped()
                self.teller.say("chosen", label=outcome.label, count=len(self.question.options))
            if isinstance(outcome, Option) and outcome.then is None and outcome.key != DECLINED:
                self.teller.answered(self.question)
                return outcome.key
            if self.question.is_optional and (key := self._given_up(outcome)):
                return key
            if self.is_care and self.doubted == YES and _is_declined(outcome):
                return NO
            if self.is_care and self._may_be_crying(outcome):
                outcome = Signal.MISS
            is_unanswered = outcome in (Signal.MISS, Signal.SILENCE) and not self.is_care
            if is_unanswered and (given := (yield from self.listener.asides.unanswered())):
                outcome = self.listener.grammar(self.posed).outcome(given)
                if outcome not in (Signal.MISS, Signal.MUMBLE, Signal.CHATTER):
                    continue
                outcome = Signal.MISS
            if self._is_a_miss(outcome):
                self.misses += 1
                if self.misses == self.question.most_misses:
                    return MISSED
            outcome = yield from self._respond(outcome)
            if outcome is None:
                outcome = yield from self._listen()

    def _given_up(self, outcome: Outcome | None) -> str | None:
        """A chat's answer is not worth a check or a second try."""
        if outcome is Signal.SILENCE:
            is_last = not self.teller.settings.answering.scans or self.nudges + 1 == _OPTIONAL_SCANS
            return UNANSWERED if is_last else None
        is_unsure = isinstance(outcome, Doubt) and not (outcome.option.then or outcome.option.moves)
        return MISSED if self.question.kind == "chat" and (is_unsure or outcome is Signal.MISS) else None

    def _may_be_crying(self, outcome: Outcome | None) -> bool:
        """An unsure no is not checked, because at any check "no" would mean its opposite."""
        if isinstance(outcome, Doubt):
            return outcome.option.key != DISTRESS and (outcome.option.key == NO or bool(self.doubted))
        return outcome is Signal.REMARK

    def _is_a_miss(self, outcome: Outcome | None) -> bool:
        is_silent = self.is_care and outcome is Signal.SILENCE
        return outcome in (Signal.MISS, Signal.OTHER_VOICE) or _is_declined(outcome) or is_silent

    def _respond(self, outcome: Outcome | None) -> Talk[Outcome | None]:
        """Say what is due. Gives None to listen next, or something that has come meanwhile."""
        outcome, second = (outcome.first, outcome.second) if isinstance(outcome, Both) else (outcome, None)
        key = outcome.key if isinstance(outcome, Option) else None
        if key == GO_BACK and (self.doubted not in (None, GO_BACK) or self.last_posed.key == repair.BETWEEN):
            self._pose(self.question, line("cancelled"))
            return None
        if outcome in (Signal.REPEAT, Signal.REPEAT_QUESTION) or key == AGAIN:
            self._repeat(in_full=outcome is not Signal.REPEAT_QUESTION)
            return None
        if isinstance(outcome, Doubt):
            return self._check(outcome)
        if isinstance(outcome, Between):
            self._pose(with_ordinals(self.teller, repair.between(self.question, outcome.options)))
        elif outcome is Signal.OTHER_VOICE:
            # A voice can be mistaken for another's, and an answer that play needs must not be locked out.
            if self.misses > _CHECKS_IN_A_ROW:
                self.question = replace(self.question, is_personal=False)
            self._pose(replace(self.question, lead=[line("other voice")], warning=()))
        elif outcome is Signal.REMARK:
            self._neutral_reply()
        elif self.is_care and outcome in (Signal.SILENCE, Signal.MISS):
            self._pose(self.question, self.question.line("help"))
        elif outcome is Signal.SILENCE:
            self.nudges += 1
            answering, told = self.teller.settings.answering, self.told
            if self.nudges >= answering.silences_to_rest:
                return (yield from self._rest(Rest("silence")))
            nudge = [] if answering.patient or self.nudges > NUDGES else [line(f"nudge.{self.nudges}")]
            self._pose(self.question, *nudge)
            # "Again" is about what she missed, not about the nudge.
            self.told = told
        elif outcome is Signal.MISS or key == DECLINED:
            if repaired := next(self.escalation, None):
                self._pose(repaired)
            elif key is None and self.teller.settings.answering.speaks:
                return (yield from self._rest(Rest("stuck")))
            else:
                self._start_over()
                self._pose(self.question)
        elif outcome in (Signal.SUSPENDED, Signal.CUT_OFF):
            # A grown-up who was reading the story may not be there.
            position = () if self.teller.settings.parent_narrates else self.listener.asides.position()
            return (yield from self._rest(AfterSuspend(position, cut_off=outcome is Signal.CUT_OFF)))
        elif key == PAUSE:
            return (yield from self._rest(Rest("pause")))
        else:
            if isinstance(outcome, Option) and outcome.then:
                self.teller.memory.cut_into(self.question)
                try:
                    yield from follow(outcome.then)
                except Rest as rest:
                    if self.is_care:
                        raise
                    return (yield from self._rest(rest))
                except GoBack:
                    if key == GO_BACK:
                        raise
                    self.teller.say("cancelled")
            self._start_over()
            if second:
                return second
            self._pose(self.question, *([self.question.line("help"), line("help")] if key == HELP else []))
        return None

    def _repeat(self, *, in_full: bool) -> None:
        """`in_full` repeats what led up to the question too."""
        if in_full:
            self._leave_if_outdated()
        self.posed, self.doubted = self.last_posed, None
        if in_full and self.told:
            self.teller.repeat(self.told, in_game=self.listener.asides.in_game)
        else:
            self.teller.tell(self._lines(self.posed))

    def _neutral_reply(self) -> None:
        self.remarks += 1
        self.posed, self.doubted = self.last_posed, None
        how = [self.question.line("help")] if self.remarks % _REMARKS_TO_HELP == 0 else []
        self.teller.tell([line("neutral"), *how, *self.posed.warning, self.posed.line("ask")])

    def _check(self, doubt: Doubt) -> Outcome | None:
        if doubt.option.key == DECLINED:
            return doubt.option
        if doubt.option.key in (DISTRESS, SCARED):
            # Its check is "Are you all right?", which unlike others does not pass over a silence.
            if self.is_care:
                return next(option for option in self.question.options if option.key == NO)
            return self.listener.asides.reply_to(HURT if doubt.option.key == DISTRESS else SCARED, ())
        self.checks += 1
        if self.checks > _CHECKS_IN_A_ROW:
            return Signal.MISS
        # At a question that repairs this one, an option goes by the label "yes".
        doubt = replace(
            doubt, option=next((o for o in self.question.options if o.key == doubt.option.key), doubt.option)
        )
        self.posed, self.doubted = repair.check(self.teller, self.question, doubt), doubt.option.key
        self.teller.tell([self.posed.line("ask")])
        return None

    def _rest(self, rest: Rest) -> Talk[Outcome]:
        self._start_over()
        woken_by = yield from self.listener.rest(rest, self.question)
        if woken_by:
            return woken_by
        self.teller.sound("hello")
        self.teller.say("awake")
        if isinstance(rest, AfterSuspend) and (rest.cut_off or rest.is_position_fresh):
            return Signal.REPEAT if rest.cut_off else Signal.ASK_ANEW
        # She may have been away for a while. Before a game, this is in no menu.
        recap = self.listener.grammar(self.question).live.get(WHERE)
        if recap and recap.menu and recap.then:
            yield from follow(recap.then)
        return Signal.ASK_ANEW

    def _start_over(self) -> None:
        self.escalation = repair.escalation(self.teller, self.question)
        self.nudges = self.checks = self.remarks = 0
        self.doubted = None

    def _pose(self, question: Question, *first: Line) -> None:
        self._leave_if_outdated()
        self.posed = self.last_posed = question
        self.doubted, self.checks = None, 0
        teller = self.teller
        reply, memory, is_news = teller.reply, teller.memory, teller.reply.is_news
        if is_news and teller.table:
            memory.instructed(reply.told)
        # It was asked before, or the position has been resumed or taken back.
        is_anew = bool(self.told) or (is_news and not reply.has_moved)
        reminds = is_anew and question is self.question and not question.for_anyone
        teller.tell([*first, *(self.listener.asides.reminder() if reminds else ()), *self._lines(question)])
        self.told = [*(() if is_news else memory.instructions), *reply.told]

    def _deciding_settings(self) -> list[Value]:
        return [self.teller.settings[setting] for setting in self.teller.roster.deciding]

    def _leave_if_outdated(self) -> None:
        """A setting has changed which question the game asks, whether by voice, on the page or elsewhere."""
        if self.listener.asides.in_game and self._deciding_settings() != self.asked_under:
            raise Detour(lambda: None)

    def _lines(self, question: Question) -> list[Line]:
        # After a hint, the lead would speak for another option than the one that "okay" now means.
        lead = (
            ()
            if self.teller.memory.suggested and question is self.question and question.focus
            else question.lead
        )
        return [*lead, *question.warning, question.line("ask")]

    def _listen(self) -> Talk[Outcome]:
        # A wrongly taken "no" to a check costs nothing, so it is not checked in its turn.
        checking = [DECLINED, *self.posed.lenient, *filter(None, [self.doubted])]
        grammar = self.listener.grammar(self.posed, checking)
        answering = grammar.waiting.answering
        if answering.scans:
            return (yield from scan(grammar))
        self.teller.sound("listen")
        # Once she has been misheard, a press is her way out.
        others_press = any(way.keys_are_presses for way in self.teller.roster.ways) and not self.misses
        ignores_presses = others_press and bool(grammar.waiting.player)
        seconds = answering.care_seconds if self.is_care else answering.silence_seconds(self.nudges)
        if self.question.is_optional:
            seconds = answering.optional_seconds * (_WITH_A_READER if grammar.waiting.parent_narrates else 1)
        waiting = replace(grammar.waiting, seconds=seconds, ignores_presses=ignores_presses)
        mumbled = False
        while True:
            grammar.announce()
            outcome = grammar.outcome((yield waiting))
            if outcome is Signal.PRESS:
                return self.posed.options[0] if len(self.posed.options) == 1 else (yield from scan(grammar))
            if mumbled and outcome in (Signal.MUMBLE, Signal.SILENCE):
                return Signal.MISS
            if outcome is Signal.MUMBLE:
                mumbled = True
                waiting = replace(waiting, seconds=waiting.seconds and AFTER_A_MUMBLE, same_clock=False)
            elif outcome is Signal.CHATTER:
                waiting = replace(waiting, same_clock=True)
            else:
                return outcome


def _is_declined(outcome: Outcome | None) -> bool:
    return isinstance(outcome, Option) and outcome.key == DECLINED
