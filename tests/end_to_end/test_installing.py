"""A wheel, a git URL and `./run`, each away from this checkout."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from lab.program import TYPED, Program
from tests.support.checkout import copy_checkout

pytestmark = pytest.mark.slow


def call(*command, **how):
    done = subprocess.run([*map(str, command)], capture_output=True, text=True, timeout=600, **how)
    assert done.returncode == 0, done.stderr
    return done


@pytest.fixture
def clone(tmp_path):
    """The files as they stand now, committed or not, in a repository of their own."""
    folder = copy_checkout(tmp_path / "a clone")
    identity = ("-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false")
    for words in (("init",), ("add", "."), ("commit", "-m", "Copy")):
        call("git", *identity, *words, cwd=folder)
    return folder


@pytest.fixture
def empty(tmp_path):
    (tmp_path / "empty").mkdir()
    return tmp_path / "empty"


def plays_both_games(command, cwd, *flags):
    for game, more in (("mermaid-island", ("--board", "lagoon")), ("greedy-gator", ("--parent",))):
        with Program(
            game, "--players", "Mia,Leo", "--new", *more, *flags, command=command, cwd=cwd
        ) as program:
            assert program.type_to_the_end()["winner"]


def test_the_wheel_plays_both_games_with_the_systems_voice(clone, empty, tmp_path, no_devices):
    """A new environment with the dependencies that the wheel itself names, and so without Piper."""
    call(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", tmp_path, clone)
    shutil.rmtree(clone)
    call(sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv")
    python, voicegame = (tmp_path / "venv" / "bin" / name for name in ("python", "voicegame"))
    call(sys.executable, "-m", "pip", "--python", python, "install", "--no-compile", *tmp_path.glob("*.whl"))
    plays_both_games([voicegame], empty, "--input", "keys", "--record", tmp_path / "game.wav")
    assert (tmp_path / "game.wav").stat().st_size > 5_000_000
    assert list((tmp_path / "venv").rglob("voicegame/web/static/index.html"))
    report = subprocess.run([voicegame, "check"], capture_output=True, text=True, cwd=empty).stdout
    assert "the system's voice speaks" in report and "ok       Recogniser" in report


def test_an_install_from_a_git_url_plays_both_games(clone, empty, tmp_path, monkeypatch):
    target = tmp_path / "site"
    call(sys.executable, "-m", "pip", "install", "--no-deps", "--target", target, f"git+{clone.as_uri()}")
    shutil.rmtree(clone)
    # Without `site`, the libraries are found but this checkout's editable install is not.
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(target), sysconfig.get_path("purelib")]))
    plays_both_games([sys.executable, "-S", "-m", "voicegame"], empty, *TYPED)


def test_run_sets_up_once_and_a_second_start_needs_no_network(clone, empty):
    first = call(clone / "run", "odds", "lagoon", cwd=empty)
    assert "Setting up" in first.stderr and "89.6%" in first.stdout
    trace = Path(empty / "trace")
    strace = ("strace", "-f", "--seccomp-bpf", "-e", "trace=connect,execve", "-o", trace)
    second = call(
        *strace, clone / "run", "--players", "Mia", "--board", "lagoon", *TYPED, input="spin\n", cwd=empty
    )
    assert "spinner" in second.stdout and second.stderr == ""
    assert "AF_INET" not in trace.read_text() and '"pip"' not in trace.read_text()
