"""Boards as parents type and save them, and the YAML reader beneath."""

import json
from dataclasses import replace
from random import Random

import pytest

from lab.program import run
from tests.support.boards import random_board
from voicegame.errors import UserError
from voicegame.files.text import decode_text
from voicegame.files.yamlfile import read_yaml
from voicegame.games.mermaid.board import BOARDS, Board, load_board
from voicegame.games.mermaid.commands import open_board

CLEAN = """\
name: Café
island: 20
witch: 4
bridges: {3: 9, 12: 17}
wands: [2, 10, 14, 18]
spinner: [1, 2, 3, witch]
"""
BOARD = Board("Café", 20, 4, {3: 9, 12: 17}, (2, 10, 14, 18), (1, 2, 3, "witch"))


@pytest.fixture
def load(tmp_path):
    def load(content):
        file = tmp_path / "my board.yaml"
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return load_board(str(file))

    return load


def test_the_three_boards():
    assert [load_board(name.upper()) for name in BOARDS] == [
        Board("Lagoon", 14, 3, {2: 9}, (1, 6, 10, 12)),
        Board("Classic", 20, 4, {3: 9, 12: 17}, (2, 10, 14, 18), (1, 1, 2, 2, "witch", "witch")),
        Board("Storm", 24, 7, {4: 10, 13: 19}, (3, 11, 16, 21)),
    ]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_any_encoding_and_line_end(load, encoding, line_end):
    assert load(CLEAN.replace("\n", line_end).encode(encoding)) == BOARD


@pytest.mark.parametrize("name", ["Даша", "Zoë", "Ångström", "美咲"])
def test_a_very_short_file_is_decoded_rightly(name):
    text = f"name: {name}\nlength: 12\nwitch: 3\n"
    for encoding in ("utf-8", "utf-16", "cp1252"):
        raw = text.encode(encoding, "replace")
        assert decode_text(raw) == raw.decode(encoding)
        assert decode_text(f"{text}\x1a".encode(encoding, "replace")) == raw.decode(encoding)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("island", "Island"),
        ("witch", "WITCH"),
        ("20", '"20"'),
        ("20", "'20'"),
        ("20", "\u201c20\u201d"),
        ("20", "\u201820\u2019"),
        ("20", "020"),
        ("20", "20.0"),
        ("20", "20   # the end"),
        ("island: ", "island:"),
        ("island: ", "island : "),
        ("island: ", "island:\t"),
        ("island: ", "island:\xa0"),
        ("é", "e\u0301"),
        ("name", "---\n# Our board\n\nname"),
        ("{3: 9, 12: 17}", '{"3": "9", "12": "17"}'),
        ("{3: 9, 12: 17}", "{3:9,12:17}"),
        ("{3: 9, 12: 17}", "\n  12: 17\n  3: 9"),
        ("[2, 10, 14, 18]", "2, 10, 14, 18"),
        ("[2, 10, 14, 18]", "[2/10/14; 18]"),
        ("[2, 10, 14, 18]", "\n  \u2013 2\n  \u2013 10\n  \u2013 14\n  \u2013 18"),
        ("[2, 10, 14, 18]", "\n- 2\n\u2013 10\n\u2022\t14\n* 18"),
        ("[2, 10, 14, 18]", "\n  -2\n  -10\n  -14\n  -18"),
        ("{3: 9, 12: 17}", "\n  \u2013 3: 9\n  \u2013 12: 17"),
        ("{3: 9, 12: 17}", "\n  - 3: 9\n  - 12: 17"),
        ("name", "Mia's board\n\nname"),
        ("name", "Island for Mia:\n=====\nname"),
        ("[2, 10, 14, 18]", "[18,14,10,2,]"),
        ("[2, 10, 14, 18]", "\n- 2\n- 010\n- '14'\n- 18"),
    ],
)
def test_other_ways_to_type_the_same_board(load, clean, typed):
    assert load(CLEAN.replace(clean, typed)) == BOARD


@pytest.mark.parametrize("name", ["Mia's sea: big", "Sea:", '"Big" sea', "[big] sea", "'Tis", "@home", "- 1"])
def test_a_name_needs_no_quotes(load, name):
    assert load(CLEAN.replace("Café", name)) == replace(BOARD, name=name)


@pytest.mark.parametrize("saved", ["mine.yaml.txt", "Mine.yaml", "mine.yml", "mine.YAML.yaml"])
@pytest.mark.parametrize("given", ["mine.yaml", "mine", None])
def test_a_file_named_another_way_is_found(tmp_path, saved, given):
    (tmp_path / saved).write_text("island: 4\nwitch: 1")
    assert load_board(str(tmp_path / (given or saved)), pytest.fail) == Board(saved[:4], 4, 1)


