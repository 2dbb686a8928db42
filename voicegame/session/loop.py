"""The loop. Everything that happens arrives in one queue, and only this thread talks to the dialogue."""

import queue
import sys
import time
from collections import deque

from voicegame.asr.live import Utterance
from voicegame.audio.capture import Onset
from voicegame.controls.keys import Closed, Entered, Key, Keyboard
from voicegame.controls.switch import Switch
from voicegame.dialogue.cues import Event
from voicegame.dialogue.inputs import Adjust, Fault, Heard, Input, Picked, Press, Silence, Typed
from voicegame.dialogue.manager import Dialogue, Reply
from voicegame.dialogue.prefetch import next_lines
from voicegame.dialogue.question import Waiting, line
from voicegame.errors import UserError
from voicegame.language.plain import plain
from voicegame.runtime.trouble import Trouble
from voicegame.session.listening import Ear
from voicegame.session.page import Page
from voicegame.session.player import CueFinished, CuePlayer
from voicegame.web.messages import Message

Arrival = CueFinished | Key | Entered | Closed | Utterance | Onset | Trouble | Message
Inbox = queue.SimpleQueue[Arrival]

# How long somebody who is speaking holds off a nudge. A television would hold it for ever.
_HOLD = 8.0
# On Windows a wait cannot be interrupted, so it comes up for air.
_BREATH = 0.25


class SessionLoop:
    def __init__(
        self,
        dialogue: Dialogue,
        inbox: Inbox,
        player: CuePlayer,
        keyboard: Keyboard,
        ear: Ear,
        page: Page | None,
    ) -> None:
        self._dialogue, self._inbox, self._player = dialogue, inbox, player
        self._keyboard, self._ear, self._page = keyboard, ear, page
        self._switch = Switch()
        self._waiting: Waiting | None = None
        # What waits for the question to be asked.
        self._held: deque[Entered | Input] = deque()
        self._deadline: float | None = None
        self._began_at = 0.0
        self._clock_started = self._input_closed = False
        self._usable_input = "keys"
        self.answered = False

    def run(self, reply: Reply) -> None:
        self._begin(reply, answered=False)
        player = self._player
        while True:
            player.advance()
            if self._page:
                self._page.refresh(settled=player.settled)
            if self._waiting and self._held and player.asked:
                self._release(self._held.popleft(), self._waiting)
            elif player.idle and (not self._waiting or self._nobody_can_answer()):
                return
            elif player.idle and self._waiting and self._silence_is_up(self._waiting):
                self._give(Silence())
            else:
                self._wait()

    def trouble(self, trouble: Trouble) -> None:
        if trouble.detail:
            print(trouble.detail, file=sys.stderr, flush=True)
        if self._player.asked and self._waiting:
            self._held.append(Fault(trouble.key))
        else:
            self._player.interject(self._dialogue.renderer.worded(line(f"trouble.{trouble.key}")))

    def _nobody_can_answer(self) -> bool:
        return self._input_closed and not self._ear.is_open and self._inbox.empty()

    def _silence_is_up(self, waiting: Waiting) -> bool:
        if not self._clock_started:
            self._clock_started = True
            if not waiting.same_clock:
                reading = 0 if waiting.any_key else 2 * self._ear.reading.seconds_left
                self._deadline = waiting.seconds and time.monotonic() + waiting.seconds + reading
                if host := self._dialogue.host:
                    self._player.render_ahead(lambda: next_lines(host, waiting.question))
        if self._deadline is None:
            return False
        hold = _HOLD if self._ear.busy and not waiting.any_key else 0
        return time.monotonic() >= self._deadline + hold

    def _wait(self) -> None:
        left = self._deadline - time.monotonic() if self._deadline and self._player.idle else 0
        try:
            arrival = self._inbox.get(timeout=left if 0 < left < _BREATH else _BREATH)
        except queue.Empty:
            return
        match arrival:
            case CueFinished():
                self._player.done(arrival)
            case Trouble():
                self.trouble(arrival)
            case Closed():
                self._input_closed = True
            case _ if self._waiting:
                self._consider(arrival, self._waiting)

    def _consider(self, arrival: Key | Entered | Utterance | Onset | Message, waiting: Waiting) -> None:
        given: Input | None = None
        match arrival:
            case Utterance():
                given = self._ear.answer(arrival, waiting, self._player)
            case Onset(at) if waiting.any_sound:
                given = self._press(at, waiting)
            case Key(at, bare) if bare or waiting.resting:
                given = self._press(at, waiting)
            case Entered(_, at, True) if self._dialogue.renderer.settings.input == "switch":
                self._keyboard.taken()
                given = self._press(at, waiting)
            case Entered(piped=True):
                self._held.append(arrival)
            case Entered(text):
                given = Typed(text)
            case Key() | Onset():
                pass
            case _ if self._page:
                given = self._page.meaning(arrival)
        if given:
            self._give(self._timed(given, waiting))

    def _release(self, held: Entered | Input, waiting: Waiting) -> None:
        if isinstance(held, Entered):
            self._keyboard.taken()
            held = Typed(held.text)
        self._give(self._timed(held, waiting))

    def _press(self, at: float, waiting: Waiting) -> Press | None:
        """A press means nothing until its question has been asked, unless there is just one answer."""
        player = self._player
        sole = player.settled and not waiting.any_key and len(waiting.question.options) == 1
        if (player.asked or sole or waiting.resting) and self._switch.is_new(at):
            return Press(at - (player.first_beat_at or self._began_at))
        return None

    def _timed(self, given: Input, waiting: Waiting) -> Input:
        """In a sweep, typing or tapping its one option is a press."""
        first_beat_at, option = self._player.first_beat_at, waiting.question.options[0]
        typed = isinstance(given, Typed) and plain(given.text) in ("", *option.phrases)
        if first_beat_at and (typed or given == Picked(option.key)):
            return Press(time.monotonic() - first_beat_at)
        return given

    def _give(self, given: Input) -> None:
        chatter = isinstance(given, Heard) and given.judgement.verdict == "reject"
        answered = not chatter and not isinstance(given, Silence | Fault)
        self.answered |= answered
        self._begin(self._dialogue.answer(given), answered=answered)

    def _begin(self, reply: Reply, *, answered: bool) -> None:
        dialogue, settings = self._dialogue, self._dialogue.renderer.settings
        self._waiting, self._clock_started, self._began_at = reply.waiting, False, time.monotonic()
        self._player.begin(reply.cues)
        sweeping = bool(reply.waiting and reply.waiting.any_sound and not settings.scanning)
        self._keyboard.presses_only = sweeping or settings.input == "switch"
        try:
            self._ear.suit(settings)
        except UserError as error:
            self.trouble(Trouble("no-mic", str(error)))
            self._held.appendleft(Adjust("input", self._usable_input))
        else:
            self._usable_input = settings.input
        self._ear.expect(reply, settings)
        if self._page:
            self._page.begin(reply, answered=answered)
        if dialogue.host and any(isinstance(cue, Event) and cue.name == "start" for cue in reply.cues):
            self._player.advance()
            dialogue.host.think_ahead()
