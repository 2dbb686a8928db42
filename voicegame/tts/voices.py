"""Text in, speech out: from the cache, from Piper, or from the system's voice when Piper fails."""

import contextlib
import importlib.util
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import soxr

from voicegame.audio.levels import tidied
from voicegame.audio.samples import MIX_RATE, Samples
from voicegame.errors import UserError
from voicegame.runtime import downloads, folders
from voicegame.runtime.trouble import Trouble
from voicegame.runtime.workers import Worker, WorkerFailed
from voicegame.tts.cache import SpeechCache

_SOURCE = (
    f"{downloads.HUB}/rhasspy/piper-voices/resolve/787e2bde51f316fdd6727dbe37b765f37c766413"
    "/en/en_US/ljspeech/medium"
)
_FILES = {
    "en_US-ljspeech-medium.onnx": (
        63531379,
        "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
    ),
    "en_US-ljspeech-medium.onnx.json": (
        4972,
        "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860",
    ),
}
PIPER_MODEL = downloads.Model(
    "piper-ljspeech",
    tuple(downloads.ModelFile(name, f"{_SOURCE}/{name}", *pin) for name, pin in _FILES.items()),
)

# Change this with anything that changes how a line sounds, and the cache starts afresh.
_EDITION = 1
_LOAD_SECONDS = 30
# A second failure within this time is no accident.
_FORGIVEN_AFTER = 300
_SYSTEM_FIX = (
    "Install it with: sudo apt install espeak-ng"
    if sys.platform == "linux"
    else "Add an English voice in the system's speech settings."
)


def fetch_voice(voice: str | None) -> None:
    """Downloads what is missing. None is Piper where it is installed, and else the system's voice."""
    if _wants_piper(voice):
        downloads.fetch(PIPER_MODEL)


def _wants_piper(voice: str | None) -> bool:
    installed = importlib.util.find_spec("piper") is not None
    if voice == "piper" and not installed:
        raise UserError("Piper is not installed. Run `pip install piper-tts`, or use --voice system.")
    return installed and voice in (None, "piper")


@dataclass(frozen=True)
class _Engine:
    name: str
    factory: str
    arguments: tuple[object, ...] = ()


class Voice:
    """For one thread at a time, except `close`."""

    def __init__(self, voice: str | None, on_trouble: Callable[[Trouble], None]) -> None:
        self._on_trouble = on_trouble
        self._cache = SpeechCache(folders.cache() / "speech")
        self._engines = [_Engine("system", "voicegame.tts.system:SystemVoice")]
        # Without its model, the system's voice can still say that the download failed.
        if _wants_piper(voice) and downloads.is_present(PIPER_MODEL):
            model = downloads.fetch(PIPER_MODEL) / PIPER_MODEL.files[0].name
            self._engines.insert(0, _Engine("piper", "voicegame.tts.piper:Piper", (model,)))
        self._child: Worker | None = None
        self._failed_at: float | None = None
        self._closed = False
        with contextlib.suppress(WorkerFailed):
            self._started()

    @property
    def name(self) -> str | None:
        return self._engines[0].name if self._engines else None

    def render(self, text: str, speed: float, *, afresh: bool = False) -> Samples | None:
        """A piece of a line at the mixer's rate, or None if no voice is left."""
        while self._engines and not self._closed:
            key = f"{_EDITION} {self.name} {speed:.2f} {text}"
            found = None if afresh else self._cache.get(key)
            try:
                samples, rate = found or self._synthesise(text, speed)
            except WorkerFailed as error:
                self._fall_back(error)
                continue
            if not found and len(samples):
                self._cache.put(key, samples, rate)
            return np.asarray(soxr.resample(samples, rate, MIX_RATE), np.float32)
        return None

    def close(self) -> None:
        self._closed = True
        if child := self._child:
            child.close()

    def _started(self) -> Worker:
        self._child = self._child or Worker(self._engines[0].factory, *self._engines[0].arguments)
        return self._child

    def _synthesise(self, text: str, speed: float) -> tuple[Samples, int]:
        child = self._started()
        child.wait_until_built(_LOAD_SECONDS)
        # Enough for a Raspberry Pi that is busy with something else.
        samples, rate = child.call("render", text, speed, timeout=6 + len(text) / 12)
        return tidied(samples, rate), rate

    def _fall_back(self, error: WorkerFailed) -> None:
        self._child, before, self._failed_at = None, self._failed_at, time.monotonic()
        if self._closed or before is None or self._failed_at - before > _FORGIVEN_AFTER:
            return
        self._failed_at = None
        self._engines.pop(0)
        if self._engines:
            detail = (
                f"The Piper voice failed ({error}), so the system's voice goes on. Run `voicegame check`."
            )
            self._on_trouble(Trouble("voice-changed", detail))
        else:
            detail = f"The system's voice failed ({error}), so only captions go on. {_SYSTEM_FIX}"
            self._on_trouble(Trouble("voice-lost", detail))
