"""The game's voices and effects, one thing after another, over the music."""

import re
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from pathlib import Path

import numpy as np
import soxr

from voicegame.audio.effects import effect
from voicegame.audio.mixer import Clip, Mixer
from voicegame.audio.playback import Loudspeaker, Tap
from voicegame.audio.portaudio import NoDevice
from voicegame.audio.recorder import Recorder
from voicegame.audio.samples import MIX_RATE, Samples
from voicegame.engine.character import NARRATOR, Character
from voicegame.runtime import log
from voicegame.runtime.trouble import Trouble
from voicegame.tts.queue import Need, Request, SynthesisQueue
from voicegame.tts.sentences import pieces
from voicegame.tts.voices import Voice

__all__ = ["NARRATOR", "Narrator", "Need"]

OnFinished = Callable[[], None]

# Seconds of silence after a sentence and after a line, at the usual speed.
SENTENCE_PAUSE = 0.28
LINE_PAUSE = 0.2
# A beat's `done` comes this many seconds early, so that the next tick is mixed in time.
_BEAT_NOTICE = 0.1
# With no voice, a line lasts as long as its caption takes to read.
_CAPTION_WORDS_A_SECOND = 3
# Playing a voice this many times faster raises its pitch and formants to a child's.
_CHILD_PITCH = 1.22
_CHILD_SPEED = 0.85
_HEADPHONES = re.compile("headphone|headset|earphone|airpods|buds", re.IGNORECASE)


