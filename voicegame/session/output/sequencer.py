"""Plays cues in order, waits for each line and effect, and shows each cue to its readers."""

import math
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from voicegame.audio.echo.path import EchoPath
from voicegame.dialogue.types.cues import Adjusted, AwaitRelease, Cue, Music, Say, Sound
from voicegame.dialogue.types.events import Asked, Ended, PositionEvent
from voicegame.dialogue.types.question import Waiting
from voicegame.engine.character import Character
from voicegame.engine.registry import Games, all_characters, all_sounds
from voicegame.engine.settings import (
    CALM,
    EFFECTS_VOLUME,
    MONO,
    MUSIC,
    MUSIC_VOLUME,
    NARRATION,
    SPEED,
    VOICE_VOLUME,
    Settings,
)
from voicegame.session.clock import Clock
from voicegame.session.output.accompaniment import Accompaniment
from voicegame.session.output.events import Events
from voicegame.tts.narrator import NARRATOR, Narrator, Need

# A grown-up's pace in reading aloud.
WORDS_A_SECOND = 2.0
# After the ending's last line, the song is heard alone for so many seconds. She may talk over it.
_SONG_ALONE = 5.0
# Seconds that a grown-up gets to find her line, and by which her talking may put off the game's next one.
_READERS_START, _READERS_GRACE = 2.0, 10.0
# Seconds that a scan waits for her presses to stop. A stuck switch must not silence the game.
_LONGEST_RELEASE = 8.0


@dataclass(frozen=True)
class CueFinished:
    """The line or effect with this number has played."""

    number: int


@dataclass(frozen=True)
class Conditions:
    """What the sequencer asks of the rest of the session while it plays."""

    saving_fails: Callable[[], bool] = lambda: False
    echo_path: Callable[[], EchoPath] = EchoPath
    # Whether somebody in the room is speaking, and whether a grown-up has asked the game to wait.
    hears_speech: Callable[[], bool] = lambda: False
    is_held: Callable[[], bool] = lambda: False


