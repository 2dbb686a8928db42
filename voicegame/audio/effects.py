"""Sound effects, ready for the mixer."""

import functools
from pathlib import Path

import numpy as np
import soundfile
import soxr

from voicegame.audio.levels import loud_span
from voicegame.audio.samples import MIX_RATE, Samples
from voicegame.errors import UserError

# Words are clear over a tail that is this far below the effect's loudest moment.
_TAIL_DB = 15


@functools.lru_cache(maxsize=24)
def effect(path: Path, pitch: float) -> tuple[Samples, float]:
    """Its samples, and the seconds after which only a quiet tail is left."""
    try:
        samples, rate = soundfile.read(path, dtype="float32", always_2d=True)
    except (soundfile.SoundFileError, OSError):
        raise UserError(f"The sound {path} is missing or damaged. Install voicegame again.") from None
    mono = np.asarray(soxr.resample(samples.mean(axis=1), rate * pitch, MIX_RATE), np.float32)
    return mono, loud_span(mono, MIX_RATE, _TAIL_DB)[1] / MIX_RATE
