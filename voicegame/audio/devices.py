"""Sound devices: found by a part of their name, and opened again when they come back."""

import contextlib
import ctypes
import functools
import os
import sys
import threading
import time
from collections.abc import Callable
from typing import Any, Literal

from voicegame.audio.samples import Samples
from voicegame.errors import UserError
from voicegame.runtime.trouble import Trouble

Kind = Literal["input", "output"]
# A block of frames by channels to read or fill, its rate, and when its first frame is in the air.
Callback = Callable[[Samples, int, float], None]

# Waking up costs more than the work, so blocks are as long as a prompt answer allows.
_BLOCK_SECONDS = 0.04
_BUFFER_SECONDS = 0.08
_WATCH_SECONDS = 0.5
_STALL_SECONDS = 2.0
_RESCAN_SECONDS = 3.0
_NAMES = {"input": ("microphone", "mic"), "output": ("loudspeaker", "speaker")}

# PortAudio is not thread-safe, and reading its list of devices again ends every stream.
_lock = threading.RLock()
_devices: list["Device"] = []


class NoDevice(UserError):
    """There is no usable device of this kind at all."""


class Device:
    """One stream, kept open. An unplugged device just goes quiet, so a watchdog looks after it."""

    def __init__(
        self,
        kind: Kind,
        name: str | None,
        callback: Callback,
        *,
        on_trouble: Callable[[Trouble], None],
        in_use: Callable[[], bool],
    ) -> None:
        """While `in_use`, the search for another, lost device may not interrupt this one."""
        self._kind, self._wanted, self._callback = kind, name, callback
        self._on_trouble, self._in_use = on_trouble, in_use
        self._stream: Any = None
        self._closed = threading.Event()
        self._last_block = self._last_rescan = time.monotonic()
        self._blocks = 0
        self.lost = False
        self.name, self.rate, self.latency = "", 0, 0.0
        with _lock:
            if not _devices and "sounddevice" in sys.modules:
                _rescan()
            self._open()
            _devices.append(self)
        threading.Thread(target=self._watch, name=f"{kind} watchdog", daemon=True).start()

    def close(self) -> None:
        self._closed.set()
        with _lock:
            self._shut()
            if self in _devices:
                _devices.remove(self)

    def _open(self) -> None:
        portaudio = _portaudio()
        found = _find(self._kind, self._wanted)
        rate = int(found["default_samplerate"])
        clock = _Clock(rate)

        def on_block(block: Samples, frames: int, times: Any, status: Any) -> None:
            self._last_block = now = time.monotonic()
            self._blocks += 1
            if self._kind == "output":
                ahead = times.outputBufferDacTime - times.currentTime
                at = now + (ahead if 0 < ahead < 1 else self.latency)
            else:
                behind = times.currentTime - times.inputBufferAdcTime
                at = now - max(behind if behind < 1 else self.latency, frames / rate)
            self._callback(block, rate, clock.place(frames, at, broken=bool(status)))

        try:
            self._stream = (portaudio.InputStream if self._kind == "input" else portaudio.OutputStream)(
                device=found["index"],
                samplerate=rate,
                channels=min(2, found[f"max_{self._kind}_channels"]),
                dtype="float32",
                blocksize=round(rate * _BLOCK_SECONDS),
                latency=_BUFFER_SECONDS,
                callback=on_block,
            )
            self.name, self.rate, self.latency = found["name"], rate, float(self._stream.latency)
            self._last_block, self._blocks = time.monotonic(), 0
            self._stream.start()
        except portaudio.PortAudioError as error:
            self._shut()
            thing, flag = _NAMES[self._kind]
            raise NoDevice(
                f"The {thing} {found['name']!r} cannot be opened ({error.args[0]}). "
                f"Close other programs that use it, or choose another with --{flag}."
            ) from None

    def _shut(self) -> None:
        if self._stream is not None:
            self._stream.close()
            self._stream = None

    def _reopen(self) -> bool:
        self._shut()
        with contextlib.suppress(UserError):
            self._open()
        return self._stream is not None

    def _watch(self) -> None:
        thing, key = _NAMES[self._kind]
        stalled = 0
        while not self._closed.wait(_WATCH_SECONDS):
            with _lock:
                if self._closed.is_set():
                    return
                open_ = self._stream is not None and self._stream.active
                flowing = open_ and time.monotonic() - self._last_block < _STALL_SECONDS
                # Twice running, because a computer that wakes from sleep looks stalled for a moment.
                stalled = 0 if flowing else stalled + 1
                silent = not self._blocks
                failed = stalled >= 2 and (not self._recover() or silent)
            if failed and not self.lost:
                self.lost = True
                self._on_trouble(Trouble(f"{key}-lost", f"The {thing} is gone. Plug it in again."))
            elif flowing and self.lost and not silent:
                self.lost = False
                self._on_trouble(Trouble(f"{key}-back", f"The {thing} is back."))

    def _recover(self) -> bool:
        if self._reopen():
            return True
        others = [device for device in _devices if device is not self]
        if time.monotonic() - self._last_rescan < _RESCAN_SECONDS:
            return False
        if any(not device.lost and device._in_use() for device in others):
            return False
        self._last_rescan = time.monotonic()
        for device in others:
            device._shut()
        _rescan()
        for device in others:
            device._reopen()
        return self._reopen()


