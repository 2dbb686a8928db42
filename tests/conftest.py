import signal

import pytest

from lab.program import TINY_BOARD
from lab.room import Room
from voicegame.language.encoder import fetch_encoder

# A job that was started in the background ignores Ctrl-C, and the programs under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """No more than two rooms are in use at once, so that two cores keep up with the sound.

    No two runs in a room hear the same samples, and recognition is not perfect. So a test there fails only
    if it fails twice, and the summary names each one that needed its second run.
    """
    in_a_room = (item for item in items if "room" in item.fixturenames)
    for number, item in enumerate(in_a_room):
        item.add_marker(pytest.mark.xdist_group(f"room{number % 2}"))
        item.add_marker(pytest.mark.flaky(reruns=1))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real saves and settings."""
    monkeypatch.setenv("VOICEGAME_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session", autouse=True)
def encoder():
    """Every start of the game needs it, and would report the download."""
    fetch_encoder()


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
