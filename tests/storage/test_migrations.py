"""A home folder of each released format opens whole, however the migration is interrupted."""

import itertools
import json
import shutil
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest

from lab.playing import GAMES, GATOR, MERMAID, SETTINGS, lexicons
from lab.program import ROOT, TYPED, Program, run
from tests.support.homes import opened
from voicegame.asr.learned import Learned
from voicegame.engine.counts import Counts
from voicegame.engine.settings import Settings
from voicegame.session.parent.report.content import make_report
from voicegame.session.parent.report.period import Period
from voicegame.storage.home import Home
from voicegame.storage.versioned import VERSION

# A home folder as each released format wrote it. These files never change.
STORED = Path(__file__).with_name("stored")
FORMAT_1 = STORED / "format-1" / "home"
# Dies just before or just after its Nth rename, which is how every file is put in place.
KILLED = """
import os, pathlib, sys
from voicegame.cli.main import main
replace, left = pathlib.Path.replace, int(sys.argv[1])
def step():
    global left
    left -= 1
    if left < 0:
        os.kill(os.getpid(), 9)
def counted(part, path):
    step()
    replace(part, path)
    step()
pathlib.Path.replace = counted
main(["players"])
"""


def contents(home):
    stored = Home(home, GAMES, pytest.fail)
    saves = [next(stored.saves.waiting(game, None)) for game in (MERMAID, GATOR)]
    stored.close()
    return stored.defaults, {child.name: child for child in stored.writer.children()}, saves


@pytest.mark.parametrize("format_", sorted(STORED.glob("*")), ids=lambda path: path.name)
def test_what_a_released_format_stored_opens_whole(home, format_):
    shutil.copytree(format_ / "home", home)
    expected = json.loads((format_ / "expected.json").read_text(encoding="utf-8"))
    settings = Settings(contents(home)[0])
    assert {name: settings.shown(SETTINGS[name]) for name in expected["settings"]} == expected["settings"]
    for game in (MERMAID, GATOR):
        with Program(game, *TYPED) as program:
            program.type("yes")
            assert program.wait_for("start")["state"] == expected[game]


def test_names_and_words_carry_over_and_old_lessons_go_only_to_the_stored_players(home):
    shutil.copytree(FORMAT_1, home)
    taught = json.loads((home / "settings.json").read_bytes())["taught"]
    assert {name: child.taught for name, child in contents(home)[1].items()} == {
        "Zoë": set(taught),
        "Leo": set(),
    }
    assert json.loads((home / "settings.json").read_bytes())["version"] == VERSION
    assert (home / "words.yaml").read_bytes() == (FORMAT_1 / "words.yaml").read_bytes()
    assert "keep going" in run(GATOR, "--players", "zoe", *TYPED).stdout
    assert "over the bridge to win" in run(GATOR, "--players", "Zak", *TYPED).stdout
    assert "over the bridge to win" not in run(GATOR, "--players", "zoe", "--new", *TYPED).stdout


def test_format_2_keeps_each_childs_settings_words_record_treasures_voice_and_counts(home):
    shutil.copytree(STORED / "format-2" / "home", home)
    expected = json.loads((STORED / "format-2" / "expected.json").read_text(encoding="utf-8"))
    before = {path: path.read_bytes() for path in home.rglob("*.json*")}
    assert run("players").stdout.splitlines() == expected["players"]
    assert {path: path.read_bytes() for path in home.rglob("*.json*")} == before
    with Program(GATOR, *TYPED) as program:
        program.type("yes")
        program.wait_for("start")
        program.type_to_the_end()
    children = Home(home, GAMES, pytest.fail).children
    old, new = children.record("Zoë")
    assert (
        old.result.counts == Counts(**expected["record"])
        and new.result.counts.choices > expected["choices"] > 0
    )
    assert children.find("zoe").treasures == (*expected["treasures"], new.result.treasure)
    assert len(children.voice("Zoë", Learned.from_json).words.examples) == expected["examples"]
    assert children.heard("Zoë").wordings.keys() >= set(expected["heard"])
    assert (
        "spinner" in run("--board", "Zoë's sea", "--players", "zoe", "--new", *TYPED, typed="whizz\n").stdout
    )


def test_format_3_with_no_log_keeps_each_childs_settings_record_treasures_progress_and_counts(home):
    shutil.copytree(STORED / "format-3" / "home", home)
    expected = json.loads((STORED / "format-3" / "expected.json").read_text(encoding="utf-8"))
    before = {path: path.read_bytes() for path in home.rglob("*.json*")}
    assert run("players").stdout.splitlines() == expected["players"]
    assert {path: path.read_bytes() for path in home.rglob("*.json*")} == before
    with opened(home) as stored:
        mia = stored.children.find("Mia")
        assert list(mia.treasures) == expected["treasures"]
        assert list(mia.progress[MERMAID].chapters) == expected["chapters"]
        report = make_report(stored, lexicons(), mia, Period(date.min, date(2200, 1, 1)))
    games = report.total.all_games
    assert [games.played, games.finished, games.won] == expected["games"]
    assert report.total.earlier_choices == expected["choices"] and report.total.seconds is None


def test_look_alike_players_of_format_1_are_two_children_and_go_on_with_their_game(home):
    shutil.copytree(FORMAT_1, home)
    path = home / "saves" / f"{MERMAID}.json"
    saved = json.loads(path.read_bytes())
    path.write_text(json.dumps(saved | {"setup": saved["setup"] | {"players": ["Zoe", "Zoë"]}}))
    with Program(MERMAID, "--players", "Zoe,Zoë", *TYPED) as program:
        program.type("yes")
        assert program.wait_for("start")["players"] == ["Zoe", "Zoë"]
    assert contents(home)[1].keys() >= {"Zoe", "Zoë"}


def test_a_kill_at_any_step_of_the_migration_loses_nothing(home, tmp_path):
    whole = contents(shutil.copytree(FORMAT_1, tmp_path / "whole"))
    for step in itertools.count():
        shutil.rmtree(home, ignore_errors=True)
        shutil.copytree(FORMAT_1, home)
        status = subprocess.run(
            [sys.executable, "-c", KILLED, str(step)], cwd=ROOT, capture_output=True
        ).returncode
        assert contents(home) == whole
        if status == 0:
            break
        assert status == -9
    assert step >= 6


def test_a_home_that_cannot_be_migrated_still_opens_whole_and_is_left_as_it_was(home, tmp_path):
    shutil.copytree(FORMAT_1, home)
    (home / "players").write_text("a file, so that not even root can make the folder")
    assert contents(home) == contents(shutil.copytree(FORMAT_1, tmp_path / "whole"))
    assert (home / "settings.json").read_bytes() == (FORMAT_1 / "settings.json").read_bytes()
