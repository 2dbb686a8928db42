"""The game's voice and effects, one thing after another."""

import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from pathlib import Path

import numpy as np
import soxr

from voicegame.devices import NoDevice
from voicegame.samples import Samples
from voicegame.speaking.effects import effect
from voicegame.speaking.loudspeaker import Loudspeaker, Tap
from voicegame.speaking.mixer import RATE, Clip, Mixer
from voicegame.speaking.recording import Recording
from voicegame.speaking.script import pieces
from voicegame.speaking.studio import Studio
from voicegame.speaking.voice import Voice, fetch_voice
from voicegame.trouble import Trouble

__all__ = ["Narrator", "fetch_voice"]

Done = Callable[[], None]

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
        self._hushes = 0
        self._lock = threading.RLock()
        self._mixer = Mixer()
        self._loudspeaker = Loudspeaker(self._mixer)
        self._studio = Studio(Voice(voice, on_trouble))
        # When the effect that was last asked for starts to be heard, by time.monotonic().
        self.heard_at = time.monotonic()
        try:
            self._loudspeaker.recording = Recording(record) if record else None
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
        self._studio.prepare(
            [(piece, self._speed) for text in texts for piece in pieces(text)], urgent=urgent
        )

    def say(self, text: str, done: Done) -> None:
        """The first sentence plays while the next is rendered."""
        speed, hushes, script = self._speed, self._hushes, pieces(text)

        def speak() -> None:
            for number, piece in enumerate(script, 1):
                if hushes != self._hushes:
                    break
                samples = self._studio.take(piece, speed)
                if samples is None:
                    reading = len(piece.split()) / _CAPTION_WORDS_A_SECOND / speed
                    samples = np.zeros(round(reading * RATE), np.float32)
                seconds, last = len(samples) / RATE, number == len(script)
                pause = (_LINE_PAUSE if last else SENTENCE_PAUSE) / speed
                clip = Clip(samples, True, seconds + pause, seconds, done if last else None)
                with self._lock:
                    if hushes != self._hushes:
                        break
                    self._mixer.add(clip)
                if last:
                    self._loudspeaker.skip_ahead()
                    return
            done()

        self._studio.run(speak)

    def play(
        self, name: str, done: Done, *, pan: float = 0.0, pitch: float = 1.0, beat: float | None = None
    ) -> None:
        samples, loud = effect(name, round(pitch, 3))
        lasts, notice = (loud, 0.0) if beat is None else (beat, _BEAT_NOTICE)
        self._add(Clip(samples, False, lasts, lasts - notice, done, max(-1.0, min(1.0, pan))))

    def answer(self, text: str, done: Done) -> Samples:
        """Says a player's answer in a child's voice, and returns it at 16 kHz. Waits for the rendering."""
        rendered: Future[Samples | None] = Future()
        self._studio.run(lambda: rendered.set_result(self._studio.take(" ".join(pieces(text)), 0.85)))
        grown = rendered.result()
        samples = soxr.resample(np.zeros(0, np.float32) if grown is None else grown, RATE * _CHILD, RATE)
        samples = np.pad(samples, RATE // 4)
        self._add(Clip(samples, True, len(samples) / RATE, len(samples) / RATE, done, pan=0.3))
        return np.asarray(soxr.resample(samples, RATE, 16000), np.float32)

    def hush(self) -> None:
        """Fades out at once. What was pending is dropped, and its `done` still comes."""
        with self._lock:
            self._hushes += 1
            self._mixer.hush()
        self._studio.prepare([], urgent=True)

    def close(self) -> None:
        """Lets what is playing finish."""
        try:
            self._studio.finish()
            self._loudspeaker.close()
        finally:
            self._studio.close()
            if self._loudspeaker.recording:
                self._loudspeaker.recording.close()

    def _add(self, clip: Clip) -> None:
        self.heard_at = self._loudspeaker.next_heard + self._mixer.add(clip)
        if not self._loudspeaker.device:
            self._studio.run(self._loudspeaker.skip_ahead)