def test_a_file_that_may_have_been_meant_is_named(tmp_path, capsys):
    (tmp_path / "mine.yaml.rtf").write_text(r"{\rtf1}")
    with pytest.raises(UserError, match=r"mine\.yaml\.rtf is not read.*plain text"):
        open_board(str(tmp_path / "mine.yaml"))
    (tmp_path / "mine.yaml.rtf").rename(tmp_path / "mine.yaml.txt")
    (tmp_path / "mine.yaml").write_text(CLEAN, encoding="utf-8")
    assert open_board(str(tmp_path / "mine.yaml")) == BOARD
    assert "mine.yaml.txt is not read, because mine.yaml is" in capsys.readouterr().err


@pytest.mark.parametrize("command", ["odds", "check"])
def test_escape_codes_in_a_name_stay_text(tmp_path, command):
    (tmp_path / "mine.yaml").write_text('name: "\\e[2JSea\\a\\x9b\\u202e"\nisland: 4\nwitch: 1')
    done = run(command, tmp_path / "mine.yaml", env={"PYTHONUTF8": "1"})
    assert "\ufffd[2JSea\ufffd\ufffd\ufffd: " in done.stdout and done.returncode == 0


def test_escape_codes_in_a_files_name_or_a_save_stay_text(tmp_path):
    file = tmp_path / "\x1b[2J.yaml"
    for content in (None, "island: 4", "#" * 70_000):
        if content:
            file.write_text(content)
        with pytest.raises(UserError, match=r"\ufffd\[2J"):
            load_board(str(file))
    file.write_text("island: 4\nwitch: 1")
    assert (
        load_board(str(file)).name
        == Board.from_json(BOARD.to_json() | {"name": "\x1b[2J"}).name
        == "\ufffd[2J"
    )


@pytest.mark.parametrize("rest", ["", "bridges:\nwands:", "bridges: {}\nwands: []", "bridges: []\nwands: ~"])
def test_only_the_island_and_the_witch_are_needed(load, rest):
    assert load(f"island: 4\nwitch: 1\n{rest}") == Board("my board", 4, 1)


