"""Synthesised speech for the words that no recording holds. It is no evidence about children."""

import hashlib
import io
import json
import subprocess
from functools import cache
from importlib.metadata import version
from pathlib import Path

import numpy as np
import soundfile
import soxr

from voicegame.audio.samples import SPEECH_RATE
from voicegame.runtime import folders
from voicegame.runtime.atomic import write_atomically
from voicegame.runtime.downloads import Model, ModelFile, fetch
from voicegame.runtime.inference import open_session, usable_cores
from voicegame.tts.voices import PIPER_MODEL

_HUB = PIPER_MODEL.files[0].url.partition("/en/")[0]


def _piper(folder, model, settings):
    locale, name, quality = folder.split("/")
    file = f"{locale}-{name}-{quality}.onnx"
    pins = {file: model, f"{file}.json": settings}
    return Model(
        f"piper-{name}", tuple(ModelFile(f, f"{_HUB}/en/{folder}/{f}", *pin) for f, pin in pins.items())
    )


_PIPERS = {
    "ljspeech": PIPER_MODEL,
    "john": _piper(
        "en_US/john/medium",
        (63531379, "789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988"),
        (4965, "af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a"),
    ),
    "cori": _piper(
        "en_GB/cori/high",
        (114219352, "470b4dd634c98f8a4850d7626ffc3dfc90774628eeef6605a6dd8f88f30a5903"),
        (4963, "9e7fb5b5671612c22f3c81cbe46c1ae87b031a4632bcb509e499dad6f1e2adec"),
    ),
}
VOICES = (*_PIPERS, "espeak")
# Pitch and formants go up together by this much, towards a child's.
CHILD = 1.2
_KEPT = folders.cache() / "lab-voices"


@cache
def spoken(text, voice="ljspeech", raised=CHILD):
    """16 kHz mono, the same every time. It is kept on disk, so that other processes need load no voice."""
    path = _KEPT / f"{hashlib.sha256(repr((_recipe(), text, voice, raised)).encode()).hexdigest()[:32]}.f32"
    if not path.exists():
        write_atomically(path, _synthesised(text, voice, raised).tobytes())
    return np.fromfile(path, np.float32)


@cache
def _recipe():
    return Path(__file__).read_bytes(), PIPER_MODEL, version("piper-tts")


def _synthesised(text, voice, raised):
    samples, rate = _by_espeak(text, raised) if voice == "espeak" else _by_piper(text, voice, raised)
    samples = soxr.resample(np.asarray(samples, np.float32), rate * raised, SPEECH_RATE)
    return samples * np.float32(0.5 / np.abs(samples).max())


def joined(*parts):
    """Texts are spoken, numbers are seconds of silence, and samples stay as they are."""

    def sound(part):
        if isinstance(part, int | float):
            return np.zeros(round(part * SPEECH_RATE), np.float32)
        return spoken(part) if isinstance(part, str) else part

    return np.concatenate([sound(part) for part in parts])


def clap():
    burst = np.random.default_rng(1).normal(size=SPEECH_RATE // 8) * np.exp(
        -np.arange(SPEECH_RATE // 8) / 300
    )
    return (0.25 * burst).astype(np.float32)


def hum():
    phase = 2 * np.pi * 260 * np.arange(SPEECH_RATE // 3) / SPEECH_RATE
    return (0.2 * (np.sin(phase) + np.sin(2 * phase) / 3) * np.hanning(len(phase)) ** 0.3).astype(np.float32)


def _by_piper(text, voice, slower):
    piper = piper_voice(voice)
    from piper import SynthesisConfig

    config = SynthesisConfig(length_scale=slower, noise_scale=0, noise_w_scale=0)
    chunks = list(piper.synthesize(text if text[-1] in ".!?," else f"{text}.", config))
    return np.concatenate([chunk.audio_float_array for chunk in chunks]), chunks[0].sample_rate


@cache
def piper_voice(voice):
    """Not by `PiperVoice.load`, whose threads spin and would starve a game that plays meanwhile."""
    model = fetch(_PIPERS[voice]) / _PIPERS[voice].files[0].name
    session = open_session(model, threads=usable_cores(), optimised=False)
    from piper import PiperConfig, PiperVoice

    return PiperVoice(session, PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes())))


def _by_espeak(text, slower):
    command = ["espeak-ng", "--stdout", "-v", "en-us+f3", "-s", str(round(150 / slower))]
    wav = subprocess.run(command, input=text.encode(), capture_output=True, check=True).stdout
    return soundfile.read(io.BytesIO(wav), dtype="float32")
