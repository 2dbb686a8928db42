"""What is heard while a model downloads."""

from contextlib import nullcontext

import pytest
import soxr

from lab.language import RULES
from lab.program import Program
from lab.room import RATE
from tests.support.faults import eventually
from tests.support.model_server import serving
from voicegame.asr.recognisers import open_recogniser
from voicegame.cli import announcing
from voicegame.cli.main import main
from voicegame.runtime import waits
from voicegame.runtime.derived import derived

GAME = ("mermaid-island", "--players", "Mia", "--new", "--input", "keys")


@pytest.mark.slow
def test_the_systems_voice_speaks_during_a_download_and_the_game_follows(room, tmp_path):
    loudspeaker = room.record()
    with serving(b"") as server:
        server.flowing.clear()
        env = room.env | {"HF_ENDPOINT": server.url, "VOICEGAME_CACHE": str(tmp_path / "cache")}
        with Program(*GAME, env=env) as program:
            eventually(lambda: loudspeaker().any() and not loudspeaker()[-RATE:].any())
            said = soxr.resample(loudspeaker()[:, 0], RATE, 16000)
            assert len(server.requests) == 1 and not program.poll("say", timeout=0)
            server.flowing.set()
            program.wait_for("ask")
    start = said.nonzero()[0][0]
    assert "internet" in open_recogniser("whisper", RULES).transcribe(said[start:]).lower()


@pytest.fixture
def said(tmp_path, monkeypatch):
    """The keys of the lines, which come without delay."""
    monkeypatch.setenv("VOICEGAME_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(announcing, "_FIRST_SECONDS", 0)
    monkeypatch.setattr(announcing.WaitAnnouncer, "_say", lambda _, key: keys.append(key))
    keys = []
    return keys


def test_each_wait_is_named_once_and_then_there_are_reminders(said, monkeypatch):
    monkeypatch.setattr(announcing, "_REMINDER_SECONDS", 0.01)
    with waits.announced_by(announcing.WaitAnnouncer(None)):
        for _ in range(2):
            with waits.waiting_for("download"):
                before = len(said)
                eventually(lambda before=before: len(said) > before + 1)
        derived("graphs", lambda _: eventually(lambda: "waiting.prepare" in said))
    assert [key for key in said if key != "waiting.still"] == ["waiting.download", "waiting.prepare"]


@pytest.mark.parametrize(
    ("command", "speaks"),
    [
        (("demo",), True),
        (("demo", "--voice", "none"), False),
        (("hear", "--choices", "yes", "a.wav"), False),
        (("learn", "Mia", "--say", "yes", "a.wav"), False),
    ],
)
def test_only_a_command_that_may_sound_announces(monkeypatch, command, speaks):
    announced = []

    def announce(_, wait):
        announced.append(wait)
        return nullcontext()

    monkeypatch.setattr(announcing.WaitAnnouncer, "__call__", announce)
    monkeypatch.setattr("voicegame.cli.main._run", lambda *_: waits.waiting_for("download"))
    main(command)
    assert announced == (["download"] if speaks else [])
