"""The parsed lexicon's cache never changes what the game says."""

import shutil

import pytest

from voicegame.errors import UserError
from voicegame.language import cached
from voicegame.language.cached import cached_lexicons
from voicegame.language.lexicon import COMMON, load_lexicons
from voicegame.runtime.folders import shipped

GAMES = ["greedy-gator"]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEGAME_CACHE", str(tmp_path / "cache"))
    return shutil.copytree(shipped("lexicon"), tmp_path / "lexicon")


def test_the_second_start_parses_nothing_and_gets_the_same(folder, monkeypatch):
    cached_lexicons(folder, GAMES)
    monkeypatch.delattr(cached, "load_lexicons")
    assert cached_lexicons(folder, GAMES) == load_lexicons(folder, GAMES)


def test_a_new_or_edited_file_is_read_and_its_mistake_is_named(folder):
    part = folder / "common" / "zz.yaml"
    cached_lexicons(folder, [])
    for wording in ("Hiya", "Yoho"):
        part.write_text(f"lines:\n  greeting: {wording}\n")
        assert cached_lexicons(folder, [])[COMMON].wordings("greeting") == (wording,)
    part.write_text("lines:\n  greeting:\n")
    with pytest.raises(UserError, match=r"zz\.yaml, line 2"):
        cached_lexicons(folder, [])


def test_a_damaged_or_unwritable_cache_costs_only_time(folder, tmp_path):
    expected = cached_lexicons(folder, [])
    (stored,) = (tmp_path / "cache" / "lexicon").iterdir()
    stored.write_bytes(stored.read_bytes().replace(b"Hello", b"Jello"))
    assert cached_lexicons(folder, []) == expected
    shutil.rmtree(tmp_path / "cache")
    (tmp_path / "cache").write_text("not a folder")
    assert cached_lexicons(folder, []) == expected
