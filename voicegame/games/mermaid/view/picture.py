"""A position of Mermaid Island as a picture. Each mermaid has her own number, hair and colour."""

import math
from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter

from voicegame.game_api import at, box, circle, path, star, stroke, svg, tag, text, through
from voicegame.games.mermaid.board import Board
from voicegame.games.mermaid.rules import START, State
from voicegame.games.mermaid.story.places import SeaPlace
from voicegame.games.mermaid.view.track import Track, arch, heading

_INK, _SAND, _GOLD, _WHITE = "#16324a", "#fff6dc", "#ffcf3f", "#fff"
# Neighbouring places differ in tint.
_TINTS = ("#ffeab8", "#bfeab0", "#ffd0d6", "#ddd0f5", "#e6f8ff", "#ffd9b0")
_STONE = 36
_MARGIN = 14
_RAINBOW = ((_WHITE, 19), ("#8747c4", 15), ("#ff8fb3", 9), (_GOLD, 3))
# Skin, hair, tail, and the shape of the hair: two buns, long, and curls.
_MERMAIDS = (
    ("#ffd9b8", "#e2502f", "#c2286b", circle(-16, -33, 9) + circle(16, -33, 9) + circle(0, -19, 19)),
    ("#f0bd8e", "#f7c62f", "#0f7a4d", path("M-19 -19a19 19 0 0 1 38 0q0 12 5 21q-24 10-48 0q5-9 5-21z")),
    (
        "#b5764a",
        "#3d2417",
        "#2456c7",
        "".join(
            circle(x, y, 10) for x, y in ((-15, -12), (-16, -25), (-7, -34), (7, -34), (16, -25), (15, -12))
        ),
    ),
)
# How one to three pieces share a space: their size, and where each stands.
_CROWDS = {
    1: (1.0, [(0, -14)]),
    2: (0.84, [(-21, -12), (21, -12)]),
    3: (0.76, [(-31, -6), (0, -24), (31, -6)]),
}


def picture(board: Board, state: State, names: Sequence[str], places: Sequence[SeaPlace] = ()) -> str:
    spaces = board.island + 1
    # About twice as wide as high, with the last row as full as can be.
    least = max(5, math.isqrt(2 * spaces))
    track = Track(spaces, min(least, least + 1, key=lambda columns: -spaces % columns), 104, 146)
    width, sea = track.columns * track.across + 2 * _MARGIN, track.rows * track.down + 2 * _MARGIN
    # The key along the bottom keeps its size on the screen, whatever the board.
    zoom = width / 660
    height = sea + 62 * zoom
    return svg(
        width,
        height,
        _water(track, width, height),
        at(
            _MARGIN,
            _MARGIN,
            *(_waters(track, place, index) for index, place in enumerate(places[:-1])),
            _current(track),
            *(at(*track.centre(space), _space(board, state, space)) for space in range(spaces)),
            *(_bridge(track, near, far) for near, far in board.bridges.items()),
            *(at(*track.centre(space), _label(board, state, space)) for space in range(spaces)),
            *(_place_name(track, place, index) for index, place in enumerate(places[:-1])),
            *_pieces(board, track, state),
        ),
        at(0, sea, _key(board, state, names), scale=zoom),
        title=board.name,
    )


def _water(track: Track, width: float, height: float) -> str:
    shades = tag("stop", stop_color="#a5e6ea") + tag("stop", offset=1, stop_color="#58bddb")
    ripples = "".join(
        f"M{column * track.across} {row * track.down + 10 + 8 * (column % 2)}q7 7 14 0q7 7 14 0"
        for row in range(1, track.rows)
        for column in range(1 + row % 2, track.columns, 2)
    )
    return (
        tag("linearGradient", shades, id="sea", x2=0, y2=1)
        + box(0, 0, width, height + 1, fill="url(#sea)")
        + stroke(ripples, _WHITE, 3, opacity=0.55)
    )