class _Clock:
    """Times blocks by counting frames, because callbacks come unevenly and an echo must line up exactly."""

    def __init__(self, rate: int) -> None:
        self._rate = rate
        self._next = 0.0
        self._settled = self._off = 0

    def place(self, frames: int, measured: float, *, broken: bool) -> float:
        error = measured - self._next
        self._off = self._off + 1 if abs(error) > 0.06 else 0
        self._settled = 0 if broken or self._off > 10 else self._settled + 1
        # A new stream's first blocks come in a rush. After them it is an average, which follows drift.
        at = self._next + error / min(max(1, self._settled - 4), 100)
        self._next = at + frames / self._rate
        return at


def _find(kind: Kind, name: str | None) -> dict[str, Any]:
    portaudio = _portaudio()
    thing, flag = _NAMES[kind]
    devices = [device for device in portaudio.query_devices() if device[f"max_{kind}_channels"] > 0]
    if not devices:
        raise NoDevice(f"No {thing} was found. Plug one in, or switch it on in the system's sound settings.")
    if not name:
        default = portaudio.default.device[kind]
        return dict(next((device for device in devices if device["index"] == default), devices[0]))
    matches = [device for device in devices if name.casefold() in device["name"].casefold()]
    if not matches:
        names = ", ".join(dict.fromkeys(repr(device["name"]) for device in devices))
        raise UserError(f"No {thing} has {name[:60]!r} in its name. Give --{flag} a part of one of: {names}.")
    return dict(min(matches, key=lambda device: device["name"].casefold() != name.casefold()))


def _rescan() -> None:
    portaudio = _portaudio()
    with contextlib.suppress(portaudio.PortAudioError):
        portaudio._terminate()
        portaudio._initialize()


def _portaudio() -> Any:
    _quiet_alsa()
    try:
        import sounddevice
    except Exception as error:  # OSError without the library, and its own error if that cannot start.
        fix = "sudo apt install libportaudio2" if sys.platform == "linux" else "pip install -U sounddevice"
        raise NoDevice(f"The sound library cannot be loaded ({error}). Install it with: {fix}") from None
    return sounddevice


@functools.cache
def _quiet_alsa() -> None:
    """ALSA and PortAudio chatter on C's standard error, even from their own threads. Python's is spared."""
    if sys.platform == "linux":
        with contextlib.suppress(ValueError, OSError):
            libc = ctypes.CDLL("libc.so.6")
            libc.fopen.restype = ctypes.c_void_p
            if nowhere := libc.fopen(os.devnull.encode(), b"we"):
                ctypes.c_void_p.in_dll(libc, "stderr").value = nowhere
