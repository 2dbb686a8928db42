"""Mermaid Island's ordinary printed board, measured in its PDF."""

import itertools
import random
from functools import cache

import numpy as np
import pypdfium2
import pytest
import shapely

from lab.playing import MERMAID, lexicons
from tests.support.boards import random_board
from tests.support.printed import read_pdf
from voicegame.engine.printing.pdf import as_pdf
from voicegame.errors import UserError
from voicegame.games.mermaid.board import BOARDS, Board, load_board
from voicegame.games.mermaid.story.places import Sea
from voicegame.games.mermaid.view.printout import printout

NAMES = ["Bubbles", "Daisy", "Coco"]
LONG_NAMES = {space: f"Grandma's Whale-Watching No {space}" for space in range(20)}
CASES = {
    **{name: load_board(name) for name in BOARDS},
    "long names": Board("Long", 20, 3, {3: 10, 6: 7, 12: 19}, (1, 11), places=LONG_NAMES),
    "along a row": Board("Row", 9, 1, {3: 5}),
    "a place at each bend": Board(
        "Bends", 12, 4, {2: 9, 5: 8}, places={n: f"Bay {n}" for n in (0, 2, 3, 5, 6, 9)}
    ),
    **{f"random {seed}": random_board(random.Random(seed)) for seed in range(6)},
}
every_board = pytest.mark.parametrize("name", CASES)


def pdf_of(board, names=NAMES, **form):
    return as_pdf("Ours", printout(board, names, Sea(board, lexicons()[MERMAID]).places, **form))


@cache
def whole_board(name):
    """Each of the board's pages holds all of it, behind a window. This is the first, less its heading."""
    page = read_pdf(pdf_of(CASES[name]))[0]
    # Without the seams, and the small shape inside a space.
    marks = [mark for mark in page.marks if not 0 < mark.width < 2]
    spaces = [mark for mark in marks if mark.size.min() > 40]
    assert len(spaces) == CASES[name].island + 1
    return marks, spaces, [(letter, box) for letter, box in page.letters if box.bounds[1] > 32]


@every_board
def test_each_name_is_below_its_own_space_and_touches_nothing(name):
    marks, spaces, letters = whole_board(name)
    insides = shapely.union_all([shapely.Polygon(space.points) for space in spaces])
    outside = [(letter, box) for letter, box in letters if not insides.contains(box.centroid)]
    for place in Sea(CASES[name], lexicons()[MERMAID]).places[:-1]:
        for x, y in (spaces[space].centre for space in place.spaces):
            below = shapely.box(x - 31, y, x + 31, y + 58)
            assert "".join(letter for letter, box in outside if below.contains(box)) == place.name
    touched = shapely.STRtree([mark.ink for mark in marks]).query([box for _, box in outside], "intersects")
    assert not touched.size


@every_board
def test_a_bridges_line_passes_under_no_space(name):
    marks, spaces, _ = whole_board(name)
    solid = [shapely.Polygon(space.points).buffer(space.width / 2) for space in spaces]
    lines = [mark.ink for mark in marks if not mark.is_filled]
    for dot in (mark for mark in marks if mark.is_filled):
        assert shapely.distance(dot.ink, [*solid, *lines]).min() > 1.4


@pytest.mark.parametrize("name", [*BOARDS, "long names", "along a row"])
def test_each_bridge_has_a_line_from_its_near_end_to_its_far_end(name):
    marks, spaces, _ = whole_board(name)

    def nearest(point):
        return int(np.argmin([space.ink.distance(shapely.Point(point)) for space in spaces]))

    # A bridge is drawn as its arrowhead, and then its dots.
    runs = [list(run) for _, run in itertools.groupby(marks, lambda mark: mark.is_filled)]
    found = {}
    for before, dots in itertools.pairwise(runs):
        if dots[0].is_filled:
            found[nearest(dots[0].centre)] = nearest(before[-1].points[1])
            way = np.array([*(dot.centre for dot in dots), before[-1].points[1]])
            assert np.hypot(*np.diff(way, axis=0).T).max() < 16
    assert found == CASES[name].bridges


@pytest.mark.parametrize("swell", [False, True])
def test_a_page_is_at_true_size_and_fits_a4_and_letter(swell):
    data = pdf_of(load_board("lagoon"), swell=swell)
    pages = read_pdf(data)
    assert all(page.size == pytest.approx((210, 279.4), abs=0.01) for page in pages)
    start = next(mark for page in pages for mark in page.marks if mark.size.min() > 40)
    assert start.size == pytest.approx((44, 44), abs=0.01)
    assert b"/PrintScaling /None" in data and b"/Subtype /Image" not in data
    for page in pypdfium2.PdfDocument(data):
        rows, columns = np.nonzero(np.array(page.render(scale=72 / 25.4, grayscale=True).to_pil()) < 128)
        width, height = np.array(page.get_size()) * 72 / 25.4
        # 8.04 pixels are a millimetre.
        assert min(rows.min(), columns.min(), width - columns.max(), height - rows.max()) > 11 * 8.04


def test_greek_and_cyrillic_names_are_printed_and_others_are_refused():
    board, names = load_board("lagoon"), ["Σοφία", "Маша", "Nguyễn Łucja"]
    printed = "".join(letter for page in read_pdf(pdf_of(board, names)) for letter, _ in page.letters)
    assert all(name in printed for name in names)
    with pytest.raises(UserError, match=r"小美.*\.html"):
        pdf_of(board, ["小美", *NAMES[1:]])
