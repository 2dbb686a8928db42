"""The boards that the page's editor saves, and those that a family puts beside them."""

import re

import pytest

from lab.playing import MERMAID, lexicons
from lab.program import TYPED, run
from tests.support.systems import hold
from voicegame.errors import UserError
from voicegame.games.mermaid import own_boards
from voicegame.games.mermaid.board import Board, load_board
from voicegame.games.mermaid.commands import open_board
from voicegame.games.mermaid.editor import EDITOR, offers
from voicegame.language.names import name_digest

CLASSIC = load_board("classic").to_json()


def own():
    return {offer.key: offer.value for offer in offers() if offer.is_own}


@pytest.mark.parametrize(
    "name",
    [
        "Mia\u2019s sea",
        "../../up",
        "/tmp/x.yaml",
        "CON",
        'a: "b" #c \\',
        "null",
        "<b>x</b> [[y]]",
        "海 🌊",
        "- 1",
    ],
)
def test_any_name_is_read_back_and_chooses_no_file(home, tmp_path, name):
    design = CLASSIC | {"name": name, "places": {"0": "Home, sweet: home", "7": f"A {name}"}}
    assert EDITOR.save(design, "")
    (path,) = (path for path in tmp_path.rglob("*") if path.is_file())
    assert path.parent == home / "boards" and len(path.stem) == 16 and path.stem.isalnum()
    assert load_board(str(path)) == open_board(name) == own()[name] == Board.from_json(design)


def test_a_bare_board_is_saved_too():
    design = CLASSIC | {"name": "Bare", "bridges": {}, "wands": []}
    assert EDITOR.save(design, "") and open_board("bare").to_json() == design


def test_a_board_is_replaced_only_when_that_was_meant():
    for name in ("Ours", "Another"):
        EDITOR.save(CLASSIC | {"name": name}, "")
    longer = CLASSIC | {"name": "ours", "island": 30}
    assert not EDITOR.save(longer, "Another") and not EDITOR.save(longer, "")
    assert {name: board.island for name, board in own().items()} == {"Another": 20, "Ours": 20}
    assert EDITOR.save(longer, "Ours") and own()["ours"].island == 30
    EDITOR.remove("ours")
    assert list(own()) == ["Another"]


def test_a_new_name_renames_the_board_and_its_file_even_with_no_room_for_a_copy(home, monkeypatch):
    monkeypatch.setattr(own_boards, "MOST_BOARDS", 1)
    EDITOR.save(CLASSIC | {"name": "Ours"}, "")
    assert EDITOR.save(CLASSIC | {"name": "Theirs"}, "Ours") and list(own()) == ["Theirs"]
    assert [path.stem for path in (home / "boards").iterdir()] == [name_digest("Theirs")]


def test_a_typed_board_keeps_its_file_and_its_comments_when_it_is_renamed(home, put):
    put("sea.yaml", typed := "# From the box\nisland: 9\nwitch: 1")
    assert EDITOR.save(Board("Ours", 9, 1).to_json(), "sea") and list(own()) == ["Ours"]
    assert open_board("sea").name == "Ours"
    assert [path.read_text() for path in home.glob("boards/*.original-*")] == [typed]


def test_what_cannot_be_seen_in_a_name_is_dropped():
    assert EDITOR.save(CLASSIC | {"name": "\u200fZoe\u0308\u200b\t2 "}, "") and list(own()) == ["Zoë 2"]


@pytest.fixture
def put(home):
    def put(name, text="island: 9\nwitch: 1"):
        (home / "boards").mkdir(parents=True, exist_ok=True)
        (home / "boards" / name).write_text(text)

    return put


@pytest.mark.parametrize("name", ["sea.yml", "sea.YAML", "sea.yaml.txt", "sea.txt", "sea"])
def test_a_board_saved_under_any_name_is_listed_and_played(put, name):
    put(name)
    assert own() == {"sea": Board("sea", 9, 1)} == {"sea": open_board("Sea")}
    assert not own_boards.board_warnings()


def test_a_board_with_a_name_that_is_taken_gets_a_number(put):
    for file, name, island in (("a.yml", "Ours", 5), ("b.yaml", "ours", 6), ("c.yaml", "Ours 2", 7)):
        put(file, f"name: {name}\nisland: {island}\nwitch: 1")
    put("box.yaml", "name: Classic\nisland: 8\nwitch: 1")
    islands = {name: board.island for name, board in own().items()}
    assert islands == {"Classic 2": 8, "ours": 6, "Ours 2": 7, "Ours 3": 5}
    assert [open_board(name).island for name in ("classic", "classic 2", "box", "a.yml")] == [20, 8, 8, 5]
    first, second = own_boards.board_warnings()
    assert "box.yaml is listed as 'Classic 2'" in first and "a.yml is listed as 'Ours 3'" in second
    assert EDITOR.save(CLASSIC | {"name": "Classic 2"}, "Classic 2")
    assert own()["Classic 2"].island == 20 and len(own()) == 4


