"""Two children whose names look alike share no file, even while one's profile is damaged or held."""

import errno
import json
from dataclasses import replace

import pytest

from lab.playing import GATOR, mermaids
from lab.program import TYPED, run
from tests.support.homes import opened
from voicegame.engine.counts import GameResult
from voicegame.engine.profile import Profile
from voicegame.errors import UserError
from voicegame.storage.forgetting import forget_child

PAIRS = [("Zoë", "Zoe"), ("Zoe", "Zoë")]


@pytest.fixture
def profiles(home, own_speech_cache):
    with opened(home) as stored:
        for name in PAIRS[0]:
            stored.children.add(Profile(name))
            stored.children.set_result(name, "old", GATOR, GameResult(name == "Zoe"))
            stored.saves.keep(replace(mermaids(players=(name,)).say("spin").saved, id=name), {})
    return {json.loads(path.read_text())["name"]: path for path in home.glob("players/*.profile.json")}


def wins(stored, name):
    return [game.result.won for game in stored.children.record(name)]


@pytest.mark.parametrize(("hers", "other"), PAIRS)
def test_forgetting_one_whose_profile_is_damaged_leaves_the_other(home, profiles, hers, other):
    profiles[hers].write_text("{")
    with opened(home) as stored:
        assert forget_child(stored, hers).name == hers
        assert [child.name for child in stored.children.all()] == [other]
        assert [head.players for head in stored.saves.heads()] == [(other,)]
        assert (wins(stored, hers), wins(stored, other)) == ([], [other == "Zoe"])


@pytest.mark.parametrize(("hers", "other"), PAIRS)
def test_forgetting_one_leaves_the_other_whose_profile_is_held(home, profiles, refused, hers, other):
    refused += [errno.EACCES, profiles[other].name]
    with opened(home) as stored:
        forget_child(stored, hers)
    refused.clear()
    with opened(home) as stored:
        assert [child.name for child in stored.children.all()] == [other]
        assert [head.players for head in stored.saves.heads()] == [(other,)]
        assert wins(stored, other) == [other == "Zoe"]


@pytest.mark.parametrize(("hers", "other"), PAIRS)
def test_she_plays_as_herself_and_keeps_her_result_while_her_profile_is_damaged(home, profiles, hers, other):
    profiles[hers].write_text("{")
    assert run(GATOR, "--players", hers, *TYPED).returncode == 0
    with opened(home) as stored:
        assert [head.players for head in stored.saves.heads() if head.game == GATOR] == [(hers, "computer")]
    profiles[hers].write_text("{")
    with opened(home) as stored:
        stored.children.set_result(hers, "new", GATOR, GameResult(None))
        assert (wins(stored, hers), wins(stored, other)) == ([hers == "Zoe", None], [other == "Zoe"])


def test_nobody_is_renamed_onto_a_child_whose_profile_is_damaged(home, profiles):
    profiles["Zoë"].write_text("{")
    with opened(home) as stored:
        stored.children.add(Profile("Leo"))
        with pytest.raises(UserError, match="Files of another Zoë"):
            stored.renaming.rename("Leo", "Zoë")
        assert stored.children.find("Leo") and wins(stored, "Zoë") == [False]
