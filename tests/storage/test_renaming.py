"""Renaming a child, also when the program is killed half-way."""

import itertools
import random
from contextlib import closing
from dataclasses import replace

import pytest

from lab.playing import GAMES, gator, lexicons, mermaids
from voicegame.engine.counts import Counts
from voicegame.engine.heard import HeardLines
from voicegame.engine.profile import Profile
from voicegame.errors import UserError
from voicegame.language.names import name_digest
from voicegame.storage.home import Home

MIA = Profile("Mia", "mee ah", {"speed": 1.3}, frozenset(["listen"]), {"spin": ("whizz",)}, ("owl",))
HEARD = HeardLines({"greeting": ("0a",)}, {"spin.ask": 2})


class Killed(BaseException):
    pass


def opened(folder):
    return closing(Home(folder, GAMES, lexicons(), lambda trouble: pytest.fail(trouble.detail)))


def fill(folder):
    games = [mermaids(players=("Mia",)), gator(players=("Leo", "Mia", "Zak")), mermaids(players=("Leo",))]
    with opened(folder) as home:
        home.profiles.keep(None, MIA)
        home.profiles.keep_heard("Mia", HEARD)
        home.profiles.add_result("Mia", "greedy-gator", True, Counts(3, 2, 1, 1))
        home.profiles.voice_path("Mia").write_text("her voice")
        for number, playing in enumerate(games):
            home.saves.keep(f"new {number}", playing.say(random.Random(1).choice(playing.options)).saved)


def assert_called(folder, name):
    with opened(folder) as home:
        assert home.children() == [replace(MIA, name=name)]
        assert home.profiles.heard(name) == HEARD
        assert [result.counts for result in home.profiles.results(name)] == [Counts(3, 2, 1, 1)]
        assert home.profiles.voice_path(name).read_text() == "her voice"
        saves = sorted((home.saves.claim(head.path) for head in home.saves.heads()), key=lambda r: r.players)
    assert {record.players for record in saves} == {(name,), ("Leo",), ("Leo", name, "Zak")}
    assert all(record.moves and set(record.counts) <= set(record.players) for record in saves)
    assert {path.name.split(".")[0] for path in (folder / "players").iterdir()} == {name_digest(name)}


@pytest.mark.parametrize("name", ["Mila", "MIA", "../../x", "witch"])
def test_all_that_is_hers_moves_and_no_game_looks_newer(home, name):
    fill(home)
    with opened(home) as stored:
        before = [(head.path, head.played_at) for head in stored.saves.heads()]
        stored.renaming.rename("Mia", name)
        assert [(head.path, head.played_at) for head in stored.saves.heads()] == before
    assert_called(home, name)
    assert [path.name for path in home.parent.iterdir()] == ["home"]


def test_after_a_kill_at_any_step_she_has_one_name_and_everything(tmp_path, monkeypatch):
    for step in itertools.count():
        fill(folder := tmp_path / str(step))
        left = itertools.count(step, -1)

        def dying(real, left=left):
            def call(*arguments, **more):
                if next(left) == 0:
                    raise Killed
                return real(*arguments, **more)

            return call

        with opened(folder) as home, monkeypatch.context() as planted:
            for change in ("replace", "unlink"):
                planted.setattr(type(folder), change, dying(getattr(type(folder), change)))
            try:
                home.renaming.rename("Mia", "Mila")
                break
            except Killed:
                pass
        assert_called(folder, "Mila" if step else "Mia")
    assert step > 10


def test_it_is_refused_while_another_game_has_her_save(home):
    fill(home)
    with opened(home) as playing, opened(home) as other:
        playing.saves.claim_all_of("Mia")
        with pytest.raises(UserError, match="A running game"):
            other.renaming.rename("Mia", "Mila")
    assert_called(home, "Mia")


def test_it_is_refused_where_a_save_would_get_one_name_twice(home):
    fill(home)
    with opened(home) as stored, pytest.raises(UserError, match="another zak"):
        stored.renaming.rename("Mia", "zak")
    assert_called(home, "Mia")
