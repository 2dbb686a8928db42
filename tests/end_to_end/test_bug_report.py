"""`check --report`, on a computer where everything is named after somebody."""

import re

import pytest

from lab.program import TYPED, run
from voicegame.cli.bug_report import FILE, anonymised
from voicegame.cli.main import main
from voicegame.runtime import log

NAMES = re.compile("Jos|Garc|Mia|Siobhan|shiv|Pearl|Zoe|secret", re.IGNORECASE)


@pytest.fixture
def user(tmp_path, monkeypatch):
    """The user's folder, with a child, a saved game and the family's words."""
    user = tmp_path / "José García"
    (user / "Desktop").mkdir(parents=True)
    monkeypatch.setenv("VOICEGAME_HOME", str(user / "home"))
    assert run("mermaid-island", "--players", "Mia,Siobhan", "--new", *TYPED, typed="spin\n").returncode == 0
    (user / "home" / "words.yaml").write_text("names: {Bubbles: Pearl}\npronounce: {Siobhan: shiv awn}\n")
    return user


def report(user, *flags, env=None):
    """What is printed and what is written. Nothing else is left in the folder."""
    done = run("check", "--report", *flags, cwd=user / "Desktop", env=env)
    assert [path.name for path in (user / "Desktop").iterdir()] == [FILE]
    assert str(user / "Desktop" / FILE) in done.stdout
    written = (user / "Desktop" / FILE).read_text(encoding="utf-8")
    assert not NAMES.search(written) and written.replace("\n", "").isprintable()
    return done, written


@pytest.mark.slow
def test_a_computer_that_works(user, room, tmp_path):
    (tmp_path / "asound.conf").write_text(
        "pcm.default { type hw; card 99 }\n" + room.as_device("Zoes-AirPods")
    )
    log.write("The recogniser failed", ValueError("Mia"))
    done, written = report(user, env=room.env | {"ALSA_CONFIG_PATH": str(tmp_path / "asound.conf")})
    assert done.returncode == 0 and "Zoes-AirPods" in done.stdout and "García" in done.stdout
    for fact in (
        "Piper speaks",
        "Loudspeaker: [device].",
        "ALSA: ",
        "onnxruntime 1.",
        "The recogniser failed",
    ):
        assert fact in written


def test_a_computer_where_much_is_wrong(user, no_devices):
    (user / "home" / "words.yaml").write_text("names: {Siobhan: Pearl}\n")
    (user / "home" / "settings.json").write_text("Mia")
    done, written = report(user, "--models", user / "Zoe's models", "--mic", "Mia")
    assert done.returncode == 2 and "Siobhan" in done.stdout + done.stderr and "Zoe's models" in done.stderr
    assert "PROBLEM  Recogniser: [models]/model.safetensors is missing" in written
    assert "PROBLEM  Microphone: No microphone was found" in written


def test_a_board_that_is_named_after_a_child(user):
    (user / "Mia.yaml").write_text("name: Siobhan's sea\nisland: 4\nwitch: 1\n")
    done, written = report(user, user / "Mia.yaml")
    assert "Siobhan" in done.stdout and "ok       Board" in written


def test_a_check_that_crashes_still_writes_it(user, monkeypatch):
    monkeypatch.chdir(user)
    monkeypatch.setattr("voicegame.cli.check._check_words", lambda *_: int("Mia"))
    with pytest.raises(ValueError):
        main(["check", "--report"])
    written = (user / FILE).read_text()
    assert "The check crashed:\n  ValueError" in written and not NAMES.search(written)


@pytest.mark.parametrize(
    ("text", "left"),
    [
        (r"See C:\Users\José García\log.txt.", "See [path]"),
        (r"See \\school\Mia\log.txt.", "See [path]"),
        ("It failed (/Users/Mia Garcia/x: no such file).", "It failed ([path]"),
        ("It failed (No such file: '/home/mia/x').", "It failed (No such file: [quoted])."),
        ("https://mia:secret@host/x answers 503.", "[address] answers 503."),
        ("""Give one of: "Mia's AirPods", 'Zoe', "the Garcias' TV".""", "Give one of: [quoted]."),
        ("/home/mia/cache/models/a is damaged.", "[cache]/models/a is damaged."),
        ("The system's voice can't speak.", "The system's voice can't speak."),
    ],
)
def test_what_is_left_of_a_message(text, left):
    assert anonymised(text, {"/home/mia/cache": "[cache]"}) == left
