"""The pictures and the sheets to print, read back as XML."""

import math
import random
import re
from collections import Counter
from xml.etree import ElementTree

import pytest

from lab.playing import GAMES, GATOR, MERMAID, lexicons, mermaids
from voicegame.engine.drawing import printable
from voicegame.engine.spinner import Wedge, spinner
from voicegame.games.gator import rules as gator
from voicegame.games.gator.view import picture as gator_picture
from voicegame.games.gator.view import printout as gator_printout
from voicegame.games.mermaid import rules as mermaid
from voicegame.games.mermaid.board import BOARDS, Board, load_board
from voicegame.games.mermaid.view.picture import picture
from voicegame.games.mermaid.view.printout import printout

NAMES = ["<b>x</b> [[y]]", 'Zoë & "Jo"', "Coco"]
SVG = "{http://www.w3.org/2000/svg}"


def placed(svg):
    """Each element with its place in the drawing."""

    def walk(element, x, y, scale):
        if moved := re.match(r"translate\((\S+) (\S+)\) scale\((\S+)\)", element.get("transform", "")):
            dx, dy, zoom = map(float, moved.groups())
            x, y, scale = x + scale * dx, y + scale * dy, scale * zoom
        yield element, (x + scale * float(element.get("x", 0)), y + scale * float(element.get("y", 0)))
        for child in element:
            yield from walk(child, x, y, scale)

    return list(walk(ElementTree.fromstring(svg), 0, 0, 1))


def words(svg):
    return [(element.text, place) for element, place in placed(svg) if element.tag == SVG + "text"]


def pieces(svg):
    return {element.get("data-piece"): place for element, place in placed(svg) if element.get("data-piece")}


def random_board(island):
    rng = random.Random(island)
    witch = rng.randrange(1, island)
    nears = rng.sample(range(1, island - 1), min(3, island - 2))
    bridges = {
        near: rng.choice([far for far in range(near + 1, island) if far not in nears]) for near in nears
    }
    wands = [space for space in range(1, island) if space not in (witch, *nears) and rng.random() < 0.5]
    return Board("<i>Ours</i>\x00", island, witch, bridges, tuple(wands))


@pytest.mark.parametrize("island", [4, 5, 11, 20, 37, 60])
def test_each_piece_stands_by_the_number_of_its_space(island):
    board, rng = random_board(island), random.Random(0)
    names = {0: "Start", island: "Island", **{near: f"{near}→{far}" for near, far in board.bridges.items()}}
    for _ in range(4):
        *mermaids, witch = (rng.choice([0, 1, rng.randrange(island), island]) for _ in range(4))
        witch = next(space for space in (witch, *range(1, island)) if space and space not in mermaids)
        svg = picture(board, mermaid.State(tuple(mermaids), witch, (), 2), NAMES)
        # The spaces' labels are written first, and in order.
        labels = words(svg)[: island + 1]
        assert [label for label, _ in labels] == [names.get(space, str(space)) for space in range(island + 1)]
        standing = pieces(svg)
        assert len(set(standing.values())) == 4
        for (x, y), space in zip(standing.values(), [*mermaids, witch], strict=True):
            assert min(range(island + 1), key=lambda other: math.dist((x, y + 45), labels[other][1])) == space
        assert {*NAMES, "\u00d7 2"} <= {text for text, _ in words(svg)}


def test_a_wand_is_drawn_only_while_it_lies_there():
    board = load_board("classic")
    stars = [
        picture(board, mermaid.State((0, 0, 0), 4, board.wands[:n]), NAMES).count("rotate(20.0)")
        for n in (0, 3)
    ]
    assert stars[1] - stars[0] == 3


def test_monkeys_and_parrots_cross_in_opposite_directions():
    svg = gator_picture.picture(gator.State(3, (0, 0, 2, 5, 8), (0, 3, 7, 8, 8)), lexicons()[GATOR])
    planks = [x for text, (x, _) in words(svg) if text in ("1", "2", "3", "safe")]
    standing = pieces(svg)
    on = {
        name: planks.index(x) + 1 if x in planks else 8 * (x > planks[0]) for name, (x, _) in standing.items()
    }
    assert list(on.values()) == [0, 0, 2, 5, 8, 8, 5, 1, 0, 0]
    assert len(set(standing.values())) == 10


@pytest.mark.parametrize("island", [4, 11, 12, 60])
def test_each_space_is_printed_whole_on_one_sheet(island):
    board = random_board(island)
    sheets = printout(board, NAMES)
    seen = Counter()
    for sheet in sheets:
        for window in ElementTree.fromstring(sheet).findall(SVG + "svg"):
            _, top, _, height = map(float, window.get("viewBox").split())
            inside = words(ElementTree.tostring(window))
            seen.update(text for text, (_, y) in inside if top + 10 < y < top + height - 10)
    assert all(seen[label] == 1 for label in ["Start", *map(str, range(1, island)), "Island"])
    assert seen["Wand"] == len(board.wands)
    assert all(seen[f"to {far}"] for far in board.bridges.values())
    assert set(NAMES) <= {text for sheet in sheets for text, _ in words(sheet)}


@pytest.mark.parametrize("name", BOARDS)
def test_the_picture_and_the_printout_show_the_places_that_are_spoken(name):
    playing, game = mermaids(name), GAMES[MERMAID]
    spoken = playing.events("start")[0]["places"][:-1]
    assert set(spoken) <= {text for text, _ in words(playing.dialogue.snapshot().picture)}
    printed = words(game.printout({"board": load_board(name)}, lexicons()[MERMAID])[0])
    assert [text for text, _ in printed if text in spoken] == spoken


@pytest.mark.parametrize("island", [12, 24, 36, 60])
def test_the_island_never_has_a_sheet_to_itself(island):
    *_, window = (
        w
        for sheet in printout(random_board(island), NAMES)
        for w in ElementTree.fromstring(sheet).findall(SVG + "svg")
    )
    _, top, _, height = map(float, window.get("viewBox").split())
    inside = {text for text, (_, y) in words(ElementTree.tostring(window)) if top < y < top + height}
    assert {"Island", str(island - 3)} <= inside


def test_a_spinner_has_the_chances_that_it_is_given():
    drawn = spinner("Spin", [Wedge(6, []), Wedge(1, []), Wedge(3, [])])
    spokes = [(float(x), float(y)) for x, y in re.findall(r'"M0.0 0.0L(\S+) (\S+)"', drawn)]
    assert [math.atan2(x, -y) / math.tau % 1 for x, y in spokes] == pytest.approx([0, 0.6, 0.7], abs=0.001)


def test_the_printed_spinner_is_the_boards_own():
    sheet = printout(Board("Ours", 9, 2, spinner=(1, 6, 6, 3, "witch")), NAMES)[-1]
    assert sorted(text for text, _ in words(sheet) if text.isdigit()) == ["1", "3", "6", "6"]
    assert sheet.count('"M0.0 0.0L') == 5


def test_names_stay_text_in_the_file_to_print():
    page = printable(
        "<script>", [*printout(random_board(9), NAMES), *gator_printout.printout(lexicons()[GATOR])]
    )
    assert not re.search("<(script|b|i)>|\x00", page)
    assert "&lt;b&gt;x&lt;/b&gt; [[y]]" in page
