"""The fault log: what it holds, what it never holds, and that it does no harm."""

import subprocess
import sys

import pytest

from lab.program import ROOT
from tests.support.faults import ALWAYS, PRIVATE, logged, plant
from voicegame.cli import main
from voicegame.runtime import log


def test_it_holds_the_stack_and_no_message_value_or_path(tmp_path):
    script = tmp_path / "Mia" / "script.py"
    source = f"""
def look_up(word):
    return {{}}[word]
def load():
    try:
        look_up({PRIVATE!r})
    except KeyError:
        open({str(script.with_name("Mia.json"))!r})
"""
    script.parent.mkdir()
    script.write_text(source)
    exec(compile(source, str(script), "exec"), names := {"__name__": "plugin"})
    with pytest.raises(OSError, match="Mia") as caught:
        names["load"]()
    log.write("The part failed", caught.value)
    for wanted in ("The part failed", "FileNotFoundError ENOENT", "KeyError", "plugin, line 3, in look_up"):
        assert wanted in logged()
    assert not any(private in logged() for private in ("Mia", "spin", "/", "\\"))


def test_a_crash_of_the_main_thread_is_logged_and_the_log_is_named(monkeypatch, capsys):
    plant(monkeypatch, main, "_run", ALWAYS)
    monkeypatch.setattr(main.signal, "signal", lambda *_: None)
    with pytest.raises(RuntimeError):
        main.main(["odds", "classic"])
    assert "main thread crashed" in logged() and "voicegame.cli.main, line" in logged()
    assert PRIVATE not in logged() and str(log.path()) in capsys.readouterr().err


def test_two_games_at_once_keep_it_small_and_print_nothing():
    game = """
from voicegame.runtime import log
log.MAX_BYTES = 2000
for _ in range(200):
    log.write("The part failed", ValueError())
"""
    games = [subprocess.Popen([sys.executable, "-c", game], cwd=ROOT, stderr=subprocess.PIPE) for _ in "12"]
    assert [(game.communicate(timeout=60)[1], game.returncode) for game in games] == [(b"", 0)] * 2
    files = list(log.path().parent.iterdir())
    assert 1 <= len(files) <= 2 and all(file.stat().st_size < 2500 for file in files)
    assert any("The part failed" in file.read_text() for file in files)


@pytest.mark.parametrize("disk", ["unwritable", "full"])
def test_a_disk_that_takes_nothing_does_no_harm(home, capsys, disk):
    if disk == "full":
        log.path().parent.mkdir(parents=True)
        log.path().symlink_to("/dev/full")
    else:
        home.write_text("a file where the folder should be")
    log.write("The part failed", ValueError())
    assert capsys.readouterr() == ("", "")


def test_it_moves_with_the_home_or_else_the_cache(home, tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEGAME_CACHE", str(tmp_path / "cache"))
    assert log.path() == home / "log" / "voicegame.log"
    monkeypatch.delenv("VOICEGAME_HOME")
    assert log.path() == tmp_path / "cache" / "log" / "voicegame.log"
