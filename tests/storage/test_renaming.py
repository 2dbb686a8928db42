"""Renaming a child, also when the program is killed half-way."""

import itertools
import random
from contextlib import closing
from dataclasses import replace

import pytest

from lab.playing import GAMES, gator, mermaids
from voicegame.engine.counts import Counts, GameResult
from voicegame.engine.heard import HeardLines
from voicegame.engine.profile import Profile
from voicegame.errors import UserError
from voicegame.language.names import name_digest
from voicegame.storage.home import Home

MIA = Profile(
    "Mia",
    "mee ah",
    {"speed": 1.3, "remember_voice": True},
    frozenset(["listen"]),
    {"spin": ("whizz",)},
    ("owl",),
)
HEARD = HeardLines({"greeting": ("0a",)}, {"spin.ask": 2})


class Killed(BaseException):
    pass


def opened(folder):
    return closing(Home(folder, GAMES, lambda trouble: pytest.fail(trouble.detail)))


def fill(folder):
    games = [mermaids(players=("Mia",)), gator(players=("Leo", "Mia", "Zak")), mermaids(players=("Leo",))]
    with opened(folder) as home:
        home.children.add(MIA)
        home.children.keep_heard("Mia", HEARD)
        home.children.set_result("Mia", "old", "greedy-gator", GameResult(True, Counts(3, 2, 1, 1)))
        home.children.keep_voice("Mia", {"voice": "hers"})
        for number, playing in enumerate(games):
            saved = playing.say(random.Random(1).choice(playing.options)).saved
            home.saves.keep(replace(saved, id=str(number)), {})


def assert_called(folder, name):
    with opened(folder) as home:
        assert home.children.all() == [replace(MIA, name=name)]
        assert home.children.heard(name) == HEARD
        assert [game.result.counts for game in home.children.record(name)] == [Counts(3, 2, 1, 1)]
        assert home.children.voice(name, dict)["voice"] == "hers"
        saves = list(home.saves.waiting(None, None))
    assert {saved.players for saved in saves} == {(name,), ("Leo",), ("Leo", name, "Zak")}
    assert all(saved.moves and {move.by for move in saved.moves} <= {"", *saved.players} for saved in saves)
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
        playing.saves.claim("1")
        with pytest.raises(UserError, match="A running game"):
            other.renaming.rename("Mia", "Mila")
    assert_called(home, "Mia")


def test_it_is_refused_where_a_save_would_get_one_name_twice(home):
    fill(home)
    with opened(home) as stored, pytest.raises(UserError, match="another zak"):
        stored.renaming.rename("Mia", "zak")
    assert_called(home, "Mia")
