"""The macOS voice in its real worker. A script with the options of `say` stands in for the system."""

import json
import os
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest

from voicegame.tts import voices

SAY = """
import argparse, json, pathlib, subprocess, sys
here = pathlib.Path(__file__).parent
parser = argparse.ArgumentParser()
for option in ("-v", "-r", "-o", "-f", "--file-format", "--data-format"):
    parser.add_argument(option)
flags = parser.parse_args()
if flags.v == "?":
    sys.stdout.buffer.write((here / "voices").read_bytes())
elif (here / "broken").exists():
    sys.exit("Opening output file failed")
else:
    text = sys.stdin.buffer.read()
    (here / "last").write_text(json.dumps([flags.v, text.decode()]))
    subprocess.run(["espeak-ng", "-s", flags.r, "-w", flags.o, "--stdin"], input=text, check=True)
"""
FRENCH = "Amélie              fr_CA    # Bonjour, je m'appelle Amélie.\n"
JOKE = "Bad News            en_US    # Hello! My name is Bad News.\n"
PLAIN = "Samantha (English (US)) en_US    # Hello! My name is Samantha.\n"


@pytest.fixture
def mac(tmp_path, monkeypatch):
    (tmp_path / "say").write_text(f"#!{sys.executable}{SAY}")
    (tmp_path / "say").chmod(0o755)
    (tmp_path / "voices").write_text(FRENCH + JOKE + PLAIN)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("VOICEGAME_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(voices, "sys", SimpleNamespace(platform="darwin"))
    return tmp_path


def last_call(mac):
    return json.loads((mac / "last").read_text())


def test_every_line_sounds_at_its_speed_and_text_stays_text(mac):
    line = "-o José, shall we play again?"
    with closing(voices.Voice("system", pytest.fail)) as voice:
        first, usual, slow = (
            voice.render("Hello there.", 1.0),
            voice.render(line, 1.0),
            voice.render(line, 0.6),
        )
    assert min(first.std(), usual.std(), slow.std()) > 0.03
    assert len(first) < len(usual) < len(slow) / 1.15
    assert last_call(mac)[1] == line


@pytest.mark.parametrize(
    ("listed", "chosen"),
    [(FRENCH + JOKE + PLAIN, "Samantha (English (US))"), (FRENCH + JOKE, "Bad News"), (FRENCH, None)],
    ids=["plain", "any English", "default"],
)
def test_a_plain_english_voice_is_preferred(mac, listed, chosen):
    (mac / "voices").write_text(listed)
    with closing(voices.Voice("system", pytest.fail)) as voice:
        voice.render("Hello there.", 1.0)
    assert last_call(mac)[0] == chosen


def test_a_failure_is_named(mac):
    (mac / "broken").touch()
    troubles = []
    with closing(voices.Voice("system", troubles.append)) as voice:
        assert voice.render("Hello there.", 1.0) is None
    assert [trouble.key for trouble in troubles] == ["voice-lost"]
    assert "Opening output file failed" in troubles[0].detail
