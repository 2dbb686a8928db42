"""A file that cannot be opened is not a damaged one, and one damaged file costs nothing else."""

import errno
import os
import shutil
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from lab.playing import GATOR, MERMAID, mermaids
from tests.support.homes import Sitting, opened
from voicegame.asr.learned import Learned
from voicegame.cli.main import main
from voicegame.dialogue.types.play_options import PlayOptions
from voicegame.dialogue.types.writes import StoreGame
from voicegame.engine.counts import GameResult
from voicegame.engine.heard import HeardLines
from voicegame.engine.profile import Profile
from voicegame.language.names import name_digest
from voicegame.runtime import locked
from voicegame.session.hearing.remembered import RememberedVoices

MIA = Profile("Mia", settings={"speed": 0.7, "remember_voice": True})
ALONE = PlayOptions(GATOR, ("Mia",))


@pytest.fixture
def family(home):
    with opened(home) as stored:
        for child in (MIA, Profile("Leo")):
            stored.children.add(child)
        stored.children.keep_voice("Mia", {"voice": "hers"})
        stored.children.set_result("Mia", "old", GATOR, GameResult(True, treasure="owl"))
        stored.saves.keep(mermaids(players=("Mia",)).say("spin").saved, {})
        stored.settings.keep({"mono": True})
    return home


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("error", [errno.EACCES, errno.EMFILE, errno.EIO], ids=errno.errorcode.get)
@pytest.mark.parametrize("pattern", ["*.profile.json", "saves/*", "settings.json"])
def test_a_file_that_cannot_be_opened_is_named_once_and_left_as_it_is(family, refused, error, pattern):
    before, troubles = contents(family), []
    refused += [error, pattern]
    with opened(family, troubles) as home:
        for _ in range(2):
            home.children.all(), list(home.saves.waiting(None, None))
    refused.clear()
    assert contents(family) == before
    assert [trouble.key for trouble in troubles] == ["unreadable"] * len(list(family.rglob(pattern)))


@pytest.mark.parametrize("pattern", ["*.profile.json", "*.games.jsonl", "*.voice.json"])
@pytest.mark.parametrize("held_for", [3, 1000])
def test_a_game_played_while_her_file_is_held_loses_nothing_old_or_new(family, refused, pattern, held_for):
    refused += [errno.EACCES, pattern]
    answers = iter(["calm mode"])

    def answer(sitting):
        if len(sitting.times("ask")) > held_for or sitting.match.winner:
            refused.clear()
        return None if sitting.match.winner else next(answers, None) or sitting.any_option()

    Sitting(family, ALONE).play(answer)
    with opened(family) as home:
        mia = home.children.find("Mia")
        assert mia.settings.items() >= {**MIA.settings, "calm": True}.items() and "owl" in mia.treasures
        assert len(home.children.record("Mia")) == 2 and home.children.voice("Mia", dict)["voice"] == "hers"
        assert home.children.record("Mia")[1].result.treasure in ("", *mia.treasures[1:])
    assert not list(family.rglob("*.damaged-*"))


def test_a_voice_that_could_not_be_read_is_not_written_over(family, refused):
    with opened(family) as home:
        voices = RememberedVoices(home.children)
        refused += [errno.EACCES, "*.voice.json"]
        assert voices.load("Mia") is None
        voices.keep("Mia", Learned())
        refused.clear()
        assert home.children.voice("Mia", dict)["voice"] == "hers"


@pytest.mark.parametrize("when", ["before", "during"])
def test_a_damaged_profile_costs_neither_her_voice_nor_her_record_nor_her_treasures(family, when):
    path = family / "players" / f"{name_digest('Mia')}.profile.json"
    answers = iter(["one", None])

    def answer(sitting):
        if when == "during" and len(sitting.times("ask")) == 1:
            path.write_text("{")
        return next(answers)

    if when == "before":
        path.write_text("{")
    assert Sitting(family, ALONE).play(answer).match.moves
    Sitting(family, ALONE).run(1)
    with opened(family) as home:
        assert home.children.voice("Mia", dict)["voice"] == "hers" and len(home.children.record("Mia")) == 1
        assert home.children.find("Mia").treasures == ("owl",)
        assert ("speed" in home.children.find("Mia").settings) == (when == "during")


@pytest.mark.parametrize(
    "make", [Path.mkdir, lambda path: path.symlink_to("nowhere"), lambda path: path.symlink_to(path)]
)
def test_an_odd_entry_hides_no_child_and_no_save(family, make):
    for name in ("players/0123456789abcdef.profile.json", "players/x.profile.json", f"saves/{GATOR}.json"):
        make(family / name)
    assert Sitting(family, ALONE).run(1).match
    with opened(family) as home:
        assert len(home.children.all()) == 2 and len(list(home.saves.waiting(None, None))) == 2


def test_games_leave_no_descriptor_and_no_lock_file(family):
    (family / "saves" / "left-by-a-kill.lock").touch()
    counts = []

    def answer(sitting):
        if sitting.match.winner:
            counts.append((psutil.Process().num_fds(), len(list(family.rglob("*.lock")))))
        return None if len(counts) == 4 else "yes" if sitting.match.winner else sitting.any_option()

    Sitting(family, ALONE).play(answer)
    assert counts[-1][0] <= counts[0][0] and counts[-1][1] == 1 and not list(family.rglob("*.lock"))


