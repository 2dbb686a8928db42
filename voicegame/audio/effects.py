"""The effects in `sounds/`, ready for the mixer."""

import functools

import numpy as np
import soundfile
import soxr

from voicegame.audio.levels import loud_span
from voicegame.audio.samples import MIX_RATE, Samples
from voicegame.errors import UserError
from voicegame.runtime.folders import shipped

# Words are clear over a tail that is this far below the effect's loudest moment.
_TAIL_DB = 15


@functools.lru_cache(maxsize=24)
def effect(name: str, pitch: float) -> tuple[Samples, float]:
    """Its samples, and the seconds after which only a quiet tail is left."""
    path = shipped("sounds") / f"{name}.flac"
    try:
        samples, rate = soundfile.read(path, dtype="float32", always_2d=True)
    except (soundfile.SoundFileError, OSError):
        raise UserError(f"The sound {path} is missing or damaged. Install voicegame again.") from None
    mono = np.asarray(soxr.resample(samples.mean(axis=1), rate * pitch, MIX_RATE), np.float32)
    return mono, loud_span(mono, MIX_RATE, _TAIL_DB)[1] / MIX_RATE
