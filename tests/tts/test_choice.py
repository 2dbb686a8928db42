"""Which voice a computer gets when none is named. Its speed and memory are set, and the hub is local."""

import shutil
import time

import pytest

from tests.support.model_server import serving
from voicegame.errors import UserError
from voicegame.runtime import folders, memory
from voicegame.tts import fitness
from voicegame.tts.choice import PIPER_MODEL, fetch_voice, ready_engines

pytestmark = pytest.mark.slow
FAST, DOUBTFUL, SLOW = 0.3, 1.2, 3.0


class Computer:
    def __init__(self, real_cache, hub):
        self._real_cache, self.requests = real_cache, hub.requests
        self.seconds, self.memory, self.cores, self.hours, self.timings = FAST, 8e9, 2, 0, 0

    def has(self, pattern):
        for folder in (self._real_cache / "models").glob(pattern):
            shutil.rmtree(own := folders.cache() / "models" / folder.name, ignore_errors=True)
            own.symlink_to(folder)

    def time(self):
        self.timings += 1
        return self.seconds

    def starts_with(self, **how):
        fetch_voice(None, **how)
        return ready_engines(None)[0]


@pytest.fixture
def computer(models, kokoro, tmp_path, monkeypatch):
    """Its hub answers every request with the wrong file."""
    with serving(b"") as hub:
        computer, now = Computer(folders.cache(), hub), time.time
        (tmp_path / "cache" / "models").mkdir(parents=True)
        monkeypatch.setenv("VOICEGAME_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("HF_ENDPOINT", hub.url)
        monkeypatch.delenv("VOICEGAME_NO_KOKORO")
        monkeypatch.setattr(fitness, "seconds_a_second", computer.time)
        monkeypatch.setattr(fitness, "usable_cores", lambda: computer.cores)
        monkeypatch.setattr(memory, "total_bytes", lambda: computer.memory)
        monkeypatch.setattr(time, "time", lambda: now() + 3600 * computer.hours)
        yield computer


def test_a_fast_computer_is_timed_once_and_again_when_its_cores_change(computer):
    computer.has("*")
    computer.seconds = 0.7
    assert computer.starts_with() == "kokoro"
    computer.hours += 100
    assert computer.starts_with() == "kokoro" and computer.timings == 1
    computer.cores = 1
    assert computer.starts_with() == "piper" and not computer.requests


@pytest.mark.parametrize("lack", [{"seconds": SLOW}, {"memory": 2e9}])
def test_a_small_computer_downloads_no_kokoro(computer, lack):
    computer.has(PIPER_MODEL.name)
    vars(computer).update(lack)
    for computer.hours in range(0, 20, 2):
        assert computer.starts_with() == "piper"
    assert not computer.requests and computer.timings <= 5


def test_one_busy_moment_does_not_decide_for_ever(computer):
    computer.has("*")
    computer.seconds = DOUBTFUL
    assert computer.starts_with() == "piper"
    computer.seconds = FAST
    assert computer.starts_with() == "piper"
    computer.hours += 2
    assert computer.starts_with() == "kokoro"


def test_a_computer_that_turns_out_fast_is_told_once_and_connects_to_nothing(computer, capsys):
    computer.has(PIPER_MODEL.name)
    for computer.seconds, computer.hours in ((SLOW, 0), (FAST, 2), (FAST, 4)):
        assert computer.starts_with() == "piper"
    assert capsys.readouterr().err.count("`voicegame check` downloads") == 1 and not computer.requests


def test_a_failed_download_leaves_piper_and_is_tried_again_only_when_asked(computer, capsys):
    computer.has(PIPER_MODEL.name)
    assert computer.starts_with() == "piper" and "`voicegame check` tries" in capsys.readouterr().err
    tries = len(computer.requests)
    computer.hours, computer.cores = 100, 4
    assert computer.starts_with() == "piper" and len(computer.requests) == tries > 0
    assert computer.starts_with(afresh=True) == "piper" and len(computer.requests) == 2 * tries
    with pytest.raises(UserError, match="voices/"):
        fetch_voice("kokoro")


def test_a_first_start_with_no_network_does_not_use_up_kokoros_try(computer):
    with pytest.raises(UserError):
        computer.starts_with()
    computer.has(PIPER_MODEL.name)
    tries = len(computer.requests)
    assert computer.starts_with() == "piper" and len(computer.requests) > tries


@pytest.mark.parametrize("damage", ["", "[1]", '{"seconds": "x"}', '{"computer": 1, "more": 2}'])
def test_a_damaged_record_is_measured_anew(computer, damage):
    computer.has("*")
    (folders.cache() / "voice.json").write_text(damage)
    assert computer.starts_with() == "kokoro"


def test_a_named_voice_and_the_variable_win(computer, monkeypatch):
    computer.has("*")
    computer.seconds = SLOW
    computer.starts_with()
    assert ready_engines("kokoro") == ["kokoro", "piper", "system"]
    computer.seconds = FAST
    assert computer.starts_with(afresh=True) == "kokoro" and ready_engines("piper")[0] == "piper"
    monkeypatch.setenv("VOICEGAME_NO_KOKORO", "1")
    assert computer.starts_with() == "piper"


def test_the_real_speed_test_and_memory_give_figures():
    assert 0 < fitness.seconds_a_second() < float("inf") and memory.total_bytes() > 2**28
