"""Turn-taking: repeats one question through misses, doubts, asides and silence until it is answered."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from voicegame.dialogue.asking import repair
from voicegame.dialogue.asking.ordinals import with_ordinals
from voicegame.dialogue.asking.scan import MAIN, scan
from voicegame.dialogue.types.cues import Cue, Event, Say, Sound
from voicegame.dialogue.types.inputs import Picked, Typed
from voicegame.dialogue.types.question import (
    DISTRESS,
    HELP,
    MISSED,
    NO,
    YES,
    GoBack,
    Line,
    Option,
    Question,
    Rest,
    Slot,
    Talk,
    follow,
    line,
)
from voicegame.dialogue.understanding.free_text import Classify, Understanding
from voicegame.dialogue.understanding.grammar import Grammar
from voicegame.dialogue.understanding.outcomes import Between, Doubt, Outcome, Signal
from voicegame.dialogue.wording.renderer import Renderer
from voicegame.engine.actions import Action
from voicegame.engine.answering import NUDGES
from voicegame.language.lexicon import NARRATOR_KEY

AGAIN, PAUSE, WAKE, WHERE = "again", "pause", "lets play", "where are we"
GO_BACK = "go back"
# Seconds that she gets to repeat something that may have been an answer.
AFTER_A_MUMBLE = 5.0
_CHECKS_IN_A_ROW = 2


class Asker:
    """Asks questions for a host or the manager: `key = yield from asker.ask(question)`."""

    def __init__(self, renderer: Renderer, classify: Classify = lambda text, lexicon: ()) -> None:
        self.renderer = renderer
        self.understanding = Understanding(renderer, classify)
        # The asides that work at every question.
        self.standing: Callable[[], Sequence[Option]] = tuple
        # What a question of the game is about, such as the number spun, for when it is asked anew.
        self.reminder: Callable[[], Sequence[Line]] = tuple

    def ask(self, question: Question) -> Talk[str]:
        """The key of the option or extra that was picked."""
        return _Exchange(self, with_ordinals(self.renderer, question)).run()

    def confirm(
        self,
        key: str,
        *,
        also: str = YES,
        against: str = NO,
        action: Action | None = None,
        for_anyone: bool = False,
        **slots: Slot,
    ) -> Talk[bool]:
        """Ask before something that she may regret. `also` is another way to say yes, and `against` no."""
        said_as = self.renderer.lexicon.said_as
        yes = self.renderer.option(YES, phrases=said_as(YES) + said_as(also), action=action)
        no = self.renderer.option(NO, phrases=said_as(NO) + said_as(against))
        question = Question(key, [yes, no], slots, default=NO, for_anyone=for_anyone)
        try:
            return (yield from self.ask(question)) == YES
        except GoBack:
            self.renderer.say("cancelled")
            return False

    def confirm_stop(self) -> Talk[bool]:
        return self.confirm("stop", also="stop", against=WAKE, for_anyone=True)

    def grammar(self, question: Question, checking: Sequence[str] = ()) -> Grammar:
        renderer = self.renderer
        again, help_, pause = (
            renderer.option(key, then=lambda: None, menu=MAIN) for key in (AGAIN, HELP, PAUSE)
        )
        # Where there is no hint to give, "I don't know" gets help.
        help_ = replace(help_, phrases=help_.phrases + renderer.option("hint").phrases)
        unlisted = [renderer.option(key, then=lambda: None) for key in (WAKE, repair.YOU_CHOOSE)]
        return Grammar(
            renderer,
            question,
            [*self.standing(), again, help_, pause, *unlisted],
            checking,
            self.understanding,
        )

    def rest(
        self,
        why: str,
        question: Question | None = None,
        wake_line: str = "rest.wake",
        *,
        paused: bool = False,
    ) -> Talk[Option | None]:
        """Stay quiet until woken. A command wakes it too, as does typing an answer to `question`.

        Once she has `paused` it herself, only the page's answers are played.
        """
        renderer = self.renderer
        renderer.sound("rest")
        renderer.tell([line(why), line(wake_line)])
        renderer.event("rest")
        wake = renderer.option(WAKE)
        asleep = Question("rest", [wake], for_anyone=True)
        # So little is listened for that a television seldom wakes it.
        grammar = Grammar(
            renderer,
            asleep,
            [o for o in self.grammar(asleep).live.values() if o.menu == MAIN or o.key == DISTRESS],
        )
        checking: frozenset[str] = frozenset()
        while True:
            grammar.announce()
            given = yield replace(grammar.for_a_press(None), resting=True, checking=checking)
            if given == Picked(AGAIN):
                renderer.tell([line(why), line(wake_line)])
                continue
            typed = isinstance(given, Typed)
            answers = question if isinstance(given, Typed) and (given.from_page or not paused) else None
            outcome = (self.grammar(answers or asleep) if typed else grammar).outcome(given)
            if isinstance(outcome, Doubt) and outcome.option.key == WAKE:
                checking = frozenset([WAKE])
            if isinstance(outcome, Option) and outcome.key == DISTRESS:
                renderer.tell([line("rest.distress"), line("rest.after distress")])
            elif typed or outcome is Signal.PRESS or isinstance(outcome, Option):
                return outcome if isinstance(outcome, Option) and outcome.key != WAKE else None


class _Exchange:
    """`question` is what the game needs to know. `posed` is what is being asked to find that out."""

    def __init__(self, asker: Asker, question: Question) -> None:
        self.asker, self.renderer, self.question = asker, asker.renderer, question
        self.told: list[Cue] = []
        self.doubted: str | None = None
        self.misses = 0
        self._start_over()

    def run(self) -> Talk[str]:
        outcome: Outcome | None = Signal.ASK_ANEW
        while True:
            if isinstance(outcome, Option) and outcome.key == repair.YOU_CHOOSE:
                outcome = repair.default(self.question)
                self.renderer.say("chosen", label=outcome.label, count=len(self.question.options))
            if isinstance(outcome, Option) and outcome.then is None and outcome.key != repair.DECLINED:
                self.renderer.suggested = None
                return outcome.key
            if outcome is Signal.MISS or (isinstance(outcome, Option) and outcome.key == repair.DECLINED):
                self.misses += 1
                if self.misses == self.question.most_misses:
                    return MISSED
            outcome = yield from self._respond(outcome)
            if outcome is None:
                outcome = yield from self._listen()

    def _respond(self, outcome: Outcome | None) -> Talk[Outcome | None]:
        """Say what is due. Gives None to listen next, or something that has come meanwhile."""
        key = outcome.key if isinstance(outcome, Option) else None
        if key == GO_BACK and self.doubted not in (None, GO_BACK):
            self._pose(self.question, line("cancelled"))
            return None
        if outcome is Signal.REPEAT or key == AGAIN:
            self.posed, self.doubted = self.last_posed, None
            self.renderer.cues += self.told
            return None
        if outcome is Signal.REPEAT_QUESTION:
            self.posed, self.doubted = self.last_posed, None
            self.renderer.tell(self._lines(self.posed))
            return None
        if isinstance(outcome, Doubt):
            return self._check(outcome)
        if isinstance(outcome, Between):
            self._pose(with_ordinals(self.renderer, repair.between(self.question, outcome.options)))
        elif outcome is Signal.SILENCE:
            self.nudges += 1
            if self.nudges == NUDGES + 1:
                return (yield from self._rest("rest.silence"))
            told = self.told
            self._pose(self.question, line(f"nudge.{self.nudges}"))
            # "Again" is about what she missed, not about the nudge.
            self.told = told
        elif outcome is Signal.MISS or key == repair.DECLINED:
            if repaired := next(self.escalation, None):
                self._pose(repaired)
            elif key is None and self.renderer.settings.answering.speaks:
                return (yield from self._rest("rest.stuck"))
            else:
                self._start_over()
                self._pose(self.question)
        elif key == PAUSE:
            return (yield from self._rest("rest.pause", paused=True))
        else:
            if isinstance(outcome, Option) and outcome.then:
                try:
                    yield from follow(outcome.then)
                except Rest as rest:
                    return (yield from self._rest(rest.why, rest.wake, paused=True))
                except GoBack:
                    if key == GO_BACK:
                        raise
                    self.renderer.say("cancelled")
            self._start_over()
            self._pose(self.question, *([self.question.line("help"), line("help")] if key == HELP else []))
        return None

    def _check(self, doubt: Doubt) -> Outcome | None:
        self.checks += 1
        if self.checks > _CHECKS_IN_A_ROW:
            return Signal.MISS
        self.posed, self.doubted = repair.check(self.renderer, self.question, doubt), doubt.option.key
        self.renderer.tell([self.posed.line("ask")])
        return None

    def _rest(self, why: str, wake_line: str = "rest.wake", *, paused: bool = False) -> Talk[Outcome]:
        self._start_over()
        woken_by = yield from self.asker.rest(why, self.question, wake_line, paused=paused)
        if woken_by:
            return woken_by
        self.renderer.sound("hello")
        self.renderer.say("awake")
        # She may have been away for a while. Before a game, this is in no menu.
        recap = self.asker.grammar(self.question).live.get(WHERE)
        if recap and recap.menu and recap.then:
            yield from follow(recap.then)
        return Signal.ASK_ANEW

    def _start_over(self) -> None:
        self.escalation = repair.escalation(self.renderer, self.question)
        self.nudges = self.checks = 0
        self.doubted = None

    def _pose(self, question: Question, *first: Line) -> None:
        self.posed = self.last_posed = question
        self.doubted, self.checks = None, 0
        renderer = self.renderer
        is_news = any(isinstance(cue, Event) and cue.announces_position for cue in renderer.cues)
        if is_news and renderer.table:
            told = (cue for cue in renderer.cues if isinstance(cue, Say) and cue.speaker == NARRATOR_KEY)
            renderer.instructions = [said for said in told if not said.key.startswith("lesson.")]
        # It was asked before, or the position has been resumed or taken back.
        is_anew = bool(self.told) or (is_news and not renderer.has_moved)
        reminds = is_anew and question is self.question and not question.for_anyone
        renderer.tell([*first, *(self.asker.reminder() if reminds else ()), *self._lines(question)])
        self.told = [
            *(() if is_news else renderer.instructions),
            *(cue for cue in renderer.cues if isinstance(cue, Say | Sound)),
        ]

    def _lines(self, question: Question) -> list[Line]:
        # After a hint, the lead would speak for another option than the one that "okay" now means.
        lead = (
            () if self.renderer.suggested and question is self.question and question.focus else question.lead
        )
        return [*lead, question.line("ask")]

    def _listen(self) -> Talk[Outcome]:
        # A wrongly taken "no" to a check costs nothing, so it is not checked in its turn.
        grammar = self.asker.grammar(self.posed, [repair.DECLINED, *filter(None, [self.doubted])])
        answering = grammar.waiting.answering
        if answering.scans:
            return (yield from scan(grammar))
        self.renderer.sound("listen")
        # Once she has been misheard, a press is her way out.
        others_press = any(way.keys_are_presses for way in self.renderer.roster.ways) and not self.misses
        ignores_presses = others_press and bool(grammar.waiting.player)
        waiting = replace(
            grammar.waiting, seconds=answering.silence_seconds(self.nudges), ignores_presses=ignores_presses
        )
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