def test_a_board_with_a_mistake_is_named_wherever_it_is_missed(put):
    put("sea.yml", "name: Our sea\nisland: 9\nwitch: 12")
    cause = "sea.yml, line 3: the witch starts between Start and the island"
    for name in ("sea", "Our sea"):
        with pytest.raises(UserError, match=cause):
            open_board(name)
    played = run(MERMAID, "--players", "Mia", *TYPED)
    assert cause in played.stderr and played.returncode == 0
    assert cause in run("check", "--voice", "none").stdout


def test_a_document_is_named_and_spare_files_are_not(put):
    for name in (".DS_Store", "._sea.yaml", "desktop.ini", "sea.yaml.bak", "sea.yaml~", "sea.rtf"):
        put(name, r"{\rtf1}")
    (warning,) = own_boards.board_warnings()
    assert "sea.rtf is a word processor's document" in warning


def test_a_file_that_was_broken_by_hand_is_left_alone(home):
    EDITOR.save(CLASSIC | {"name": "Ours"}, "")
    (path,) = (home / "boards").iterdir()
    path.write_text("island: far")
    assert own() == {} and EDITOR.save(CLASSIC | {"name": "Ours"}, "")
    assert path.read_text() == "island: far" and list(own()) == ["Ours"]


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"name": "x" * 61}, "limit of 60"),
        ({"name": "\u2018x\u2019"}, "a sign that the game cannot keep"),
        ({"island": 61}, "any longer"),
        ({"island": 3}, "any shorter"),
        ({"witch": 0}, "Tap a space from 1 to 19"),
        ({"wands": [4]}, "A wand and the witch"),
        ({"wands": [3]}, "A wand and a bridge"),
        ({"wands": [5, 5]}, "another wand"),
        *(({"wands": [space]}, "between Start and the island") for space in (0, 20, 21)),
        ({"bridges": {"3": 20}}, "must end before the island"),
        ({"bridges": {"0": 5}}, "must begin after Start"),
        ({"bridges": {"9": 3}}, "towards the island"),
        ({"bridges": {"3": 3}}, "two ends"),
        ({"bridges": {"3": 9, "9": 12}}, "end on 9 while another begins"),
        ({"spinner": [1]}, "at least one witch"),
        ({"spinner": ["witch"]}, "at least one number"),
        ({"spinner": [1, "witch"] * 51}, "room for 100"),
        ({"places": {"0": "Bay", "4": "bay"}}, "Two places"),
        ({"places": {"0": " "}}, "needs a name"),
        ({"places": {"0": "x" * 31}}, "limit of 30"),
        ({"places": {"0": "Bay", "20": "Rock"}}, "The island is a place"),
        ({"places": {"4": "Bay"}}, "begins on Start"),
        ({"bridges": {"x": 1}}, "not a board"),
        ({"wands": 3}, "not a board"),
    ],
)
def test_the_editor_has_the_checks_of_a_file_in_words_of_its_own(home, change, why):
    design = CLASSIC | {"name": "Ours"} | change
    for use in (lambda: EDITOR.review(design, lexicons()[MERMAID]), lambda: EDITOR.save(design, "")):
        with pytest.raises(UserError, match=why) as refused:
            use()
        assert not re.search(r"[][{}:`]|Write|file|'.*'", str(refused.value))
    assert not home.exists()


def test_a_board_needs_a_name_of_its_own_and_room(monkeypatch):
    monkeypatch.setattr(own_boards, "MOST_BOARDS", 1)
    EDITOR.save(CLASSIC | {"name": "One"}, "")
    for name, why in ((" ", "a name first"), ("STORM!", "comes with the game"), ("Two", "room for 1")):
        with pytest.raises(UserError, match=why):
            EDITOR.save(CLASSIC | {"name": name}, "")


@pytest.mark.parametrize("form", ["{} {}", "{} = {}", "{1}: {0}", "{0}-9: {1}"])
def test_places_in_another_form_are_not_misread(tmp_path, form):
    lines = [
        "island: 12",
        "witch: 3",
        "places:",
        *(f"  {form.format(*p)}" for p in ((0, "Bay"), (5, "Rock"))),
    ]
    (tmp_path / "sea.yaml").write_text("\n".join(lines))
    with pytest.raises(UserError, match=r"line 4: .*as in 5: Dragon Rock"):
        load_board(str(tmp_path / "sea.yaml"))


def test_a_board_is_saved_and_removed_although_a_scanner_holds_its_files(home, monkeypatch):
    hold(monkeypatch, "unlink", "board.yaml", times=100)
    assert EDITOR.save(CLASSIC | {"name": "Ours"}, "") and "Ours" in own()
    hold(monkeypatch, "unlink", "boards/*.yaml")
    own_boards.remove_own("Ours")
    assert not own()