class Narrator:
    """Speaks lines and plays effects, in order.

    Every `done` is called exactly once, whatever fails. It may come from any thread, and must not wait.
    """

    def __init__(
        self,
        voice: str | None,
        *,
        loudspeaker: str | None,
        recording: Path | None,
        live: bool = True,
        on_trouble: Callable[[Trouble], None],
    ) -> None:
        self._speed = 1.0
        self._interruptions = 0
        self._lock = threading.RLock()
        self._mixer = Mixer()
        self.background = self._mixer.background
        self._loudspeaker = Loudspeaker(self._mixer, on_trouble)
        self._queue = SynthesisQueue(Voice(voice, on_trouble), on_trouble)
        # When the effect that was last asked for starts to be heard, by time.monotonic().
        self.heard_at = time.monotonic()
        try:
            self._loudspeaker.recording = Recorder(recording) if recording else None
            try:
                if live:
                    self._loudspeaker.open_device(loudspeaker)
            except NoDevice:
                if not recording:
                    raise
        except BaseException:
            self.close()
            raise
        self.hears_no_echo(False)

    @property
    def loudspeaker_name(self) -> str | None:
        """None if it only records."""
        return self._loudspeaker.device.name if self._loudspeaker.device else None

    def tap(self, tap: Tap) -> None:
        """`tap` gets everything that is played, on the audio thread."""
        self._loudspeaker.taps.append(tap)

    def tune(self, *, speed: float, voice_volume: float, effects_volume: float, mono: bool) -> None:
        """The speed and the volumes are multiples of the usual ones."""
        self._speed = speed
        self._mixer.voice_volume, self._mixer.effects_volume = voice_volume, effects_volume
        self._mixer.mono = mono

    def hears_no_echo(self, no_echo: bool) -> None:
        """She wears headphones if the microphone does not hear the game, or if the device's name says so."""
        self._mixer.headphones = no_echo or bool(_HEADPHONES.search(self.loudspeaker_name or ""))

    def prepare(self, need: Need, lines: Sequence[tuple[str, Character]]) -> None:
        """Renders ahead. A call replaces the last one with the same need."""
        self._queue.prepare(need, (request for line in lines for request in self._requests(*line)))

    def give_way(self, is_hearing: bool) -> None:
        """While she speaks, the cores are the recogniser's."""
        self._queue.hold(is_hearing)

    def say(self, text: str, done: OnFinished, who: Character = NARRATOR) -> None:
        """The first sentence plays while the next is rendered."""
        interruptions, remaining = self._interruptions, deque(self._requests(text, who))
        finished = _once(done)
        if not remaining:
            self._queue.submit(finished, finished)
            return

        def add(samples: Samples | None) -> None:
            clip = self._speech_clip(remaining[0], samples, finished if len(remaining) == 1 else None)
            with self._lock:
                if interruptions == self._interruptions:
                    self._mixer.add(clip)
                    remaining.popleft()

        def speak() -> None:
            while remaining and interruptions == self._interruptions:
                add(self._queue.render(remaining[0]))
            if remaining:
                finished()
            else:
                self._loudspeaker.skip_ahead()

        # What is ready must not wait for the synthesis thread, which may be at a later line.
        if self._loudspeaker.device and not self._queue.has_jobs:
            while remaining and (samples := self._queue.ready(remaining[0])) is not None:
                add(samples)
        if remaining:
            self._queue.submit(speak, finished, remaining[0])

    def play(
        self, path: Path, done: OnFinished, *, pan: float = 0.0, pitch: float = 1.0, beat: float | None = None
    ) -> None:
        """`pan` is from -1 to 1, `pitch` is a ratio, and `beat` the seconds until the next clip starts."""
        samples, loud = effect(path, round(pitch, 3))
        lasts, notice = (loud, 0.0) if beat is None else (beat, _BEAT_NOTICE)
        self._add(Clip(samples, False, lasts, lasts - notice, _once(done), max(-1.0, min(1.0, pan))))

    def pause(self, seconds: float, done: OnFinished) -> None:
        """Leaves the music to itself."""
        self._add(Clip(np.zeros(0, np.float32), False, seconds, seconds, _once(done)))

    def render_as_child(self, text: str) -> Samples:
        """A player's answer in a child's voice, at `MIX_RATE`. Waits for the rendering."""
        rendered: Future[Samples | None] = Future()
        request = Request(" ".join(pieces(text)), _CHILD_SPEED, NARRATOR)
        self._queue.submit(
            lambda: rendered.set_result(self._queue.render(request)),
            lambda: rendered.set_result(None),
            request,
        )
        adult = rendered.result()
        samples = soxr.resample(
            np.zeros(0, np.float32) if adult is None else adult, MIX_RATE * _CHILD_PITCH, MIX_RATE
        )
        return np.asarray(np.pad(samples, MIX_RATE // 4), np.float32)

    def say_as_child(self, samples: Samples, done: OnFinished) -> None:
        seconds = len(samples) / MIX_RATE
        self._add(Clip(samples, True, seconds, seconds, _once(done)))

    def interrupt(self) -> None:
        """Fades out at once. What was pending is dropped, and its `done` still comes."""
        with self._lock:
            self._interruptions += 1
            self._mixer.interrupt()
        self._queue.prepare(Need.COMING, [])
        self._queue.cancel_job()

    def close(self) -> None:
        """Lets what is playing finish."""
        try:
            self._queue.finish()
            self._loudspeaker.close()
        finally:
            self._mixer.close()
            self._queue.close()
            if self._loudspeaker.recording:
                self._loudspeaker.recording.close()

    def _requests(self, line: str, who: Character) -> list[Request]:
        return [Request(piece, self._speed, who) for piece in pieces(line)]

    def _speech_clip(self, request: Request, samples: Samples | None, done: OnFinished | None) -> Clip:
        """Only a line's last piece has a `done`."""
        piece, speed, who = request
        if samples is None:
            reading = len(piece.split()) / _CAPTION_WORDS_A_SECOND / speed
            samples = np.zeros(round(reading * MIX_RATE), np.float32)
        seconds = len(samples) / MIX_RATE
        pause = (LINE_PAUSE if done else SENTENCE_PAUSE) / speed
        return Clip(samples, True, seconds + pause, seconds, done, who.pan)

    def _add(self, clip: Clip) -> None:
        self.heard_at = self._loudspeaker.next_heard + self._mixer.add(clip)
        if not self._loudspeaker.device:
            self._queue.submit(self._loudspeaker.skip_ahead, self._mixer.close)


def _once(done: OnFinished) -> OnFinished:
    """A failure may report a clip from two places. And one `done` that raises must not cost the others."""
    first = threading.Lock()

    def call() -> None:
        if first.acquire(blocking=False):
            try:
                done()
            except Exception as error:
                log.write("A finished-callback failed", error)

    return call
