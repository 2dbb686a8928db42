"""A running game, and another process that changes or forgets its children."""

import errno
import shutil
from contextlib import suppress

import pytest

from lab.playing import GATOR, MERMAID, every_lesson
from lab.program import TYPED, Program, run
from tests.support.homes import Sitting, files_naming, opened
from voicegame.cli import learn
from voicegame.cli.main import main
from voicegame.dialogue.types.play_options import PlayOptions
from voicegame.dialogue.types.writes import StoreChild
from voicegame.engine.counts import GameResult
from voicegame.engine.profile import Profile
from voicegame.language.names import name_digest
from voicegame.runtime import folders
from voicegame.storage.forgetting import forget_child

pytestmark = pytest.mark.usefixtures("own_cache")


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    """Forgetting empties the speech cache, which other tests are using."""
    monkeypatch.setattr(folders, "cache", lambda: tmp_path / "cache")


def test_a_process_that_only_offers_her_save_does_not_lock_it():
    with Program(MERMAID, "--players", "Mia", *TYPED) as first:
        first.type("spin")
        first.finish()
    with Program(*TYPED) as offering, Program(MERMAID, "--players", "Mia", *TYPED) as hers:
        offering.wait_for("ask")
        hers.type("yes")
        assert hers.wait_for("start")["state"] == first.named("move")[-1]["state"]
        offering.type("yes")
        assert offering.wait_for("start", "ask")["event"] == "ask"
        assert any("picked that game up" in event["text"] for event in offering.named("say"))


def test_a_game_that_was_left_for_another_can_be_taken_up_elsewhere(home):
    answers, free = iter(["spin", "Greedy Gator", None]), []

    def answer(sitting):
        with opened(home) as other:
            free.append([saved.game for saved in other.saves.waiting(None, None)])
        return next(answers)

    Sitting(home, PlayOptions(MERMAID, ("Mia",))).play(answer)
    assert free == [[], [], [MERMAID]]


@pytest.mark.parametrize("flags", [{}, {"minutes": 600.0}], ids=str)
def test_a_limit_that_is_set_during_a_game_ends_it(home, flags):
    def answer(sitting):
        if len(sitting.times("ask")) == 2:
            assert run("players", "Mia", "--minutes", 0.5).returncode == 0
        return sitting.any_option()

    sitting = Sitting(home, PlayOptions(MERMAID, ("Mia",)), flags=flags).play(answer)
    assert sitting.lines[-1] == "goodnight.saved"


@pytest.mark.parametrize("then", ["yes", "go back", "slower", "no"])
def test_a_child_who_is_forgotten_while_a_game_runs_does_not_return(home, then):
    answers = iter([then, "Leo", "no", "Mermaid Island", "lagoon", "spin", None])

    def answer(sitting):
        if not sitting.times("end"):
            return sitting.any_option()
        with opened(home) as other:
            forget_child(other, "Zelda")
        return next(answers)

    options = PlayOptions(GATOR, ("Zelda", "Leo"))
    sitting = Sitting(home, options, known=["Zelda", "Leo"], taught=every_lesson()).play(answer)
    assert sitting.match.players == ("Leo",) and not files_naming(home, "Zelda")
    assert not list(home.glob(f"players/{name_digest('Zelda')}*"))


def test_forgetting_reaches_set_aside_files_and_copies_and_keeps_what_is_anothers(home):
    for players in (("Zelda",), ("Zelda", "Leo")):
        answers = iter(["one", None])
        Sitting(home, PlayOptions(GATOR, players)).play(lambda sitting, answers=answers: next(answers))
    (home / "settings.json.damaged-1").write_text('{"version": 1, "players": ["Zelda", "Leo"')
    for path in files_naming(home, "Zelda"):
        for name in (
            f"{path.name}.newer-1",
            path.name.replace(".", " (conflicted copy).", 1),
            f"Copy of {path.name}",
        ):
            shutil.copy(path, path.with_name(name))
        path.with_name(f"{path.name}.damaged-2").write_bytes(path.read_bytes()[:-9])
    leos = set(files_naming(home, "Leo"))
    with opened(home) as stored:
        assert forget_child(stored, "zelda").report() == ["Zelda is forgotten. Shared games that go on: 1."]
    assert not files_naming(home, "Zelda") and set(files_naming(home, "Leo")) == leos


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ('{"players": ["Daisy B", "O\'Daisy", "Daisy"', '{"players": ["Daisy B", "O\'Daisy", "forgotten"'),
        ('"players": [\u201cDaisy \u201d]', '"players": [\u201cforgotten \u201d]'),
        ("players: [Leo, daisy]", "players: [Leo, forgotten]"),
        ('{"players": ["Leo"], "parts": "daisy"', None),
        ('{"version": 3, "parts": "daisy"}', None),
    ],
)
def test_forgetting_replaces_her_name_and_no_other_word_in_a_set_aside_file(home, before, after):
    with opened(home) as stored:
        stored.children.add(Profile("Daisy"))
        (path := home / "settings.json.original-1").write_text(before, encoding="utf-8")
        forget_child(stored, "Daisy")
    assert path.read_text(encoding="utf-8") == (after or before)


@pytest.mark.parametrize("left", [None, " (conflicted copy).profile.json", ".heard.json"])
def test_no_write_brings_back_a_child_who_was_forgotten_elsewhere(home, left):
    with opened(home) as running, opened(home) as other:
        running.children.add(Profile("Zelda"))
        forget_child(other, "Zelda")
        kept = [home / "players" / f"{name_digest('Zelda')}{left}"] if left else []
        for path in kept:
            path.write_text("{}")
        running.writer.write([StoreChild("Zelda", {"speed": 0.7})])
        with suppress(OSError):
            running.children.set_result("Zelda", "a", GATOR, GameResult(True))
    assert list(home.glob("players/*")) == kept


def test_a_held_file_that_was_set_aside_does_not_leave_a_renaming_half_done(home, refused):
    with opened(home) as stored:
        stored.children.add(Profile("Zelda"))
        (home / "settings.json.damaged-1").write_text("{")
        refused += [errno.EACCES, "*.damaged-1"]
        stored.renaming.rename("Zelda", "Mirela")
        stored.children.add(Profile("Zelda"))
    with opened(home) as stored:
        assert len(stored.children.all()) == 2


def test_forgetting_reaches_what_was_set_aside_under_her_old_name(home):
    with opened(home) as stored:
        stored.children.add(Profile("Zelda"))
        (home / "settings.json.damaged-1").write_text('{"players": ["Zelda"')
        stored.renaming.rename("Zelda", "Mirela")
        forget_child(stored, "Mirela")
    assert not files_naming(home, "Zelda") and not files_naming(home, "Mirela")


def test_a_child_who_is_forgotten_while_her_voice_is_learned_does_not_return(home, monkeypatch, capsys):
    def lesson(flags, wording, learned, words):
        with opened(home) as other:
            forget_child(other, "Zelda")
        return learned, words

    monkeypatch.setattr(learn, "_from_the_child", lesson)
    assert main(["players", "Zelda"]) == 0 and main(["learn", "Zelda"]) == 2
    assert "forgotten or renamed meanwhile" in capsys.readouterr().err and not list(home.glob("players/*"))
