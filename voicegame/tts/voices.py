"""Text in, speech out: from the cache, from Piper, or from the system's voice when Piper fails."""

import importlib.util
import sys
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import soxr

from voicegame.audio.levels import normalised, peaks_lowered
from voicegame.audio.samples import MIX_RATE, Samples
from voicegame.engine.character import NARRATORS, Timbre
from voicegame.errors import UserError
from voicegame.language.names import with_syllables
from voicegame.runtime import downloads, folders
from voicegame.runtime.trouble import Trouble
from voicegame.runtime.workers import Worker, WorkerGone
from voicegame.tts.cache import SpeechCache
from voicegame.tts.timbre import engine_speed, transformed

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

# Part of the cache key. Raise it with any change to how a line sounds.
_CACHE_VERSION = 1
_LOAD_SECONDS = 30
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
    worker: Worker


class Voice:
    """Text to speech with the best engine that still works. Use it from one thread, except for `close`."""

    def __init__(self, voice: str | None, on_trouble: Callable[[Trouble], None]) -> None:
        self._cache = SpeechCache(folders.cache() / "speech")

        def announce(key: str, outcome: str) -> Callable[[str], None]:
            return lambda why: on_trouble(Trouble(key, f"{why} {outcome}"))

        system = Worker(
            "system's voice",
            f"voicegame.tts.{'macos' if sys.platform == 'darwin' else 'system'}:SystemVoice",
            load_seconds=_LOAD_SECONDS,
            on_give_up=announce("voice-lost", f"Only captions go on. {_SYSTEM_FIX}"),
        )
        self._engines = [_Engine("system", system)]
        # Without its model, the system's voice can still say that the download failed.
        if _wants_piper(voice) and downloads.is_present(PIPER_MODEL):
            model = downloads.fetch(PIPER_MODEL) / PIPER_MODEL.files[0].name
            piper = Worker(
                "Piper voice",
                "voicegame.tts.piper:Piper",
                model,
                load_seconds=_LOAD_SECONDS,
                on_give_up=announce("voice-changed", "The system's voice goes on. Run `voicegame check`."),
            )
            self._engines.insert(0, _Engine("piper", piper))
        self._engines[0].worker.start()

    @property
    def name(self) -> str | None:
        """The engine in use: "piper", "system", or None if neither is left."""
        return next((engine.name for engine in self._engines if not engine.worker.gone), None)

    def render(
        self, text: str, speed: float, timbre: Timbre = NARRATORS, *, afresh: bool = False
    ) -> Samples | None:
        """A piece of a line at the mixer's rate, or None if no voice is left. `afresh` skips the cache."""
        for engine in self._engines:
            if engine.worker.gone:
                continue
            if engine.name != "piper":
                # A system's voice cannot be told where the stress is.
                text = with_syllables(text, lambda syllables: " ".join(syllables).lower())
            key = f"{_CACHE_VERSION} {engine.name} {speed:.2f} {'' if timbre == NARRATORS else timbre}{text}"
            found = None if afresh else self._cache.get(key)
            try:
                samples, rate = found or _synthesise(engine.worker, text, speed, timbre)
            except WorkerGone:
                continue
            if not found and len(samples):
                self._cache.put(key, samples, rate)
            return np.asarray(soxr.resample(samples, rate, MIX_RATE), np.float32)
        return None

    def close(self) -> None:
        for engine in self._engines:
            engine.worker.close()


def _synthesise(worker: Worker, text: str, speed: float, timbre: Timbre) -> tuple[Samples, int]:
    # The time-out, in seconds, is enough for a Raspberry Pi that is busy with something else.
    samples, rate = worker.call("render", text, engine_speed(speed, timbre), timeout=6 + len(text) / 12)
    if timbre == NARRATORS or not len(samples):
        return normalised(samples, rate), rate
    return peaks_lowered(normalised(transformed(samples, rate, timbre), rate), rate), rate
