"""The real Piper, installed where families have it."""

import importlib.util
import os
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from voicegame.runtime.downloads import fetch
from voicegame.tts.voices import PIPER_MODEL, Voice

pytestmark = pytest.mark.slow


def test_piper_speaks_from_a_path_that_espeak_cannot_take(models, tmp_path, monkeypatch):
    """Piper gives it UTF-8, and Windows reads that in its own code page. Latin-1 is the like on Linux."""
    libraries = tmp_path / os.fsdecode("José".encode("latin-1"))
    installed = Path(importlib.util.find_spec("piper").origin).parent
    shutil.copytree(installed, libraries / "piper", copy_function=lambda old, new: Path(new).symlink_to(old))
    monkeypatch.setenv("PYTHONPATH", str(libraries))
    monkeypatch.chdir(fetch(PIPER_MODEL))
    monkeypatch.setenv("VOICEGAME_MODELS", ".")
    with closing(Voice("piper", lambda trouble: pytest.fail(trouble.detail))) as voice:
        assert voice.render("Shall we play again?", 1.0, afresh=True).std() > 0.05
        assert voice.name == "piper"


def test_telemetry_is_turned_off_before_pipers_session_opens(models):
    """Windows ignores the variable, so only the call helps there."""
    script = """
import os, pathlib, sys
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import onnxruntime
from unittest import mock
from voicegame.tts.piper import Piper
spy = mock.Mock(wraps=onnxruntime)
onnxruntime.disable_telemetry_events, onnxruntime.InferenceSession = (
    spy.disable_telemetry_events, spy.InferenceSession
)
Piper(pathlib.Path(sys.argv[1]))
print(*(call[0] for call in spy.mock_calls))
"""
    model = fetch(PIPER_MODEL) / PIPER_MODEL.files[0].name
    done = subprocess.run([sys.executable, "-c", script, model], capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["disable_telemetry_events", "InferenceSession"]


def test_a_syllable_in_capitals_is_not_spelled_out(models):
    with closing(Voice("piper", lambda trouble: pytest.fail(trouble.detail))) as voice:
        marked, spelled = (voice.render(f"Hello, shiv{gap}AWN!", 1.0, afresh=True) for gap in "\u2027 ")
    assert len(marked) < 0.85 * len(spelled)
