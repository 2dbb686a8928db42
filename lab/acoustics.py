"""What a room, a microphone or a way of speaking does to a clean recording. All of it is simulated."""

import tempfile
from collections.abc import Callable
from pathlib import Path

import numpy as np
import soundfile
import soxr
from numpy.random import Generator

from lab.clips import read_clips
from voicegame.asr.audio_file import read_recording
from voicegame.audio.samples import SPEECH_RATE, Samples

_HISS = 10 ** (-66 / 20)


def silence(seconds: float) -> Samples:
    return np.zeros(round(seconds * SPEECH_RATE), np.float32)


def in_quiet_room(speech: Samples, rng: Generator) -> Samples:
    """A second of a microphone's hiss before and after."""
    padded = np.concatenate([silence(1), speech, silence(1)])
    return (padded + rng.normal(0, _HISS, len(padded))).astype(np.float32)


def reverberant(speech: Samples, rng: Generator) -> Samples:
    """A reverberation time of half a second, with as much energy in the echoes as in the direct sound."""
    times = np.arange(SPEECH_RATE // 2) / SPEECH_RATE
    response = rng.normal(size=len(times)) * 10 ** (-3 * times / 0.5) * (times > 0.005)
    response /= np.linalg.norm(response)
    response[0] = 1
    size = len(speech) + len(response)
    wet = np.fft.irfft(np.fft.rfft(speech, size) * np.fft.rfft(response, size), size)
    return in_quiet_room(wet * np.abs(speech).max() / np.abs(wet).max(), rng)


def quiet(speech: Samples, rng: Generator) -> Samples:
    return in_quiet_room(speech / 10, rng)


def far(speech: Samples, rng: Generator) -> Samples:
    return reverberant(speech / 10, rng)


def noisy(speech: Samples, rng: Generator) -> Samples:
    """One of the household noises throughout, 10 dB below the clip."""
    noises = [clip for clip in read_clips() if clip.group == "noise"]
    padded = in_quiet_room(speech, rng)
    noise = np.resize(noises[rng.integers(len(noises))].samples(), len(padded))
    return padded + noise * np.float32(speech.std() / noise.std() / 10**0.5)


def stereo_48k(speech: Samples, rng: Generator) -> Samples:
    left = soxr.resample(in_quiet_room(speech, rng), SPEECH_RATE, 48_000)
    return _through_file(np.stack([left, 0.7 * np.roll(left, 3)], axis=1), 48_000)


def headset_8k(speech: Samples, rng: Generator) -> Samples:
    return _through_file(soxr.resample(in_quiet_room(speech, rng), SPEECH_RATE, 8000), 8000)


def shouted(speech: Samples, rng: Generator) -> Samples:
    """A tenth higher, and 12 dB past what the microphone can take."""
    higher = soxr.resample(speech, SPEECH_RATE * 1.1, SPEECH_RATE)
    return in_quiet_room(np.clip(higher * 4 / np.abs(higher).max(), -1, 1), rng)


def whispered(speech: Samples, rng: Generator) -> Samples:
    """Noise in the shape of each frame's smoothed spectrum, without the low notes, and 12 dB quieter."""
    size, hop = 256, 64
    window = np.hanning(size)
    padded = np.pad(speech, size)
    breath, out = rng.normal(size=len(padded)), np.zeros(len(padded))
    no_bass = np.clip(np.fft.rfftfreq(size, 1 / SPEECH_RATE) / 600, 0, 1) ** 2
    for at in range(0, len(padded) - size, hop):
        power = np.convolve(np.abs(np.fft.rfft(padded[at : at + size] * window)) ** 2, np.hanning(9), "same")
        shaped = np.fft.rfft(breath[at : at + size] * window) * np.sqrt(power) * no_bass
        out[at : at + size] += np.fft.irfft(shaped) * window
    return in_quiet_room(out * speech.std() / out.std() / 4, rng)


def repeated(speech: Samples, rng: Generator) -> Samples:
    return in_quiet_room(np.concatenate([speech, silence(0.2), speech, silence(0.25), speech]), rng)


def _through_file(sound: Samples, rate: int) -> Samples:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "clip.wav"
        soundfile.write(path, np.clip(sound, -1, 1), rate)
        return read_recording(path)


CONDITIONS: dict[str, Callable[[Samples, Generator], Samples]] = {
    "silence around the word": in_quiet_room,
    "reverberation": reverberant,
    "20 dB quieter": quiet,
    "reverberation and 20 dB quieter": far,
    "noise at 10 dB": noisy,
    "48 kHz stereo": stereo_48k,
    "8 kHz headset": headset_8k,
    "shouted": shouted,
    "whispered": whispered,
    "said three times": repeated,
}
