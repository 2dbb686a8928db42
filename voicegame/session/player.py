"""Performs cues in order, waiting for each line and sound, and shows each to whoever is watching."""

import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from voicegame.dialogue.cues import Adjusted, Cue, Event, Save, Say, Sound
from voicegame.engine.settings import Settings
from voicegame.session.events import Events
from voicegame.tts.narrator import Narrator


@dataclass(frozen=True)
class CueFinished:
    number: int


class CuePlayer:
    def __init__(
        self,
        narrator: Narrator | None,
        events: Events,
        settings: Settings,
        report: Callable[[CueFinished], None],
    ) -> None:
        self._narrator, self._events, self._report = narrator, events, report
        self.watchers: list[Callable[[Cue], None]] = []
        self._pending: deque[Cue] = deque()
        self._started = self._finished = 0
        # When the last move was announced, and when a sweep's first beat was heard.
        self.moved_at = 0.0
        self.first_beat_at: float | None = None
        self._tune(settings)

    @property
    def idle(self) -> bool:
        return not self._pending and self._finished == self._started

    @property
    def settled(self) -> bool:
        """Every move that has been made has been announced."""
        return not any(isinstance(cue, Save) for cue in self._pending)

    @property
    def asked(self) -> bool:
        return not any(_is_ask(cue) for cue in self._pending)

    def begin(self, cues: Sequence[Cue]) -> None:
        """Cuts short whatever is still being performed. Its moves are saved and announced all the same."""
        if not self.idle:
            self._finished = self._started
            if self._narrator:
                self._narrator.interrupt()
            while self._pending:
                cue = self._pending.popleft()
                if not _is_ask(cue):
                    self._show(cue, skipped=isinstance(cue, Say | Sound))
        self._pending.extend(cues)
        self.first_beat_at = None
        self._render_pending()

    def interject(self, said: Say) -> None:
        """Say this before the next line, so that the question still comes last."""
        place = next((place for place, cue in enumerate(self._pending) if isinstance(cue, Say)), 0)
        self._pending.insert(place, said)

    def done(self, done: CueFinished) -> None:
        self._finished = max(self._finished, done.number)

    def advance(self) -> None:
        """Go on until something takes time."""
        while self._pending and self._finished == self._started:
            cue = self._pending.popleft()
            self._start(cue)
            self._show(cue)

    def render_ahead(self, lines: Callable[[], Sequence[str]]) -> None:
        if self._narrator and self._settings.narrator == "game":
            self._narrator.prepare(lines(), urgent=False)

    def _start(self, cue: Cue) -> None:
        narrator = self._narrator
        if isinstance(cue, Say) and narrator and not cue.for_parent(self._settings):
            narrator.say(cue.spoken, self._when_done())
        elif isinstance(cue, Sound):
            if narrator:
                narrator.play(cue.name, self._when_done(), pan=cue.pan, pitch=cue.pitch, beat=cue.beat)
            elif cue.beat:
                # Captions keep the beat for a child who watches them.
                timer = threading.Timer(cue.beat, self._when_done())
                timer.daemon = True
                timer.start()
            if cue.beat and self.first_beat_at is None:
                self.first_beat_at = narrator.heard_at if narrator else time.monotonic()

    def _when_done(self) -> Callable[[], None]:
        self._started += 1
        return partial(self._report, CueFinished(self._started))

    def _show(self, cue: Cue, *, skipped: bool = False) -> None:
        if isinstance(cue, Adjusted):
            self._tune(cue.settings)
        elif isinstance(cue, Save):
            self.moved_at = time.monotonic()
        for watcher in self.watchers:
            watcher(cue)
        if not skipped:
            self._events.show(cue)

    def _tune(self, settings: Settings) -> None:
        self._settings = settings
        if self._narrator:
            self._narrator.tune(
                speed=settings.speed,
                voice_volume=settings.voice_volume,
                effects_volume=settings.effects_volume,
                mono=settings.mono,
            )
            self._render_pending()

    def _render_pending(self) -> None:
        lines = [c.spoken for c in self._pending if isinstance(c, Say) and not c.for_parent(self._settings)]
        if self._narrator and lines:
            self._narrator.prepare(lines, urgent=True)


def _is_ask(cue: Cue) -> bool:
    return isinstance(cue, Event) and cue.name == "ask"