def _waters(track: Track, place: SeaPlace, index: int) -> str:
    """A tint behind the place's spaces."""
    centres = [track.centre(space) for space in place.spaces]
    return stroke(through([centres[0], *centres]), _TINTS[index % len(_TINTS)], 100, opacity=0.85)


def _place_name(track: Track, place: SeaPlace, index: int) -> str:
    """Below the longest row of its spaces."""
    rows = [list(row) for _, row in groupby(map(track.centre, place.spaces), key=itemgetter(1))]
    row = max(reversed(rows), key=len)
    x, y = (row[0][0] + row[-1][0]) / 2, row[0][1] + 65
    half = min(len(row) * track.across / 2 - 2, 12 + 6.2 * len(place.name))
    tint = _TINTS[index % len(_TINTS)]
    plate = box(x - half, y - 13, 2 * half, 26, rx=13, fill=tint, stroke=_INK, stroke_width=1.5)
    return plate + text(place.name, x, y, 19, within=2 * half - 8, fill=_INK)


def _current(track: Track) -> str:
    way = through([track.centre(space) for space in range(track.spaces)])
    steps = map(track.between, range(track.spaces - 1))
    arrows = (at(x, y, stroke("M-3 -6l6 6-6 6", "#1b7f9b", 3.5), turn=turn) for x, y, turn in steps)
    return stroke(way, _WHITE, 30, opacity=0.5) + "".join(arrows)


def _space(board: Board, state: State, space: int) -> str:
    if space == board.island:
        return _island()
    if space == START:
        return _shell()
    fill, edge = ("#f3e3ff", "#9a5fd0") if space in board.bridges else (_SAND, "#d8b872")
    weed = ""
    if space == board.witch:
        fill, edge = "#cdebb4", "#3f8f46"
        weed = stroke(
            "M-30 22q-16-10-8-24t-3-24M30 22q16-10 8-24t3-24M-22-26q-8-8-1-18M22-26q8-8 1-18", edge, 6
        )
    stone = circle(0, 4, _STONE, fill=edge) + circle(0, 0, _STONE, fill=fill, stroke=edge, stroke_width=2)
    if space in board.bridges:
        stone += "".join(stroke("M-19 9a19 19 0 0 1 38 0", *band) for band in _RAINBOW)
    return weed + stone + (at(0, -8, _wand()) if space in state.wands_on_board else "")


def _label(board: Board, state: State, space: int) -> str:
    words = {START: "Start", board.island: "Island"}.get(space, str(space))
    if space in board.bridges:
        words += f"\u2192{board.bridges[space]}"
    elif space not in (START, board.island, state.witch, *state.mermaids, *state.wands_on_board):
        return text(words, 0, 0, 29, fill=_INK)
    half = 8 + 7 * len(words)
    return box(-half, 23, 2 * half, 26, rx=13, fill=_INK) + text(words, 0, 36, 20, fill=_WHITE)


def _bridge(track: Track, near: int, far: int) -> str:
    points = arch(track, near, far, _STONE + 6)
    x, y, turn = heading(points[-3], points[-1], 1)
    head = path("M-9 -15L12 0 -9 15Z", fill="#8747c4", stroke=_WHITE, stroke_width=2.5)
    return "".join(stroke(through(points), *band) for band in _RAINBOW) + at(x, y, head, turn=turn)


def _pieces(board: Board, track: Track, state: State) -> list[str]:
    standing = [(f"mermaid-{i}", space, _mermaid(i)) for i, space in enumerate(state.mermaids)]
    if board.has_witch:
        standing.append(("witch", state.witch, _witch()))
    drawn = []
    for name, space, figure in standing:
        sharing = [other for other, there, _ in standing if there == space]
        scale, spots = _CROWDS[len(sharing)]
        (x, y), (dx, dy) = track.centre(space), spots[sharing.index(name)]
        drawn.append(at(x + dx, y + dy, figure, scale=scale, data_piece=name))
    return drawn


