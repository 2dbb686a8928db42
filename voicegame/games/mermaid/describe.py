"""Describing the board: in short, in full, and as a sound for each space."""

from collections.abc import Sequence

from voicegame.dialogue.question import Line, Listing, line
from voicegame.dialogue.renderer import Renderer
from voicegame.games.mermaid.board import Board
from voicegame.games.mermaid.narration import sound_at
from voicegame.games.mermaid.rules import START, State

# The distance to the witch is told up to this many spaces.
_CLOSE = 3
# With at most this share of the way left, the team is nearly there.
_NEARLY_THERE = 0.2


def where(board: Board, state: State, names: Sequence[str]) -> list[Line]:
    last = min(state.mermaids)
    home = [name for name, at in zip(names, state.mermaids, strict=True) if at == board.island]
    if len(home) == len(names):
        return [line("where.home", who=Listing(home), count=len(home))]
    behind = [name for name, at in zip(names, state.mermaids, strict=True) if at == last]
    key = "where.last" if len(behind) + len(home) < len(names) else "where.together"
    return [
        *([line("where.home", who=Listing(home), count=len(home))] if home else []),
        line(key, who=Listing(behind), count=len(behind), spaces=_spaces(board.island - last)),
        line("where.witch", count=board.island - state.witch, wands=line("wands", count=state.wands)),
    ]


def describe(board: Board, state: State, names: Sequence[str], table: bool) -> list[Line]:
    return [
        island(board),
        *(told for index in range(len(names)) for told in mermaid(board, state, names, index, table)),
        witch(board, state),
        line("held", count=state.wands),
        *lying_wands(state, table),
        *([bridges(board, state)] if board.bridges else []),
    ]


def progress(board: Board, state: State) -> Line:
    """By the spaces that all three have still to swim, as a share of the whole way."""
    left = 1 - sum(state.mermaids) / (board.island * len(state.mermaids))
    return line("far.near" if left <= _NEARLY_THERE else "far.half" if left < 0.5 else "far.long")


def nearest_to_witch(state: State, names: Sequence[str], board: Board) -> list[Line]:
    ahead = [
        (at, name) for name, at in zip(names, state.mermaids, strict=True) if state.witch < at < board.island
    ]
    return [line("at.behind", who=name, spaces=_spaces(at - state.witch)) for at, name in sorted(ahead)[:1]]


def island(board: Board) -> Line:
    return line("track", space=str(board.island))


def bridges(board: Board, state: State) -> Line:
    ahead = [
        line("bridge", near=str(near), far=str(far))
        for near, far in board.bridges.items()
        if near > min(state.mermaids)
    ]
    return line("bridges", count=len(ahead), bridges=Listing(ahead))


def mermaid(board: Board, state: State, names: Sequence[str], index: int, table: bool) -> list[Line]:
    who, at = names[index], state.mermaids[index]
    if at == board.island:
        return [line("at.home", who=who)]
    if at == START:
        return [line("at.start", who=who)]
    lines = [line("at.sea", who=who, space=str(at), left=board.island - at)]
    if 0 < at - state.witch <= _CLOSE and not table:
        lines.append(line("at.chased", spaces=_spaces(at - state.witch)))
    return lines


def witch(board: Board, state: State) -> Line:
    return line("at.witch", space=str(state.witch), count=board.island - state.witch)


def lying_wands(state: State, table: bool) -> list[Line]:
    """A real table needs them all. By ear, those behind the last mermaid are of no use."""
    spaces = [str(at) for at in state.wands_on_board if table or at > min(state.mermaids)]
    return [line("lying", count=len(spaces), spaces=Listing(spaces))] if spaces else []


def sound_map(renderer: Renderer, board: Board, state: State) -> None:
    renderer.say("map")
    renderer.teach("mermaid.map")
    for space in range(board.island + 1):
        marks = ["mermaid"] * state.mermaids.count(space)
        there = {
            "witch": space == state.witch,
            "wand-found": space in state.wands_on_board,
            "bridge": space in board.bridges,
            "home": space == board.island,
        }
        for name in [*marks, *(name for name, found in there.items() if found)] or ["step"]:
            sound_at(renderer, board, name, space)


def _spaces(count: int) -> Line:
    return line("spaces", count=count)
