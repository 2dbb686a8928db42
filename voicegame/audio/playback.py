"""Carries the mix to the device, to the recording and to whoever must know the game's own sound."""

import threading
import time
from collections.abc import Callable
from typing import Any

import numpy as np
import soxr

from voicegame.audio.devices import Device
from voicegame.audio.mixer import Mixer
from voicegame.audio.recorder import Recorder
from voicegame.audio.samples import MIX_RATE, Samples
from voicegame.runtime.trouble import Trouble

# Mono samples, their rate, the time.monotonic() at which the first is in the air, and whether it is a cue.
Tap = Callable[[Samples, int, float, bool], None]

_STEP = MIX_RATE // 50
_IDLE_SECONDS = 0.25


class Loudspeaker:
    """Until it is plugged in, and while its device is gone, it plays to nobody."""

    def __init__(self, mixer: Mixer) -> None:
        self._mixer = mixer
        self.recording: Recorder | None = None
        self.taps: list[Tap] = []
        self.device: Device | None = None
        self._lock = threading.RLock()
        self._closed = threading.Event()
        self._resampler: tuple[int, Any] = (MIX_RATE, None)
        self._spare = np.zeros((0, 2), np.float32)
        self._last_block = self._last_sound = self._next_heard = time.monotonic()

    @property
    def next_heard(self) -> float:
        """When the next frame to be mixed will be in the air."""
        return max(self._next_heard, time.monotonic())

    def plug_in(self, name: str | None, on_trouble: Callable[[Trouble], None]) -> None:
        self.device = Device(
            "output",
            name,
            self._fill,
            on_trouble=on_trouble,
            in_use=lambda: time.monotonic() - self._last_sound < 1,
        )
        threading.Thread(target=self._stand_in, name="stand-in loudspeaker", daemon=True).start()

    def skip_ahead(self) -> None:
        """Without a device, time passes only here: up to the moment when the next thing may start."""
        while not self.device and self._mixer.owes_done:
            self._pull(_STEP)

    def close(self) -> None:
        if self.device:
            deadline = time.monotonic() + 20
            while not self._mixer.is_quiet and time.monotonic() < deadline:
                time.sleep(0.02)
            time.sleep(max(0.0, self._last_sound + self.device.latency + 0.1 - time.monotonic()))
            self._closed.set()
            self.device.close()
        while not self.device and not self._mixer.is_quiet:
            self._pull(_STEP)

    def _pull(self, frames: int) -> Samples:
        with self._lock:
            if not self._mixer.is_quiet:
                self._last_sound = time.monotonic()
            block = self._mixer.pull(frames)
            if self.recording:
                self.recording.add(block)
            return block

    def _fill(self, out: Samples, rate: int, at: float) -> None:
        self._last_block, self._next_heard = time.monotonic(), at + len(out) / rate
        block = self._pull(len(out)) if rate == MIX_RATE else self._resampled(len(out), rate)
        mono = (block[:, 0] + block[:, 1]) * np.float32(0.5)
        out[:] = block if out.shape[1] == 2 else mono[:, None]
        for tap in self.taps:
            tap(mono, rate, at, self._mixer.only_cues)

    def _resampled(self, frames: int, rate: int) -> Samples:
        if self._resampler[0] != rate:
            self._resampler = rate, soxr.ResampleStream(MIX_RATE, rate, 2)
        while len(self._spare) < frames:
            more = self._resampler[1].resample_chunk(self._pull(_STEP))
            self._spare = np.concatenate([self._spare, more])
        block, self._spare = self._spare[:frames], self._spare[frames:]
        return block

    def _stand_in(self) -> None:
        """Keeps the game's pace when the device has stopped asking for sound."""
        while not self._closed.wait(_IDLE_SECONDS):
            if time.monotonic() - self._last_block > 3 * _IDLE_SECONDS:
                self._pull(round(_IDLE_SECONDS * MIX_RATE))