class Sequencer:
    """With no narrator, only a sound that keeps a beat takes time."""

    def __init__(
        self,
        narrator: Narrator | None,
        games: Games,
        events: Events,
        clock: Clock,
        report: Callable[[CueFinished], None],
        conditions: Conditions | None = None,
    ) -> None:
        self._narrator, self._sounds, self._events = narrator, all_sounds(games), events
        self._characters = all_characters(games)
        self._accompaniment = Accompaniment(narrator, self._sounds) if narrator else None
        self._clock, self._report = clock, report
        self._conditions = conditions or Conditions()
        self._readers: list[Callable[[Cue], None]] = []
        self._settings = Settings()
        self._pending: deque[Cue] = deque()
        self._shown: list[Cue] = []
        self._ahead: dict[Need, Sequence[Say]] = {}
        self._latest: Cue | None = None
        self._started = self._finished = self._words_to_read = 0
        self._announced_at = self._released_at = self._release_limit = -math.inf
        # By the clock: when the latest question ended, and when a scan's latest option began.
        self.asked_at = self.read_at = -math.inf
        # By the clock: when the first beat of timed input was heard, and when a silent beat ends.
        self.first_beat_at: float | None = None
        self.beat_ends_at: float | None = None

    @property
    def idle(self) -> bool:
        return not self._pending and not self._is_playing

    @property
    def announced_at(self) -> float:
        """When the latest position was announced. Infinite while that is still to come."""
        to_come = any(isinstance(cue, PositionEvent) for cue in self._pending)
        return math.inf if to_come else self._announced_at

    @property
    def announced(self) -> bool:
        return self.announced_at < math.inf

    @property
    def asked(self) -> bool:
        return not any(isinstance(cue, Asked) for cue in self._pending)

    @property
    def awaits_reader(self) -> bool:
        """Whether a grown-up is reading a part, and the game has more to say after it."""
        return self.beat_ends_at is not None and isinstance(self._latest, Say)

    @property
    def awaits_release(self) -> bool:
        """Whether the next option waits for her presses to stop."""
        is_waiting = self.beat_ends_at is not None and isinstance(self._latest, AwaitRelease)
        return is_waiting or any(isinstance(cue, AwaitRelease) for cue in self._pending)

    def add_readers(self, *readers: Callable[[Cue], None]) -> None:
        """Each gets every cue, even one that is cut short. A late one first catches up with this reply."""
        self._readers += readers
        for cue in (Adjusted(self._settings), *self._shown) if self._shown else ():
            for reader in readers:
                reader(cue)

    def hold(self, seconds: float) -> None:
        """Nothing sounds for so long. A line that was being spoken then begins again."""
        if self._narrator:
            if self._finished != self._started and isinstance(self._latest, Say):
                self._pending.appendleft(self._latest)
                self._finished = self._started
                self._narrator.interrupt()
            self._latest, self.beat_ends_at = None, self._clock.now() + seconds

    def presses_count_from(self, at: float) -> None:
        self._released_at = at
        if isinstance(self._latest, AwaitRelease) and self.beat_ends_at is not None:
            self._await_release()

    def line_read(self) -> None:
        if self.awaits_reader:
            self.beat_ends_at = None

    def cut_short(self) -> None:
        """The moves of whatever is still playing are announced all the same."""
        if not self.idle:
            self._finished, self.beat_ends_at = self._started, None
            if self._narrator:
                self._narrator.interrupt()
            while self._pending:
                cue = self._next()
                if not isinstance(cue, Asked):
                    self._show(cue, skipped=isinstance(cue, Say | Sound))

    def begin(self, cues: Sequence[Cue], waiting: Waiting | None) -> None:
        self.cut_short()
        # Those were for the last question, and may name a child who is being forgotten.
        self.prefetch(Need.LIKELY, tuple)
        self._pending.extend(cues)
        self._shown = []
        self.first_beat_at, self._words_to_read = None, 0
        if self._accompaniment:
            self._accompaniment.expect(waiting)
        self._synthesise_pending()

    def interject(self, said: Say) -> None:
        """Say this before the next line, so that the question still comes last."""
        place = next((place for place, cue in enumerate(self._pending) if isinstance(cue, Say)), 0)
        self._pending.insert(place, said)

    def finished(self, finished: CueFinished) -> None:
        self._finished = max(self._finished, finished.number)

    def advance(self) -> None:
        """Go on until something takes time."""
        if self.beat_ends_at is not None and (late := self._clock.now() - self.beat_ends_at) >= 0:
            reads_on = self._conditions.is_held() or (
                self._conditions.hears_speech() and late < _READERS_GRACE
            )
            self.beat_ends_at = self.beat_ends_at if self.awaits_reader and reads_on else None
        while self._pending and not self._is_playing:
            cue = self._latest = self._next()
            self._start(cue)
            self._show(cue)
        if self._narrator:
            self._narrator.give_way(self.idle and self._conditions.hears_speech())
        if self._accompaniment:
            playing = self._latest if self._is_playing else None
            self._accompaniment.follow(playing, self._pending, self._conditions.echo_path)

    def prefetch(self, need: Need, lines: Callable[[], Sequence[Say]]) -> None:
        if self._narrator:
            self._ahead[need] = lines()
            self._prepare(need, self._ahead[need])

    def _prepare(self, need: Need, lines: Iterable[Say]) -> None:
        if self._narrator:
            own = (said for said in lines if not said.by_parent)
            self._narrator.prepare(need, [(said.spoken, self._speaker(said)) for said in own])

    def _speaker(self, said: Say) -> Character:
        return self._characters.get(said.speaker, NARRATOR)

    def _tune(self, settings: Settings) -> None:
        has_new_speed, self._settings = settings[SPEED] != self._settings[SPEED], settings
        if self._narrator:
            self._narrator.background.tune(settings[MUSIC_VOLUME] if settings[MUSIC] else 0.0, settings[CALM])
            self._narrator.tune(
                speed=settings[SPEED],
                voice_volume=settings[VOICE_VOLUME],
                effects_volume=settings[EFFECTS_VOLUME],
                mono=settings[MONO],
            )
        if has_new_speed:
            self._synthesise_pending()
            for need, lines in self._ahead.items():
                self._prepare(need, lines)

    @property
    def _is_playing(self) -> bool:
        return self._finished != self._started or self.beat_ends_at is not None

    def _next(self) -> Cue:
        cue = self._pending.popleft()
        return (
            cue.if_unsaved
            if isinstance(cue, Say) and cue.if_unsaved and self._conditions.saving_fails()
            else cue
        )

    def _start(self, cue: Cue) -> None:
        narrator = self._narrator
        if isinstance(cue, Say) and narrator and not cue.by_parent:
            narrator.say(cue.spoken, self._when_finished(), self._speaker(cue))
        elif isinstance(cue, Say) and narrator:
            self._leave_time_for(cue)
        elif isinstance(cue, AwaitRelease):
            self._release_limit = self._clock.now() + _LONGEST_RELEASE
            self._await_release()
        elif isinstance(cue, Ended) and narrator:
            seconds = min(narrator.background.song_seconds_left, _SONG_ALONE)
            if seconds and self._settings[NARRATION] == "full" and not self._settings.parent_narrates:
                narrator.pause(seconds, self._when_finished())
        elif isinstance(cue, Sound) and cue.overlaps and narrator:
            narrator.play(self._sounds[cue.name], lambda: None, pan=cue.pan, pitch=cue.pitch, beat=0.0)
        elif isinstance(cue, Sound):
            if narrator:
                path = self._sounds[cue.name]
                narrator.play(path, self._when_finished(), pan=cue.pan, pitch=cue.pitch, beat=cue.beat)
            elif cue.beat:
                # Captions keep the beat for a child who watches them.
                self.beat_ends_at = self._clock.now() + cue.beat
            if cue.beat and self.first_beat_at is None:
                self.first_beat_at = narrator.heard_at if narrator else self._clock.now()

    def _await_release(self) -> None:
        until = min(self._released_at, self._release_limit)
        self.beat_ends_at = until if until > self._clock.now() else None

    def _leave_time_for(self, read: Say) -> None:
        """A grown-up's lines take no time, unless the game speaks next: it must not talk over her."""
        self._words_to_read += len(read.text.split())
        if next((not cue.by_parent for cue in self._pending if isinstance(cue, Say)), False):
            self.beat_ends_at = self._clock.now() + _READERS_START + self._words_to_read / WORDS_A_SECOND
            self._words_to_read = 0

    def _when_finished(self) -> Callable[[], None]:
        self._started += 1
        return partial(self._report, CueFinished(self._started))

    def _show(self, cue: Cue, *, skipped: bool = False) -> None:
        if isinstance(cue, Adjusted):
            self._tune(cue.settings)
        elif isinstance(cue, Music) and self._accompaniment:
            self._accompaniment.play(cue)
        elif isinstance(cue, PositionEvent):
            self._announced_at = self._clock.now()
        elif isinstance(cue, Asked):
            self.asked_at = self._clock.now()
        elif isinstance(cue, Say) and cue.is_scan:
            self.read_at = self._clock.now()
        self._shown.append(cue)
        for reader in self._readers:
            reader(cue)
        if not skipped:
            self._events.show(cue)

    def _synthesise_pending(self) -> None:
        self._prepare(Need.COMING, (cue for cue in self._pending if isinstance(cue, Say)))