@pytest.mark.parametrize(
    ("clean", "typed", "line", "fix"),
    [
        ("witch: 4", "\twitch: 4", 3, "Use two spaces"),
        ("witch: 4", "Island: 4", 3, "already stands on line 2"),
        ("island", "iland", 2, "Did you mean 'island'"),
        ("wands", "colour", 5, "Use one of: name, island"),
        ("island: 20\n", "", 1, "`island:` is missing"),
        ("name: Café", "name Café", 1, "no colon"),
        ("name: Café\nisland: 20", "iland 20", 1, "no colon"),
        ("island: ", "island ", 2, "no colon"),
        ("spinner: ", "spinner ", 6, "no colon"),
        ("island", "  island", 2, "does not line up"),
        ("Café\n", "Café ", 1, "two colons"),
        ("{3: 9, 12: 17}", "3: 9, 12: 17", 4, "two colons"),
        ("[2, 10, 14, 18]", "\n  \u2013 2\n  \u2013 21", 7, "off the board"),
        ("[2, 10, 14, 18]", "-2", 5, "off the board"),
        ("[1, 2", "[1. 2", 6, "with commas between"),
        ("20", "", 2, "Fill it in"),
        ("20", "twenty", 2, "whole number"),
        ("20", "20.5", 2, "whole number"),
        ("20", "[20]", 2, "whole number"),
        ("20", "61", 2, "from 4 to 60"),
        ("20", "3", 2, "from 4 to 60"),
        ("witch: 4", "witch: 0", 3, "from 1 to 19"),
        ("witch: 4", "witch: 20", 3, "from 1 to 19"),
        ("3: 9", "9: 3", 4, "backward. Write the lower space first, as in 3: 9"),
        ("3: 9", "3: 3", 4, "leads nowhere"),
        ("3: 9", "0: 9", 4, "after Start"),
        ("3: 9", "3: 20", 4, "space 19 or earlier"),
        ("3: 9", "3: 12", 4, "another bridge begins"),
        ("3: 9", "012: 15", 4, "two bridges begin on 12"),
        ("{3: 9, 12: 17}", "\n  3: 9\n  17: 12", 6, "backward"),
        ("{3: 9, 12: 17}", "[3, 9]", 4, "expected {3: 9, 12: 17}"),
        ("{3: 9, 12: 17}", "{3-9}", 4, "expected {3: 9, 12: 17}"),
        ("17}", "17", 4, "brackets"),
        ("18]", "20]", 5, "which is the island. Move it"),
        ("18]", "0]", 5, "which is Start"),
        ("18]", "4]", 5, "where the witch starts"),
        ("18]", "12]", 5, "where a bridge begins"),
        ("18]", "2]", 5, "has a wand already"),
        ("18]", "21]", 5, "off the board"),
        ("[2, 10, 14, 18]", "\n- 2\n- -1", 7, "off the board"),
        ("3, witch]", "7, witch]", 6, "from 1 to 6"),
        ("3, witch]", "3, wich]", 6, "from 1 to 6, or witch"),
        ("3, witch]", "3]", 6, "at least one witch"),
        ("[1, 2, 3, witch]", "[witch]", 6, "one number"),
        ("[1, 2, 3, witch]", "[]", 6, "one number"),
        ("[1, ", "[" + "1, " * 100, 6, "limit of 100 fields"),
        ("Café", "x" * 61, 1, "limit of 60 letters"),
        ("20\nwitch: 4", "&a 20\nwitch: *a", 3, "Write the value out"),
        ("[2, 10, 14, 18]", "[" * 50, 5, "nested"),
        ("[2, 10, 14, 18]", "[" * 5000, 5, "brackets"),
        ("wands", "---\nwands", 5, "Remove"),
        ("20", "2\x000", 2, "not plain text"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_mistake_gets_the_file_the_line_and_the_fix(load, clean, typed, line, fix):
    with pytest.raises(UserError) as error:
        load(CLEAN.replace(clean, typed))
    assert f"my board.yaml, line {line}: " in str(error.value)
    assert fix in str(error.value)


@pytest.mark.parametrize(
    ("content", "fix"),
    [("", "is missing"), (CLEAN + "#" * 70_000, "limit of 64 KB"), (r"{\rtf1 island: 20}", "plain text")],
    ids=["empty", "large", "rich text"],
)
def test_a_file_that_is_no_board(load, content, fix):
    with pytest.raises(UserError, match=fix):
        load(content)


@pytest.mark.parametrize(
    ("name", "fix"),
    [
        ("clasic", "Did you mean 'classic'"),
        ("", "no board or file"),
        (".", "not a file"),
        ("x" * 999, "name"),
    ],
    ids=["misspelt", "empty", "folder", "long"],
)
def test_a_name_that_is_no_board(name, fix):
    with pytest.raises(UserError, match=fix):
        load_board(name)


def test_yes_and_no_stay_words(tmp_path):
    (tmp_path / "words.yaml").write_text("yes: [no, on, 007, 1:30]")
    ((key, value),) = read_yaml(tmp_path / "words.yaml").pairs()
    assert [entry.text() for entry in (key, *value.items())] == ["yes", "no", "on", "007", "1:30"]


def test_random_input_gives_a_board_or_a_plain_error(load):
    rng = Random(1)
    pieces = [
        *"{}[]:,-?#&*!|>'\"%@`\\ \t\n\r019",
        "\0",
        "\x85",
        "\ufeff",
        "\u201c",
        "---\n",
        "!!set ",
        "<<: ",
    ]
    pieces = [piece.encode() for piece in (*pieces, '"\\ud800"', '"\\U99999999"', '"\\e"', "%YAML 9.9\n")]
    outcomes = set()
    for _ in range(2000):
        content = bytearray(CLEAN.encode(rng.choice(("utf-8",) * 5 + ("utf-16",))))
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(content) + 1)
            content[at : at + rng.choice((0, 1, 4, 40))] = rng.choice([*pieces, rng.randbytes(2)])
        try:
            outcomes.add(load(content).name.isprintable())
        except UserError as error:
            assert "my board.yaml" in str(error)
            assert str(error).isprintable()
            outcomes.add("refused")
    assert outcomes == {True, "refused"}


def test_a_board_survives_a_save_and_a_file(load):
    rng = Random(1)
    for board in (random_board(rng) for _ in range(100)):
        text = json.dumps(board.to_json())
        assert Board.from_json(json.loads(text)) == load(text) == board
        assert hash(replace(board)) == hash(board)


@pytest.mark.parametrize("key", BOARD.to_json())
def test_a_damaged_board_in_a_save_is_refused(key):
    for junk in (None, True, 1.5, -1, 99, "x" * 99, [[]], [True], [99], {"x": 1}, {"3": "9"}, {"9": 3}):
        with pytest.raises(ValueError):
            Board.from_json(BOARD.to_json() | {key: junk})
    with pytest.raises(ValueError, match="not a board"):
        Board.from_json([key])
