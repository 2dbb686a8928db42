"""PortAudio: loading it, reading its list of devices, and explaining its errors."""

import contextlib
import ctypes
import functools
import os
import sys
from typing import Any, Literal

from voicegame.errors import UserError

Kind = Literal["input", "output"]
# What a grown-up calls each kind, and its flag.
NAMES: dict[Kind, tuple[str, str]] = {"input": ("microphone", "mic"), "output": ("loudspeaker", "speaker")}
_UNANTICIPATED_HOST_ERROR = -9999


class NoDevice(UserError):
    """There is no usable device of this kind at all."""


def find(kind: Kind, name: str | None) -> dict[str, Any]:
    portaudio = library()
    noun, flag = NAMES[kind]
    devices = [device for device in portaudio.query_devices() if device[f"max_{kind}_channels"] > 0]
    if not devices:
        raise NoDevice(f"No {noun} was found. Plug one in, or switch it on in the system's sound settings.")
    if not name:
        default = portaudio.default.device[kind]
        return dict(next((device for device in devices if device["index"] == default), devices[0]))
    matches = [device for device in devices if name.casefold() in device["name"].casefold()]
    if not matches:
        names = ", ".join(dict.fromkeys(repr(device["name"]) for device in devices))
        raise UserError(f"No {noun} has {name[:60]!r} in its name. Give --{flag} a part of one of: {names}.")
    return dict(min(matches, key=lambda device: device["name"].casefold() != name.casefold()))


def refusal(kind: Kind, name: str, error: Exception) -> NoDevice:
    """Explains a `PortAudioError` from opening a stream."""
    noun, flag = NAMES[kind]
    fix = f"Close other programs that use it, or choose another with --{flag}."
    if sys.platform == "win32" and kind == "input" and _UNANTICIPATED_HOST_ERROR in error.args:
        fix = (
            "Windows is probably blocking it. In Settings > Privacy > Microphone, turn on microphone access, "
            "for desktop apps too. A virus scanner may have such a switch as well."
        )
    return NoDevice(f"The {noun} {name!r} cannot be opened ({error.args[0]}). {fix}")


def rescan() -> None:
    """Reads the list of devices again, which ends every stream."""
    portaudio = library()
    with contextlib.suppress(portaudio.PortAudioError):
        portaudio._terminate()
        # Not _initialize(), which redirects standard error meanwhile and so loses other threads' messages.
        portaudio._check(portaudio._lib.Pa_Initialize())
        portaudio._initialized += 1


def library() -> Any:
    _quiet_alsa()
    try:
        import sounddevice
    except Exception as error:  # OSError without the library, and its own error if that cannot start.
        fix = "sudo apt install libportaudio2" if sys.platform == "linux" else "pip install -U sounddevice"
        raise NoDevice(f"The sound library cannot be loaded ({error}). Install it with: {fix}") from None
    return sounddevice


@functools.cache
def _quiet_alsa() -> None:
    """Sends C's stderr, where ALSA and PortAudio print warnings, to the null device. Python's stays."""
    if sys.platform == "linux":
        with contextlib.suppress(ValueError, OSError):
            libc = ctypes.CDLL("libc.so.6")
            libc.fopen.restype = ctypes.c_void_p
            if nowhere := libc.fopen(os.devnull.encode(), b"we"):
                ctypes.c_void_p.in_dll(libc, "stderr").value = nowhere
