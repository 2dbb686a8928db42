"""A typed file that a release read only after a repair is rewritten once, and means the same."""

import json

import pytest

from lab.playing import GAMES, MERMAID, SETTINGS
from voicegame.cli import opening
from voicegame.errors import UserError
from voicegame.files.yamlfile import read_yaml
from voicegame.games.mermaid.board import Board, load_board
from voicegame.games.mermaid.own_boards import own_boards
from voicegame.storage.settings import SettingsFile

WORDS = "Mia's words\nwords:\n  spin:  # Hers\n    \u2022 whizz\n    \u2022 whee\n  two: [doo/tutu]\n"
BOARD = "name: Our sea: big\nisland: 9\nwitch: 1\nwands:\n\u2013 2\n\u2013 3\nplaces: Bay | Rock (big)\n"
SETTINGS_TEXT = "Ours:\n{\n  speed: 0,85\n  \u201ccalm\u201d = yes\n"


def words():
    return opening.lexicons(GAMES, pytest.fail)[MERMAID].family_words


def settings(home):
    file = SettingsFile(home, SETTINGS, pytest.fail)
    return file.load(), file.problems


CASES = {
    "words.yaml": (
        WORDS,
        lambda _: list(words()),
        [("spin", "whee"), ("spin", "whizz"), ("two", "doo"), ("two", "tutu")],
    ),
    "boards/sea.yaml": (
        BOARD,
        lambda _: list(own_boards().values()),
        [Board("Our sea: big", 9, 1, wands=(2, 3), places={0: "Bay", 5: "Rock (big)"})],
    ),
    "settings.json": (SETTINGS_TEXT, settings, ({"speed": 0.85, "calm": True}, [])),
}


def stored(home, name, text):
    (path := home / name).parent.mkdir(parents=True)
    path.write_bytes(text.encode("cp1252"))
    return path


def files(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}


@pytest.mark.parametrize("name", CASES)
def test_it_is_rewritten_once_with_the_original_beside_it(home, name):
    text, read, expected = CASES[name]
    path = stored(home, name, text)
    assert read(home) == expected
    after, (original,) = files(home), path.parent.glob(f"{path.name}.original-*")
    assert after[original] == text.encode("cp1252") != after[path]
    assert read(home) == expected and files(home) == after


def test_the_clean_form_needs_no_repair_and_keeps_the_comments(home):
    path = stored(home, "words.yaml", WORDS)
    words()
    ((_, table),) = read_yaml(path).pairs()
    listed = [[item.text() for item in value.items()] for _, value in table.pairs()]
    assert listed == [["whizz", "whee"], ["doo", "tutu"]]
    assert "# Mia's words" in path.read_text() and "# Hers" in path.read_text()


@pytest.mark.parametrize("name", CASES)
@pytest.mark.parametrize("writes", [0, 1])
def test_it_reads_the_same_where_a_write_fails(home, monkeypatch, name, writes):
    text, read, expected = CASES[name]
    path, left = stored(home, name, text), [type(home).replace] * writes

    def replace(part, target):
        if not left:
            raise PermissionError
        return left.pop()(part, target)

    monkeypatch.setattr(type(home), "replace", replace)
    assert read(home) == expected and path.read_bytes() == text.encode("cp1252")


def test_a_file_with_a_mistake_is_left_alone_and_its_line_is_true(home):
    before = files(stored(home, "words.yaml", WORDS + "  spni: [a]\n").parent)
    with pytest.raises(UserError, match="line 7: 'spni'"):
        words()
    assert files(home) == before


def test_a_board_outside_the_home_is_never_changed(tmp_path):
    path = stored(tmp_path, "elsewhere/sea.yaml", BOARD)
    before = files(tmp_path)
    assert load_board(str(path)).wands == (2, 3) and files(tmp_path) == before


def test_comments_in_the_settings_stay_until_a_change_and_are_kept_then(home):
    text = '{\n  "speed": 0.85, // Slow for Mia\n}'
    path = stored(home, "settings.json", text)
    assert settings(home) == ({"speed": 0.85}, []) and files(home) == {path: text.encode()}
    SettingsFile(home, SETTINGS, pytest.fail).keep({"mono": True})
    assert json.loads(path.read_bytes())["speed"] == 0.85 and text.encode() in files(home).values()
