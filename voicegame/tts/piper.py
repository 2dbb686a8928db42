"""Piper, the natural voice. It runs in a worker process, whose working directory it changes."""

import ctypes
import json
import os
import re
import sys
from pathlib import Path

import numpy as np
import onnxruntime
from piper import PiperConfig, PiperVoice, SynthesisConfig
from piper.phonemize_espeak import ESPEAK_DATA_DIR

from voicegame.audio.samples import Samples
from voicegame.language.names import with_syllables
from voicegame.runtime.inference import usable_cores

# Durations are multiplied by this, because the voice's own pace is too fast for a small child.
_LENGTH_SCALE = 1.1
# From glibc's malloc.h.
_M_MMAP_THRESHOLD = -3
_STRESS_MARKS = "\u02c8\u02cc"


class Piper:
    """Renders text with a Piper model, as mono samples and their rate in Hz."""

    def __init__(self, model: Path) -> None:
        # Left alone, glibc keeps large buffers that were freed, which adds up to 90 MB to the peak.
        if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
            mallopt(_M_MMAP_THRESHOLD, 1 << 20)
        # Windows ignores the variable that the worker is started with.
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        # Half of the cores stay free for the recogniser.
        options.intra_op_num_threads = min(4, max(1, usable_cores() // 2))
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        options.enable_cpu_mem_arena = False
        options.enable_mem_pattern = False
        # Optimising this graph takes three quarters of the loading time, and makes it no faster.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
        session = onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"])
        # On Windows, eSpeak cannot open a path that is not ASCII. So it gets a relative one.
        os.chdir(ESPEAK_DATA_DIR.parent)
        self._voice = PiperVoice(session, config, espeak_data_dir=Path(ESPEAK_DATA_DIR.name))

    def render(self, text: str, speed: float) -> tuple[Samples, int]:
        rate = self._voice.config.sample_rate
        text = self._with_phonemes(text)
        # All sentences are synthesised together, because one of a single word comes out garbled alone.
        phonemes = [sound for sentence in self._voice.phonemize(text) for sound in (*sentence, " ")][:-1]
        if not phonemes:
            return np.zeros(0, np.float32), rate
        config = SynthesisConfig(length_scale=_LENGTH_SCALE / speed)
        samples = self._voice.phoneme_ids_to_audio(self._voice.phonemes_to_ids(phonemes), config)
        return np.asarray(samples, np.float32), rate

    def _with_phonemes(self, text: str) -> str:
        """What follows a name goes inside its brackets, or a "!" would be read as "exclamation"."""
        marked = with_syllables(text, self._as_phonemes)
        return re.sub(r"\]\]('s)?([.,!?:;]*)", lambda end: f"{'z' if end[1] else ''}{end[2]}]]", marked)

    def _as_phonemes(self, syllables: list[str]) -> str:
        """One word, in which only a syllable in capitals keeps its stress."""
        sounds = (
            sound
            for syllable in syllables
            for sentence in self._voice.phonemize(syllable.lower())
            for sound in sentence
            if syllable.isupper() or sound not in _STRESS_MARKS
        )
        return f"[[{''.join(sounds)}]]"