def test_listing_the_children_reads_each_file_once(family, monkeypatch, capsys):
    with opened(family) as home:
        saved = next(home.saves.waiting(MERMAID, None))
        for number in range(20):
            home.children.add(Profile(f"Child {number}"))
            home.saves.keep(replace(saved.renamed({"Mia": f"Child {number}"}), id=str(number)), {})
    real, read = Path.open, []
    monkeypatch.setattr(Path, "open", lambda path, *a, **k: read.append(path) or real(path, *a, **k))
    assert main(["players"]) == 0 and capsys.readouterr().out.count("under way") == 21
    read = [path for path in read if path.parent.parent == family]
    assert len(read) == len(set(read)) > 42


def test_a_sync_tools_copy_is_no_second_child_and_no_second_game(family):
    for path in [*family.glob("players/*.profile.json"), *family.glob("saves/*.json")]:
        shutil.copy(path, path.with_name(path.name.replace(".", " (conflicted copy).", 1)))
    with opened(family) as home:
        assert len(home.children.all()) == 2 and len(list(home.saves.waiting(None, None))) == 1


def test_a_damaged_profile_keeps_her_voice_where_others_are_not_remembered(family):
    with opened(family) as home:
        home.settings.keep({"remember_voice": False})
    (family / "players" / f"{name_digest('Mia')}.profile.json").write_text("{")
    with opened(family) as home:
        # `learn` adds to what this gives.
        assert home.children.voice("Mia", dict)["voice"] == "hers"
    Sitting(family, ALONE).run(1)
    with opened(family) as home:
        assert home.children.voice("Mia", dict)["voice"] == "hers"


def test_a_profile_that_a_sync_tool_is_replacing_does_not_end_her_game(family):
    path = family / "players" / f"{name_digest('Mia')}.profile.json"
    answers = iter(["where are we", "where are we", None])

    def answer(sitting):
        path.unlink(missing_ok=True)
        return next(answers)

    sitting = Sitting(family, ALONE).play(answer)
    assert len(sitting.times("start")) == 1 and sitting.dialogue.roster.find("Mia").settings["speed"] == 0.7


def test_what_she_has_heard_is_not_written_over_while_it_is_unread(family, refused):
    with opened(family) as home:
        home.children.keep_heard("Mia", heard := HeardLines({}, {"greeting": 3}))
        refused += [errno.EACCES, "*.heard.json"]
        home.children.keep_heard("Mia", home.children.heard("Mia"))
        refused.clear()
        assert home.children.heard("Mia") == heard
        home.children.keep_heard("Mia", HeardLines())
        assert home.children.heard("Mia") == HeardLines()


def test_a_record_that_cannot_be_opened_hides_nobody_from_the_list(family, refused, capsys):
    refused += [errno.EACCES, f"{name_digest('Mia')}.games.jsonl"]
    assert main(["players"]) == 0
    leo, mia = capsys.readouterr().out.splitlines()
    assert "0 games finished" in leo and "record cannot be opened" in mia


def test_a_treasure_that_waits_for_the_disk_is_hers_meanwhile(family, refused):
    with opened(family) as home:
        saved = next(home.saves.waiting(MERMAID, None))
        refused += [errno.EIO, "*.games.jsonl"]
        assert home.writer.write([StoreGame(saved, True, {"Mia": GameResult(True, treasure="frog")})])
        assert {child.name: child.treasures for child in home.writer.children()}["Mia"] == ("owl", "frog")


def test_taking_back_an_end_leaves_a_treasure_that_she_had_before(family):
    with opened(family) as home:
        for result in (GameResult(True, treasure="owl"), GameResult(True, treasure="owl"), None):
            home.children.set_result("Mia", "new", GATOR, result)
        assert home.children.find("Mia").treasures == ("owl",)


def test_a_sync_tools_copy_does_not_bring_back_a_game_that_was_replaced(family, monkeypatch):
    (path,) = family.glob("saves/*.json")
    shutil.copy(path, path.with_name("conflicted copy.json"))
    with opened(family) as home:
        old = next(home.saves.waiting(MERMAID, None))
        with monkeypatch.context() as held:
            held.setattr(Path, "unlink", lambda *_: os.stat(""))  # noqa: PTH116
            assert home.writer.write([StoreGame(replace(old, id="new"), replaces=old.id)])
        assert not home.writer.write([])
        assert [head.id for head in home.saves.heads()] == ["new"]


def test_on_windows_a_file_that_stays_held_is_waited_for_once(tmp_path, monkeypatch):
    waits = []
    monkeypatch.setattr(locked, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(locked, "time", SimpleNamespace(sleep=waits.append, monotonic=lambda: sum(waits)))

    def held():
        raise PermissionError(errno.EACCES, "held", f"{len(waits)}.part", None, str(tmp_path))

    for _ in range(3):
        with pytest.raises(PermissionError):
            locked.retry_if_locked(held)
    assert 1 < sum(waits) < 2


def test_the_list_says_how_to_get_back_a_child_whose_profile_is_damaged(family, capsys):
    (family / "players" / f"{name_digest('Mia')}.profile.json").write_text("{")
    for words, is_lost in ((["players"], True), (["players"], True), (["players", "Mia"], False)):
        assert main(words) == 0 and ("record comes back" in capsys.readouterr().err) == is_lost
    assert main(["players"]) == 0
    listed = capsys.readouterr()
    assert "Mia: answers by voice, 1 game finished" in listed.out and not listed.err
