"""The real pieces and spaces in words for her fingers. The shapes are those of `view/printout.py`."""

from collections.abc import Sequence

from voicegame.game_api import Line, Listing, Slot, line
from voicegame.games.mermaid.board import WITCH, Board
from voicegame.games.mermaid.rules import START, State
from voicegame.games.mermaid.settings import MERMAIDS
from voicegame.games.mermaid.story.scene import Scene

_WAND, _CIRCLE, _NUMBER = "wand", "circle", "number."
# The pieces that a topic names, where it is not the piece's own.
_NAMED = {
    "mermaid": MERMAIDS,
    "shape.circle": MERMAIDS[:1],
    "shape.one dot": MERMAIDS[:1],
    "shape.heart": MERMAIDS[1:2],
    "shape.two dots": MERMAIDS[1:2],
    "shape.diamond": MERMAIDS[2:],
    "shape.three dots": MERMAIDS[2:],
    "shape.hat": (WITCH,),
    "shape.star": (_WAND,),
}
# Further stars or arches are too many to count on the way.
_MOST_COUNTED = 4


def pieces(scene: Scene, topics: Sequence[str] | None) -> dict[str, Slot]:
    names: dict[str, Slot] = dict(zip(MERMAIDS, scene.names, strict=True))
    names |= {WITCH: line("called.witch")} if scene.board.has_witch else {}
    names |= {_WAND: line("touch.wands")} if scene.board.wands else {}
    named = names if topics is None else {piece for topic in topics for piece in _NAMED.get(topic, [topic])}
    return {piece: name for piece, name in names.items() if piece in named}


def feel(scene: Scene, topics: Sequence[str]) -> list[Line]:
    """Of "is Coco the heart?", the name is answered."""
    spaces = [int(topic.removeprefix(_NUMBER)) for topic in topics if topic.startswith(_NUMBER)]
    if spaces:
        return [way_to(scene.board, spaces[0]) if spaces[0] <= scene.board.island else line("touch.no space")]
    known = [topic for topic in topics if f"touch.{topic}" in scene.teller.lexicon.lines]
    by_name = [topic for topic in known if topic in pieces(scene, None)]
    everything = ["mermaid", *[WITCH] * scene.board.has_witch]
    return [line(f"touch.{topic}") for topic in by_name or known[:1] or everything]


def belongs(scene: Scene, state: State, piece: str) -> list[Line]:
    if piece != _WAND:
        return [
            line("touch.belongs", who=pieces(scene, None)[piece], spot=_spot(scene, _space(state, piece)))
        ]
    lying = Listing([str(space) for space in state.wands_on_board])
    return [line("touch.lying", count=len(lying.items), spaces=lying), line("touch.held", count=state.wands)]


def spots(scene: Scene, state: State, piece: str) -> list[list[Line]]:
    def put(key: str, who: Slot, space: int) -> list[Line]:
        return [line(key, who=who, spot=_spot(scene, space)), way_to(scene.board, space)]

    if piece != _WAND:
        return [put("touch.put", pieces(scene, None)[piece], _space(state, piece))]
    found = [put("touch.need", line("wands", count=1), space) for space in state.wands_on_board]
    spare = len(scene.board.wands) - len(state.wands_on_board) - state.wands
    if state.wands:
        found.append([line("touch.keep", count=state.wands)])
    if found and spare > 0:
        found.append([line("touch.spare", count=spare)])
    return found


def outline(board: Board, space: int) -> str:
    """The first of these that is true of the space."""
    kinds = {
        "square": space == START,
        "cloud": space == board.island,
        "arch": space in board.bridges,
        "triangle": space == board.witch,
        "star": space in board.wands,
    }
    return next((shape for shape, is_true in kinds.items() if is_true), _CIRCLE)


def way_to(board: Board, space: int) -> Line:
    """Along the line from Start to the last space with a shape of its own, and on from there by counting."""
    shapes = [outline(board, at) for at in range(board.island + 1)]
    if space in (START, board.island):
        return line(f"touch.way.{shapes[space]}")
    mark = max(
        at
        for at in range(space + 1)
        if shapes[at] != _CIRCLE and shapes[: at + 1].count(shapes[at]) <= _MOST_COUNTED
    )
    shape, count = line(f"outline.{shapes[space]}"), space - mark
    if mark == START:
        return line("touch.way.from start", count=count, shape=shape)
    rank = shapes[: mark + 1].count(shapes[mark]) if shapes.count(shapes[mark]) > 1 else 0
    landmark = line(f"touch.mark.{rank}", shape=line(f"outline.{shapes[mark]}"))
    return line("touch.way", mark=landmark, count=count, shape=shape)


def _space(state: State, piece: str) -> int:
    return state.witch if piece == WITCH else state.mermaids[MERMAIDS.index(piece)]


def _spot(scene: Scene, space: int) -> Line:
    key = {START: "touch.on start", scene.board.island: "touch.on island"}.get(space, "touch.on")
    return line(key, space=str(space), place=scene.place(space))