def _key(board: Board, state: State, names: Sequence[str]) -> str:
    parts = [box(0, 0, 661, 63, fill=_INK)]
    for index, name in enumerate(names):
        left = 14 + 174 * index
        parts.append(
            circle(left + 25, 31, 25, fill="#d5f3f4") + at(left + 25, 34, _mermaid(index), scale=0.58)
        )
        parts.append(text(name, left + 58, 31, 23, within=110, fill=_WHITE, text_anchor="start"))
    if not board.has_witch:
        # Wands are only for use against her.
        return "".join(parts)
    held = text(f"\u00d7 {state.wands}", 588, 31, 25, within=66, fill=_WHITE, text_anchor="start")
    return (
        "".join(parts) + box(536, 8, 118, 46, rx=23, fill="#35597a") + at(566, 32, _wand(), scale=0.7) + held
    )


def _face(skin: str) -> str:
    eyes = circle(-5.5, -17, 2, fill=_INK) + circle(5.5, -17, 2, fill=_INK)
    return circle(0, -16, 14.5, fill=skin) + eyes + stroke("M-4 -10q4 4 8 0", _INK, 1.8)


def _mermaid(index: int) -> str:
    skin, hair, tail, style = _MERMAIDS[index]
    fin = path("M8 32q13 1 17-8q12-2 13-15q-9 0-13 6q-2-7-10-9q-2 10 3 15z")
    body = fin + circle(0, 16, 18)
    return (
        tag("g", style, body, fill=_WHITE, stroke=_WHITE, stroke_width=6)
        + tag("g", style, fill=hair)
        + tag("g", body, fill=tail)
        + _face(skin)
        + path("M-15 -19q1-14 15-14t15 14q-9-1-13-8q-6 7-17 8z", fill=hair)
        + text(str(index + 1), 0, 17, 27, fill=_WHITE)
    )


def _witch() -> str:
    arms = "M-12 12q-8 22-20 10M12 12q8 22 20 10M-5 14q0 18-10 19M5 14q0 18 10 19"
    hat = "M-26 -22q10-6 13-7l9-22q9-2 19 3l-8 2 7 17q4 1 12 7q-26 7-52 0z"
    return (
        stroke(arms, _WHITE, 15)
        + path(hat, stroke=_WHITE, stroke_width=6)
        + circle(0, -4, 24, fill=_WHITE)
        + stroke(arms, "#4b237a", 9)
        + circle(0, -4, 21, fill="#4b237a")
        + at(0, 7, _face("#a8dd7c"))
        + path(hat, fill="#2d1250")
        + stroke("M-12 -29q12 3 25 0", _GOLD, 4)
    )


def _wand() -> str:
    tip = at(5, -7, star(19, fill=_GOLD, stroke="#8a5a00", stroke_width=2.5), turn=20)
    return stroke("M-15 22L3 -4", "#b0641a", 6) + tip


def _shell() -> str:
    scallops = "a14 14 0 0 1 6-24a16 16 0 0 1 23-16a17 17 0 0 1 26 0a16 16 0 0 1 23 16a14 14 0 0 1 6 24"
    ribs = stroke("M-9 26L-29 -9M-3 24L-10 -24M3 24L10 -24M9 26L29 -9", "#efa3b7", 3)
    return path(f"M-20 34L-42 6{scallops}L20 34z", fill="#ffdfe6", stroke="#d9708d", stroke_width=3) + ribs


def _island() -> str:
    leaves = (
        "M30-38q-14-16-32-4q18-2 32 4q-4-22 12-24q-8 10-12 24q16-14 30 2q-16-5-30-2q18 4 18 22q-6-14-18-22z"
    )
    return (
        tag("ellipse", cy=14, rx=56, ry=34, fill=_WHITE, opacity=0.6)
        + path(
            "M-50 20q4-42 50-42t50 42q-10 20-50 20t-50-20z", fill="#ffdd85", stroke="#d9a441", stroke_width=3
        )
        + stroke("M20 6q12-20 10-44", "#9a6232", 7)
        + path(leaves, fill="#2f9e55", stroke="#2f9e55", stroke_width=5)
    )
