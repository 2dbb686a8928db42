"""The swell form, measured in its PDF. liblouis reads the dots that are found there."""

import dataclasses
import itertools
import math
import random
from collections import Counter
from functools import cache

import numpy as np
import pytest
import shapely

from lab.playing import GATOR, MERMAID, lexicons
from tests.support.boards import random_board
from tests.support.printed import DOT, LINE_PITCH, TOLERANCE, read_braille
from voicegame.engine.printing.pdf import as_pdf
from voicegame.games.gator.view.printout import printout as gator_printout
from voicegame.games.mermaid.board import BOARDS, SHORT_SWIM, Board, load_board
from voicegame.games.mermaid.story.places import Sea
from voicegame.games.mermaid.view.printout import printout

EIGHTH_INCH = 3.175
NAMES = ["Bubbles", "Zoë-Élodie O'Neil the 2nd of Puddleby", "W" * 40]
PLACES = [
    *(
        "Grandma's Über-long Café No. 9",
        "Lighthouse",
        "Llanfairpwllgwyngyllgogerychwy",
        "Señor's 2nd Rock-Pool",
    ),
    *("Pier 39b", "NASA Base", "Élodie's Crème Brûlée Château", "Bay", "Fish & Chips", "Lighthouse Two"),
]


def own_board(seed):
    rng = random.Random(seed)
    board = random_board(rng, longest=30)
    firsts = [0, *rng.sample(range(1, board.island), min(7, board.island // 2))]
    return dataclasses.replace(board, places=dict(zip(firsts, rng.sample(PLACES, len(firsts)), strict=True)))


MERMAID_BOARDS = {
    **{name: load_board(name) for name in BOARDS},
    "no witch": SHORT_SWIM,
    "smallest": Board("Puddle", 4, 1, {1: 3}, (2,), (1, 2, 3, 4, 5, "witch", *[6] * 94)),
    "largest": Board(
        "A sea with a name as long as the name of any sea can ever be",
        60,
        20,
        {near: 59 - near % 3 for near in range(10, 30)},
        tuple(range(30, 60)),
        (1, 1, 2, 2, 3, 3, 4, 5, 6, 6, "witch", "witch"),
        {space: f"Lighthouse Rock {space}" for space in range(60)},
    ),
    "thin neighbours": Board("Thin", 5, 2, spinner=(1, *[2] * 26, "witch")),
    **{f"own {seed}": own_board(seed) for seed in range(5)},
}
every_form = pytest.mark.parametrize("name", [GATOR, *MERMAID_BOARDS])
every_board = pytest.mark.parametrize("name", MERMAID_BOARDS)


def places_of(name):
    return Sea(MERMAID_BOARDS[name], lexicons()[MERMAID]).places


@cache
def pages(name):
    if name == GATOR:
        return read_braille(as_pdf(name, gator_printout(lexicons()[GATOR], swell=True)))
    return read_braille(as_pdf(name, printout(MERMAID_BOARDS[name], NAMES, places_of(name), swell=True)))


def headed(name, heading):
    return [page for page in pages(name) if page.texts[0].startswith(heading)]


def squeezed(text):
    """A name is the same whatever lines it is broken into."""
    return text.replace(" ", "").replace("-", "")


def read(labels):
    return squeezed("".join(label.text for label in sorted(labels, key=lambda label: label.grid[0][1])))


def key_of(name):
    """What each code stands for. Codes stand in the margin, below the title."""
    key = {}
    for page in headed(name, "Key"):
        code = None
        for label in sorted(page.labels, key=lambda label: (round(label.grid[0][1]), label.grid[0][0])):
            if 20 < label.grid[0][0] < 40:
                key[code := label.text] = ""
            elif code:
                key[code] += squeezed(label.text)
    return key


def spaces_of(name):
    """Each space's page and outline, by what is written first inside it."""
    spaces = {}
    for page in headed(name, "Board"):
        for mark in page.others:
            if mark.size.min() > 40 and np.allclose(mark.points[0], mark.points[-1], atol=0.1):
                outline = shapely.Polygon(mark.points)
                first, *rest = (label.text for label in page.labels if outline.contains(label.ink))
                assert first not in spaces
                spaces[first] = page, outline, rest
    return spaces


def fields_of(name, heading):
    """The share of the circle that each label has."""
    [page], key, shares = headed(name, heading), key_of(name), Counter()
    centre = max(page.others, key=lambda mark: mark.size.min()).centre

    def turn(point):
        return math.atan2(point[0] - centre[0], centre[1] - point[1] + 1e-9) / math.tau % 1

    spokes = [mark.points for mark in page.others if len(mark.points) == 2 and math.hypot(*mark.size) > 40]
    edges = sorted(round(turn(outer), 4) % 1 for _, outer in spokes)
    for begun, ended in itertools.pairwise([*edges, 1]):
        text = read(it for it in page.labels[1:] if begun < turn(it.ink.envelope.centroid.coords[0]) < ended)
        shares[key.get(text, text)] += ended - begun
    return dict(shares)


@every_form
def test_dots_have_the_standard_size_and_spacing(name):
    """`Label.grid` fails for a dot that is off the grid of dots and cells."""
    labels = [(page, label) for page in pages(name) for label in page.labels]
    sizes = np.array([dot.size for _, label in labels for dot in label.dots])
    assert len(sizes) > 300 and np.abs(sizes - DOT).max() < TOLERANCE
    downs = [
        abs(below.grid[0][1] - above.grid[0][1])
        for page in pages(name)
        for above, below in itertools.pairwise(page.labels)
        if abs(above.grid[0][0] - below.grid[0][0]) < TOLERANCE
    ]
    assert min(downs) == pytest.approx(LINE_PITCH, abs=TOLERANCE)


@every_form
def test_a_label_is_clear_of_every_line_and_label(name):
    for page in pages(name):
        things = [thing.ink for thing in (*page.labels, *page.others)]
        tree = shapely.STRtree(things)
        for index, label in enumerate(page.labels):
            near = tree.query(label.ink, predicate="dwithin", distance=EIGHTH_INCH)
            among = tree.query(label.ink.convex_hull, predicate="intersects")
            assert {*near, *among} == {index}, (page.texts[0], label.text)


@every_form
def test_all_is_black_with_no_print_and_inside_the_margins(name):
    for page in pages(name):
        assert not page.letters and all(mark.colours == {0} for mark in page.marks)
        left, top, right, bottom = shapely.total_bounds([mark.ink for mark in page.marks])
        assert min(left, top, page.size[0] - right, page.size[1] - bottom) > 11.9
        # A large patch of black blisters.
        assert max(mark.size.max() for mark in page.marks if mark.is_filled) < 6.1


@every_board
def test_each_space_holds_its_number_and_a_bridge_its_far_end(name):
    board, spaces = MERMAID_BOARDS[name], spaces_of(name)
    assert list(spaces) == ["Start", *map(str, range(1, board.island + 1))]
    assert {number: rest for number, (_, _, rest) in spaces.items() if rest} == {
        str(near): [f"to {far}"] for near, far in board.bridges.items()
    }


@every_board
def test_a_place_is_named_above_its_first_space_in_each_row(name):
    spaces, key = list(spaces_of(name).values()), key_of(name)
    for place in places_of(name):
        for space in place.spaces:
            page, outline, _ = spaces[space]
            x, y = outline.envelope.centroid.coords[0]
            if space == place.spaces[0] or space % 3 == 0:
                above = shapely.box(x - 23, y - 46, x + 23, y - 25)
                nearest = next(it for it in page.labels if it.ink.intersects(above))
                left, band = nearest.grid[0][0], shapely.box(0, y - 46, 210, y - 25)
                text = read(it for it in page.labels if abs(it.grid[0][0] - left) < 1 and it.ink.within(band))
                assert key.get(text, text) == squeezed(place.name)


def test_only_a_name_that_does_not_fit_has_a_code():
    assert key_of("classic") == {}
    assert len(key_of("largest")) >= 60


@every_board
def test_the_pieces_are_named(name):
    board = MERMAID_BOARDS[name]
    texts = squeezed("".join(text for page in headed(name, "Pieces") for text in page.texts[1:]))
    assert texts == squeezed("".join(NAMES)) + "SeaWitch" * board.has_witch + "Wands" * bool(board.wands)
    stars = [
        mark
        for page in headed(name, "Pieces")
        for mark in page.others
        if len(np.unique(mark.points, axis=0)) == 10
    ]
    assert len(stars) == len(board.wands)


@every_board
def test_the_spinner_has_the_boards_chances(name):
    chances = {str(spin): chance for spin, chance in MERMAID_BOARDS[name].spins.items()}
    assert fields_of(name, "Spinner") == pytest.approx(chances, abs=0.002)


def test_the_gators_planks_and_movers_are_named():
    assert [text for page in headed(GATOR, "Board") for text in page.texts[1:]] == [
        *("Monkeys start", "coconuts", "orange 1", "orange 2", "orange 3", "safe"),
        *("blue 3", "blue 2", "blue 1", "Parrots start", "bananas"),
    ]
    [pieces] = headed(GATOR, "Pieces")
    assert pieces.texts[1:] == list(lexicons()[GATOR].names.values())


def test_the_gators_spinners_have_its_chances():
    planks = {f"{end}{number}": 2 / 13 for end in ("orange", "blue") for number in (1, 2, 3)}
    assert fields_of(GATOR, "Easy") == pytest.approx({**planks, "missed": 1 / 13}, abs=0.002)
    rolls = {"your plank": 0.6, "missed": 0.08}
    for end in ("orange", "blue"):
        rolls |= {f"next towards {end}": 0.12, f"your plank and next towards {end}": 0.04}
    assert fields_of(GATOR, "Aiming") == pytest.approx({squeezed(k): v for k, v in rolls.items()}, abs=0.002)


@every_board
def test_a_bridges_dots_are_clear_of_all_lines(name):
    for page in headed(name, "Board"):
        # Not the dashes that are cut away, nor the bridge's own arrowhead.
        lines = [mark.ink for mark in page.others if mark.width > 1 and len(mark.points) != 3]
        for dot in (mark for mark in page.others if mark.is_filled):
            assert shapely.distance(dot.ink, lines).min() >= EIGHTH_INCH


@every_board
def test_a_bridges_line_passes_under_no_space(name):
    for page, outline, _ in spaces_of(name).values():
        assert not any(outline.intersects(dot.ink) for dot in page.others if dot.is_filled)
