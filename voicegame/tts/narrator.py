"""The game's voice and effects, one thing after another."""

import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from pathlib import Path

import numpy as np
import soxr

from voicegame.audio.devices import NoDevice
from voicegame.audio.effects import effect
from voicegame.audio.mixer import Clip, Mixer
from voicegame.audio.playback import Loudspeaker, Tap
from voicegame.audio.recorder import Recorder
from voicegame.audio.samples import MIX_RATE, Samples
from voicegame.runtime.trouble import Trouble
from voicegame.tts.queue import SynthesisQueue
from voicegame.tts.sentences import pieces
from voicegame.tts.voices import Voice, fetch_voice

__all__ = ["Narrator", "fetch_voice"]

OnFinished = Callable[[], None]

SENTENCE_PAUSE = 0.28
_LINE_PAUSE = 0.2
# A beat's `done` comes this early, so that the next tick is mixed in time.
_BEAT_NOTICE = 0.1
_CAPTION_WORDS_A_SECOND = 3
# Playing a voice this much faster raises its pitch and formants to a child's.
_CHILD = 1.22


class Narrator:
    """Every `done` is called exactly once, from any thread, and must return quickly."""

    def __init__(
        self,
        voice: str | None,
        *,
        speaker: str | None,
        record: Path | None,
        live: bool = True,
        on_trouble: Callable[[Trouble], None],
    ) -> None:
        self._speed = 1.0
        self._interruptions = 0
        self._lock = threading.RLock()
        self._mixer = Mixer()
        self._loudspeaker = Loudspeaker(self._mixer)
        self._queue = SynthesisQueue(Voice(voice, on_trouble))
        # When the effect that was last asked for starts to be heard, by time.monotonic().
        self.heard_at = time.monotonic()
        try:
            self._loudspeaker.recording = Recorder(record) if record else None
            try:
                if live:
                    self._loudspeaker.plug_in(speaker, on_trouble)
            except NoDevice:
                if not record:
                    raise
        except BaseException:
            self.close()
            raise

    @property
    def speaker_name(self) -> str | None:
        """None if it only records."""
        return self._loudspeaker.device.name if self._loudspeaker.device else None

    def tap(self, tap: Tap) -> None:
        """`tap` gets everything that is played, on the audio thread."""
        self._loudspeaker.taps.append(tap)

    def tune(self, *, speed: float, voice_volume: float, effects_volume: float, mono: bool) -> None:
        self._speed = speed
        self._mixer.voice_volume, self._mixer.effects_volume = voice_volume, effects_volume
        self._mixer.mono = mono

    def prepare(self, texts: Sequence[str], *, urgent: bool) -> None:
        """Urgent lines are queued now, in this order; others are guesses. Each replaces its kind."""
        self._queue.prepare([(piece, self._speed) for text in texts for piece in pieces(text)], urgent=urgent)

    def say(self, text: str, done: OnFinished) -> None:
        """The first sentence plays while the next is rendered."""
        speed, interruptions, script = self._speed, self._interruptions, pieces(text)

        def speak() -> None:
            for number, piece in enumerate(script, 1):
                if interruptions != self._interruptions:
                    break
                samples = self._queue.take(piece, speed)
                if samples is None:
                    reading = len(piece.split()) / _CAPTION_WORDS_A_SECOND / speed
                    samples = np.zeros(round(reading * MIX_RATE), np.float32)
                seconds, last = len(samples) / MIX_RATE, number == len(script)
                pause = (_LINE_PAUSE if last else SENTENCE_PAUSE) / speed
                clip = Clip(samples, True, seconds + pause, seconds, done if last else None)
                with self._lock:
                    if interruptions != self._interruptions:
                        break
                    self._mixer.add(clip)
                if last:
                    self._loudspeaker.skip_ahead()
                    return
            done()

        self._queue.run(speak)

    def play(
        self, path: Path, done: OnFinished, *, pan: float = 0.0, pitch: float = 1.0, beat: float | None = None
    ) -> None:
        samples, loud = effect(path, round(pitch, 3))
        lasts, notice = (loud, 0.0) if beat is None else (beat, _BEAT_NOTICE)
        self._add(Clip(samples, False, lasts, lasts - notice, done, max(-1.0, min(1.0, pan))))

    def say_as_child(self, text: str, done: OnFinished) -> Samples:
        """Says a player's answer in a child's voice, and returns it at 16 kHz. Waits for the rendering."""
        rendered: Future[Samples | None] = Future()
        self._queue.run(lambda: rendered.set_result(self._queue.take(" ".join(pieces(text)), 0.85)))
        grown = rendered.result()
        samples = soxr.resample(
            np.zeros(0, np.float32) if grown is None else grown, MIX_RATE * _CHILD, MIX_RATE
        )
        samples = np.pad(samples, MIX_RATE // 4)
        self._add(Clip(samples, True, len(samples) / MIX_RATE, len(samples) / MIX_RATE, done, pan=0.3))
        return np.asarray(soxr.resample(samples, MIX_RATE, 16000), np.float32)

    def interrupt(self) -> None:
        """Fades out at once. What was pending is dropped, and its `done` still comes."""
        with self._lock:
            self._interruptions += 1
            self._mixer.interrupt()
        self._queue.prepare([], urgent=True)

    def close(self) -> None:
        """Lets what is playing finish."""
        try:
            self._queue.finish()
            self._loudspeaker.close()
        finally:
            self._queue.close()
            if self._loudspeaker.recording:
                self._loudspeaker.recording.close()

    def _add(self, clip: Clip) -> None:
        self.heard_at = self._loudspeaker.next_heard + self._mixer.add(clip)
        if not self._loudspeaker.device:
            self._queue.run(self._loudspeaker.skip_ahead)
