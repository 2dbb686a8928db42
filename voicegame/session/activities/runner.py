"""Runs a script inside a session. Meanwhile the dialogue gets nothing, so no move can be made."""

import math
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from voicegame.asr.live import LiveRecogniser
from voicegame.asr.result import Utterance
from voicegame.dialogue.types.cues import Adjusted, Cue, Sound
from voicegame.dialogue.wording.wording import Wording
from voicegame.session.activities.script import Listen, Play, Script
from voicegame.session.clock import Clock
from voicegame.session.output.sequencer import Sequencer

# Between two readings of the level, and how many of them are kept.
READING_SECONDS, READINGS = 0.1, 40
# Seconds by which speech that is under way, or a recogniser that is loading, may lengthen a wait.
_SPEECH_GRACE = 20.0


@dataclass(frozen=True)
class Activity:
    """A script, and what the page shows of it."""

    kind: str
    script: Script[None]
    wording: Wording
    # It ends when the page that began it is gone, so that a child is never left with a game that is deaf.
    is_wanted: Callable[[], bool]
    recogniser: LiveRecogniser | None = None
    # Takes the latest readings of the level, and gives more fields for the page.
    progress: Callable[["deque[float]"], Mapping[str, Any]] = lambda peaks: {}


class Activities:
    """One activity at a time, on the session's sequencer. It must be one of the sequencer's readers."""

    def __init__(
        self, sequencer: Sequencer, clock: Clock, publish: Callable[[Mapping[str, Any]], None]
    ) -> None:
        self._sequencer, self._clock, self._publish = sequencer, clock, publish
        self._current: Activity | None = None
        self._waiting: tuple[Listen, float] | None = None
        self._peaks: deque[float] = deque(maxlen=READINGS)
        self._read_at, self._line = 0.0, ""
        # The game's own settings, to be put back afterwards.
        self._adjusted: list[Cue] = []
        # Speech that began before this was meant for an activity.
        self.ended_at = -math.inf

    @property
    def running(self) -> bool:
        return self._current is not None

    def show(self, cue: Cue) -> None:
        if isinstance(cue, Adjusted) and not self.running:
            self._adjusted = [cue]

    def outside(self, reader: Callable[[Cue], None]) -> Callable[[Cue], None]:
        """A reader that gets only the game's own cues."""
        return lambda cue: None if self.running else reader(cue)

    def start(self, activity: Activity) -> None:
        self.stop()
        self._play(())
        self._current, self._line = activity, ""
        self._peaks.clear()
        self._play([Adjusted(activity.wording.roster.settings)])
        self._step(activity, None)

    def advance(self) -> None:
        if not (activity := self._current):
            return
        now, recogniser = self._clock.now(), activity.recogniser
        if recogniser and now - self._read_at >= READING_SECONDS:
            self._read_at = now
            self._peaks.append(recogniser.capture.level.take_latest())
        if not activity.is_wanted():
            self.stop()
        elif self._waiting:
            listen, since = self._waiting
            if now >= since + listen.seconds + _SPEECH_GRACE * bool(recogniser and recogniser.busy):
                self._step(activity, None)
        elif self._sequencer.idle:
            self._step(activity, None)
        self._report(activity)

    def hear(self, utterance: Utterance) -> None:
        if self._current and self._waiting and self._waiting[0].wanted(utterance, self._waiting[1]):
            self._step(self._current, utterance)

    def stop(self) -> None:
        if activity := self._current:
            activity.script.close()
            self._play(self._adjusted)
            self._current, self._waiting, self.ended_at = None, None, self._clock.now()
            self._report(activity)

    def _step(self, activity: Activity, heard: Utterance | None) -> None:
        self._waiting = None
        try:
            step = activity.script.send(heard)
        except StopIteration:
            self.stop()
            return
        if isinstance(step, Listen):
            self._waiting = step, self._clock.now()
            self._play([Sound(step.cue)] if step.cue else [])
        elif isinstance(step, Play):
            self._play([Sound(step.sound)])
        else:
            said = activity.wording.worded(step)
            self._line = " ".join(passage.text for passage in said)
            self._play(said)
        self._report(activity)

    def _play(self, cues: Sequence[Cue]) -> None:
        """With no question to follow, the music stays silent."""
        self._sequencer.begin(cues, None)
        self._sequencer.advance()

    def _report(self, activity: Activity) -> None:
        level = self._peaks[-1] if self._peaks and self.running else 0.0
        state = {"kind": activity.kind, "running": self.running, "listening": bool(self._waiting)}
        self._publish({**state, "line": self._line, "level": level, **activity.progress(self._peaks)})
