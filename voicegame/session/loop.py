"""The session loop. Everything that happens arrives in one queue, and only this thread calls the dialogue."""

import math
import queue
import sys
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from voicegame.asr.result import Utterance
from voicegame.audio.onset import Onset
from voicegame.controls.keys import Closed, Entered, Key, Keyboard
from voicegame.controls.switch import Stroke, Switches
from voicegame.dialogue.manager import Dialogue
from voicegame.dialogue.turns.play_time import is_answer
from voicegame.dialogue.types.events import Started
from voicegame.dialogue.types.inputs import (
    Adjust,
    AskAgain,
    Fault,
    Input,
    NoMicrophone,
    Picked,
    Press,
    Silence,
    Suspended,
    Typed,
)
from voicegame.dialogue.types.question import Waiting
from voicegame.dialogue.types.reply import Reply
from voicegame.errors import UserError
from voicegame.language.plain import plain
from voicegame.runtime import heap
from voicegame.runtime.trouble import Trouble
from voicegame.session.activities.runner import READING_SECONDS
from voicegame.session.autosave import Autosave
from voicegame.session.clock import Clock
from voicegame.session.hearing.listening import SpeechInput
from voicegame.session.output.sequencer import CueFinished, Sequencer
from voicegame.session.parent.narrating import Improvising
from voicegame.session.parent.page import Page
from voicegame.session.parent.screens.dispatch import Screens
from voicegame.session.power import Power
from voicegame.tts.narrator import Need
from voicegame.web.messages import IMPROVISE, LISTEN, READ, Command, Message, Touch
from voicegame.web.requests import Request


@dataclass(frozen=True)
class SecondStart:
    """The game has been started again. If that start wants the page, `show_page` brings it up."""

    show_page: Callable[[], None] | None = None


Arrival = CueFinished | Key | Entered | Closed | Utterance | Onset | Trouble | Message | Request | SecondStart
Inbox = queue.SimpleQueue[Arrival]

# Seconds by which speech in the room may put off a nudge. Without a limit, a television would for ever.
_SPEECH_GRACE = 8.0
# Seconds by which a sound may begin before the end of the question that it answers.
_EAGER = 0.5
# Seconds that a loudspeaker gets to come back after a suspend.
_WAKING = 3.0
# A second start within so many seconds of the greeting was a second double-click, and needs no word.
_JUST_STARTED = 5.0
# Poll every 250 ms, so that Ctrl-C works on Windows.
_POLL_SECONDS = 0.25


