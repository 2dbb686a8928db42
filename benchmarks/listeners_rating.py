"""Distill-MOS, a model's guess at how listeners would rate the quality of speech, from 1 to 5."""

import contextlib
import io
import sys
from functools import cache
from types import ModuleType

import numpy as np
import soxr

from voicegame.audio.samples import SPEECH_RATE

_MISSING = "Distill-MOS is missing. Run `pip install torch` and `pip install --no-deps distillmos xls_r_sqa`."
# The model hears 7.68 seconds at a time.
_WINDOW = 122_880


def rating(speech, rate):
    """The mean over stretches of the model's length."""
    model, torch = _model()
    speech = soxr.resample(np.asarray(speech, np.float32), rate, SPEECH_RATE)
    starts = np.linspace(0, max(0, len(speech) - _WINDOW), -(-len(speech) // _WINDOW)).astype(int)
    with torch.no_grad():
        return np.mean([float(model(torch.from_numpy(speech[at : at + _WINDOW])[None])) for at in starts])


@cache
def _model():
    # It imports this only to read files.
    sys.modules.setdefault("torchaudio", ModuleType("torchaudio"))
    try:
        import distillmos
        import torch
    except ImportError:
        sys.exit(_MISSING)
    with contextlib.redirect_stdout(io.StringIO()):
        return distillmos.ConvTransformerSQAModel().eval(), torch
