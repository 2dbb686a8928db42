import os
import signal

import pytest

from lab.browser import chromium
from lab.program import TINY_BOARD
from lab.room import Room
from voicegame.runtime import folders

# A job that was started in the background ignores Ctrl-C, and the programs under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

# Two games at once in real time need the lighter voice. A test of Kokoro names it, or takes this away.
os.environ["VOICEGAME_NO_KOKORO"] = "1"

# Two cores keep up with the sound of so many rooms at once.
ROOMS = 2
NICENESS = 5


def in_a_room(item):
    return "room" in item.fixturenames


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """The rooms go first, a worker each. Then whole files, to share their fixtures, the slow ones first."""
    slow_files = {item.path for item in items if item.get_closest_marker("slow")}
    items.sort(key=lambda item: (not in_a_room(item), item.path not in slow_files))
    for number, item in enumerate(items):
        file = item.nodeid.partition("::")[0].removeprefix("tests/").removesuffix(".py")
        item.add_marker(pytest.mark.xdist_group(f"room{number % ROOMS}" if in_a_room(item) else file))


def pytest_runtest_setup(item):
    """A worker that has no room, or has finished with its own, gives way to those that play in real time."""
    if hasattr(item.config, "workerinput") and hasattr(os, "nice") and not in_a_room(item):
        os.nice(max(0, NICENESS - os.nice(0)))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real saves and settings."""
    monkeypatch.setenv("VOICEGAME_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def puddle(tmp_path):
    """A board file for a game of a few spins."""
    (tmp_path / "puddle.yaml").write_text(TINY_BOARD)
    return tmp_path / "puddle.yaml"


@pytest.fixture(scope="session")
def models():
    """Fetched before any clock runs."""
    from voicegame.asr.recognisers import fetch_recogniser
    from voicegame.tts.voices import fetch_voice

    fetch_recogniser("whisper")
    fetch_voice("piper")


@pytest.fixture(scope="session")
def kokoro():
    """The tuned graph, and the folder of the stock one and the voices."""
    from lab.kokoro import set_up_kokoro

    return set_up_kokoro()


@pytest.fixture
def own_speech_cache(tmp_path, monkeypatch):
    """A cache that shares only the models and the solved boards. `forget` empties the speech in it."""
    (cache := tmp_path / "cache").mkdir()
    for name in ("models", "boards"):
        (folders.cache() / name).mkdir(exist_ok=True)
        (cache / name).symlink_to(folders.cache() / name)
    monkeypatch.setenv("VOICEGAME_CACHE", str(cache))
    return cache


@pytest.fixture
def room(models):
    with Room() as room:
        yield room


@pytest.fixture
def no_devices(tmp_path, monkeypatch):
    """A computer with no sound card, even where there is one."""
    (tmp_path / "asound.conf").write_text("pcm.nothing { type hw; card 99 }")
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "asound.conf"))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path / 'nothing'}")