class SessionLoop:
    """Turns what arrives into the dialogue's inputs, and has each reply stored and played."""

    def __init__(
        self,
        dialogue: Dialogue,
        inbox: Inbox,
        clock: Clock,
        sequencer: Sequencer,
        keyboard: Keyboard,
        speech: SpeechInput,
        improvising: Improvising,
        autosave: Autosave,
        power: Power,
    ) -> None:
        self._dialogue, self._inbox, self._clock, self._sequencer = dialogue, inbox, clock, sequencer
        self._keyboard, self._speech, self._power = keyboard, speech, power
        self._improvising, self._autosave = improvising, autosave
        self._switches = Switches()
        self._reply: Reply | None = None
        self._waiting: Waiting | None = None
        # The latest reply, until the work is done that waits for its first cue to begin.
        self._just_begun: Reply | None = None
        # Inputs that are held back until the question has been asked.
        self._held: deque[Entered | Input] = deque()
        self._deadline: float | None = None
        # When the open question was first asked, once a silence or chatter has made it ask again.
        self._first_asked_at: float | None = None
        self._greeted_at = clock.elapsed()
        self._timing_silence = self._input_closed = False
        self.answered = False
        # With the page: its other screens, and whether an activity has cut into the open question.
        self._page: Page | None = None
        self._screens: Screens | None = None
        self._interrupted = False

    def attach(self, page: Page, screens: Screens) -> None:
        """Before `run`, or in the middle of it."""
        self._page, self._screens = page, screens
        if self._reply:
            page.begin(self._reply, self._dialogue.snapshot(), answered=True)

    def run(self, reply: Reply, on_goodbye: Callable[[], None] = lambda: None) -> None:
        """`on_goodbye` is called while the last lines play, when nothing more will be asked."""
        self._begin(reply, answered=False)
        sequencer = self._sequencer
        while True:
            self._notice_suspend()
            if not self._waiting:
                on_goodbye()
            self._power.follow(resting=not self._waiting or self._waiting.resting)
            if self._speech.is_judging_press(now := self._clock.now()):
                sequencer.presses_count_from(max(self._switches.count_from, now + 2 * _POLL_SECONDS))
            sequencer.advance()
            if sequencer.asked:
                self._speech.question_asked(self._clock.now())
            if begun := self._just_begun:
                self._just_begun = None
                self._prefetch(begun)
                heap.trim()
            if self._page:
                self._page.refresh(
                    announced=sequencer.announced,
                    awaits_reader=sequencer.awaits_reader,
                    improvising=self._improvising.is_on,
                )
            if self._screens and self._attend(self._screens):
                self._wait(READING_SECONDS / 2)
            elif self._waiting and self._held and sequencer.asked:
                self._release(self._held.popleft(), self._waiting)
            elif sequencer.idle and (not self._waiting or self._nobody_can_answer()):
                return
            elif sequencer.idle and self._waiting and self._silence_is_up(self._waiting):
                self._give(self._speech.failed(self._waiting) or Silence())
            else:
                self._wait()

    def take_reply(self, reply: Reply) -> None:
        """Takes a reply that the page has brought about."""
        self.answered = True
        self._begin(reply, answered=True)
        self._sequencer.advance()

    @property
    def _seconds(self) -> float:
        """Since the greeting."""
        return self._clock.elapsed() - self._greeted_at

    def _notice_suspend(self) -> None:
        """Before all else, because a wait that ran out meanwhile could pick an option."""
        if slept := self._power.take_suspend():
            self._dialogue.pass_sleep(self._seconds, slept)
            if self._waiting and not self._waiting.resting:
                self._give(Suspended(cut_off=not self._sequencer.asked))
            self._sequencer.hold(_WAKING)

    def _prefetch(self, reply: Reply) -> None:
        if (waiting := reply.waiting) and not waiting.parent_narrates:
            self._sequencer.prefetch(Need.LIKELY, lambda: self._dialogue.next_lines(waiting.question))
            if Started in reply.events:
                self._sequencer.prefetch(Need.FIXED, self._dialogue.fixed_lines)

    def _trouble(self, trouble: Trouble) -> None:
        if trouble.detail:
            print(trouble.detail, file=sys.stderr, flush=True)
        if self._sequencer.asked and self._waiting:
            self._held.append(Fault(trouble.key))
        else:
            self._sequencer.interject(self._dialogue.fault_line(trouble.key))

    def _attend(self, screens: Screens) -> bool:
        """Whether an activity has the devices."""
        # No sound counts while she talks freely, so timed input must start again afterwards.
        misses_beats = self._improvising.is_on and self._sequencer.first_beat_at is not None
        self._interrupted |= screens.activities.running or misses_beats
        if self._input_closed and not (self._waiting and self._waiting.microphone):
            screens.activities.stop()
        screens.activities.advance()
        if self._interrupted and self._waiting and not (screens.activities.running or misses_beats):
            self._give(AskAgain(in_full=True))
            self._sequencer.advance()
        screens.refresh()
        return screens.activities.running

    def _nobody_can_answer(self) -> bool:
        nothing_waits = self._inbox.empty() and self._switches.due == math.inf
        return self._input_closed and not self._speech.is_open and nothing_waits

    def _silence_is_up(self, waiting: Waiting) -> bool:
        if self._improvising.is_on:
            self._timing_silence, self._deadline = False, None
            return False
        if not self._timing_silence:
            self._timing_silence = True
            if not waiting.same_clock or self._deadline is None:
                reading = 0 if waiting.any_key else 2 * self._speech.reading.seconds_left
                self._deadline = waiting.seconds and self._clock.now() + waiting.seconds + reading
        if self._deadline is None:
            return False
        grace = _SPEECH_GRACE if self._speech.busy and not waiting.any_key else 0
        return self._clock.now() >= max(self._deadline + grace, self._switches.held_until)

    def _wait(self, most: float = _POLL_SECONDS) -> None:
        due = self._deadline if self._sequencer.idle else self._sequencer.beat_ends_at
        left = due - self._clock.now() if due else 0
        seconds = left if 0 < left < most else most
        arrival = self._clock.wait(
            self._inbox, max(0.0, min(seconds, self._switches.due - self._clock.now()))
        )
        self._notice_suspend()
        activities = self._screens.activities if self._screens else None
        match arrival:
            case Request() if self._screens and self._waiting:
                self._power.note_use()
                self._dialogue.pass_time(self._seconds)
                self._catch_up()
                self._screens.handle(arrival)
                if self._screens.activities.running and self._improvising.is_on:
                    self._improvising.end()  # It would hold the activity's lines back.
            case Request():
                arrival.reply(None, "The game is closing.")
            case Utterance() if activities and (activities.running or arrival.began < activities.ended_at):
                activities.hear(arrival)
            case None | Key() | Onset() if activities and activities.running:
                self._switches.take_deferred(self._clock.now())
            case None:
                self._give_deferred_press()
            case CueFinished():
                self._sequencer.finished(arrival)
            case Trouble():
                self._trouble(arrival)
            case SecondStart(show_page):
                self._power.note_use()
                if show_page:
                    show_page()
                elif self._seconds > _JUST_STARTED:
                    self._trouble(Trouble("running", ""))
            case Closed():
                self._input_closed = True
            case _ if self._waiting:
                self._consider(arrival, self._waiting)

    def _give_deferred_press(self) -> None:
        stroke, waiting = self._switches.take_deferred(self._clock.now()), self._waiting
        if not (stroke and waiting) or self._is_stale(stroke.at, waiting):
            return
        if press := self._press(stroke, waiting):
            self._give(press)

    def _consider(self, arrival: Key | Entered | Utterance | Onset | Message, waiting: Waiting) -> None:
        given: Input | None = None
        switches, answering = self._switches, waiting.answering
        # Here a press too many costs nothing, and a child who never stops pressing must get through.
        switches.let_through(waiting.resting or waiting.question.takes_any)
        match arrival:
            case Utterance(began=at) | Onset(at) if self._improvising.covers(at):
                pass
            case Command(name) if name in (IMPROVISE, LISTEN, READ):
                self._direct_reading(name)
            case Utterance():
                is_distress = self._dialogue.is_distress(arrival.transcript)
                given = self._speech.answer(arrival, waiting, self._sequencer, is_distress=is_distress)
            case Onset(at) if waiting.any_sound and not self._is_stale(at, waiting):
                given = self._press(switches.sound(at, answering), waiting)
                if given and answering.speaks and self._sequencer.first_beat_at is not None:
                    self._speech.note_timed_press(at)
            case Key(at, bare, steps, hint) if bare or waiting.resting:
                given = self._press(switches.key(Stroke(at, steps, hint), answering), waiting)
            case Entered(_, at, True, steps) if answering.keys_are_presses:
                self._keyboard.taken()
                given = self._press(switches.key(Stroke(at, steps), answering, can_be_held=False), waiting)
            case Entered("", _, True) if waiting.ignores_presses:
                self._keyboard.taken()
            case Entered(piped=True):
                self._held.append(arrival)
            case Entered(text, at):
                switches.note(at)
                given = Typed(text)
            case Key() | Onset():
                pass
            case _ if self._page:
                given = self._page.meaning(arrival)
        self._sequencer.presses_count_from(switches.count_from)
        if switches.take_lockout():
            self._trouble(Trouble("pressing", ""))
        if given:
            by_parent = isinstance(arrival, Message) and not isinstance(arrival, Touch)
            began = arrival.began if isinstance(arrival, Utterance) else None
            self._give(self._timed(given, waiting), by_parent=by_parent, began=began)

    def _direct_reading(self, name: str) -> None:
        if name == IMPROVISE:
            self._improvising.begin()
        else:
            self._improvising.end()
            self._sequencer.line_read()

    def _release(self, held: Entered | Input, waiting: Waiting) -> None:
        if isinstance(held, Entered):
            self._keyboard.taken()
            held = Typed(held.text)
        self._give(self._timed(held, waiting))

    def _is_stale(self, at: float, waiting: Waiting) -> bool:
        """Over other talk a sound is passed on late, and may be from before the question."""
        sequencer, is_sole = self._sequencer, len(waiting.question.options) == 1 and not waiting.any_key
        return (
            not waiting.resting and at < (sequencer.announced_at if is_sole else sequencer.asked_at) - _EAGER
        )

    def _press(self, stroke: Stroke | None, waiting: Waiting) -> Press | None:
        """A press means nothing until its question has been asked, unless there is just one answer."""
        if not stroke or waiting.ignores_presses:
            return None
        sequencer = self._sequencer
        is_in_scan = waiting.any_key and not waiting.question.takes_any
        sole = sequencer.announced and not is_in_scan and len(waiting.question.options) == 1
        if (sequencer.asked and not sequencer.awaits_release) or sole or waiting.resting:
            return Press(stroke.at - (sequencer.first_beat_at or sequencer.read_at), stroke.steps)
        return None

    def _timed(self, given: Input, waiting: Waiting) -> Input:
        """In timed input, typing or tapping its one option is a press."""
        if not (first_beat_at := self._sequencer.first_beat_at):
            return given
        option = waiting.question.options[0]
        typed = isinstance(given, Typed) and plain(given.text) in ("", *option.phrases)
        return Press(self._clock.now() - first_beat_at) if typed or given == Picked(option.key) else given

    def _give(self, given: Input, *, by_parent: bool = False, began: float | None = None) -> None:
        if self._screens:
            self._screens.activities.stop()
        if self._catch_up() and not isinstance(given, Suspended):
            return
        answered = is_answer(given) or isinstance(given, Adjust)
        self.answered |= answered
        waited = self._waited(began or self._clock.now(), answered=answered)
        self._begin(
            self._dialogue.answer(given, self._seconds, by_parent=by_parent, waited=waited), answered=answered
        )

    def _waited(self, began: float, *, answered: bool) -> float | None:
        """Seconds from the end of the question to the start of an answer. One that cuts in took none."""
        asked_at = self._first_asked_at
        if asked_at is None and self._sequencer.asked:
            asked_at = self._first_asked_at = self._sequencer.asked_at
        return (0.0 if asked_at is None else max(began - asked_at, 0.0)) if answered else None

    def _catch_up(self) -> bool:
        """Whether another process has forgotten a child of this talk, which has then started over."""
        if reply := self._autosave.catch_up():
            self._begin(reply, answered=True)
        return bool(reply)

    def _begin(self, reply: Reply, *, answered: bool) -> None:
        self._sequencer.cut_short()
        trouble = self._autosave.store(reply.writes)
        if answered or not (
            self._waiting and reply.waiting and _is_same_question(self._waiting, reply.waiting)
        ):
            self._first_asked_at = None
        self._reply, self._waiting, self._timing_silence = reply, reply.waiting, False
        if answered:
            self._power.note_use()
            self._improvising.end()
        self._sequencer.begin(reply.cues, reply.waiting)
        self._interrupted, self._just_begun = False, reply
        if trouble:
            self._trouble(trouble)
        if reply.waiting:
            self._open_devices(reply.waiting)
        self._speech.expect(reply, self._clock.now())
        if self._page:
            self._page.begin(reply, self._dialogue.snapshot(), answered=answered)
        if Started in reply.events:
            self._sequencer.advance()
            self._dialogue.think_ahead()

    def _open_devices(self, waiting: Waiting) -> None:
        self._keyboard.expect(presses_only=waiting.presses_only)
        try:
            self._speech.keep_open(waiting.microphone)
        except UserError as error:
            print(error, file=sys.stderr, flush=True)
            self._held.appendleft(NoMicrophone())


def _is_same_question(before: Waiting, now: Waiting) -> bool:
    return before.question.original is now.question.original
