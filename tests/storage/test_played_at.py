"""A save knows when it was played, whatever has happened to its file."""

import json
import os
import shutil
from pathlib import Path

import pytest

from lab.playing import gator, mermaids
from tests.support.homes import opened

STORED = Path(__file__).with_name("stored")
EARLIER, LATER = 1.7e9, 1.75e9


def times(folder):
    with opened(folder) as home:
        return [head.played_at for head in home.saves.heads()]


def keep(home, saved, at):
    with pytest.MonkeyPatch.context() as clock:
        clock.setattr("time.time", lambda: at)
        home.saves.keep(saved, {})


def test_a_copy_keeps_the_saves_times_and_their_order(home, tmp_path):
    with opened(home) as stored:
        keep(stored, gator(seed=2).saved, LATER)
        keep(stored, mermaids().saved, EARLIER)
    assert times(shutil.copytree(home, tmp_path / "copy", copy_function=shutil.copy)) == [LATER, EARLIER]


def test_a_game_is_played_by_a_move_and_not_by_opening_it(home):
    playing = mermaids()
    with opened(home) as stored:
        keep(stored, playing.saved, EARLIER)
    with opened(home) as stored:
        keep(stored, stored.saves.claim(playing.saved.id), LATER)
        assert times(home) == [EARLIER]
        keep(stored, playing.say("spin").saved, LATER)
        assert times(home) == [LATER]


def test_an_earlier_releases_save_keeps_its_files_time_through_an_upgrade_and_a_copy(home, tmp_path):
    shutil.copytree(STORED / "format-2" / "home", home, dirs_exist_ok=True)
    for path in home.glob("saves/*.json"):
        os.utime(path, (EARLIER, EARLIER))
    with opened(home) as stored:
        for head in stored.saves.heads():
            stored.saves.keep(stored.saves.claim(head.id), {})
    assert set(times(shutil.copytree(home, tmp_path / "copy", copy_function=shutil.copy))) == {EARLIER}


@pytest.mark.parametrize("at", ["yesterday", -5, 1e300, float("nan"), True])
def test_a_time_that_is_none_costs_nothing(home, at):
    with opened(home) as stored:
        keep(stored, mermaids().saved, EARLIER)
    (path,) = home.glob("saves/*.json")
    path.write_text(json.dumps(json.loads(path.read_text()) | {"played_at": at}))
    os.utime(path, (LATER, LATER))
    assert times(home) == [LATER]
