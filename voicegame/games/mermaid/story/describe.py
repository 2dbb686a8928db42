"""Describing the board: as a small story in places, in numbers, and as a sound for each space."""

from voicegame.game_api import Line, Listing, Slot, line
from voicegame.games.mermaid.board import Board
from voicegame.games.mermaid.rules import START, State
from voicegame.games.mermaid.settings import MERMAIDS
from voicegame.games.mermaid.story.scene import Scene

# The distance to the witch is told up to this many spaces.
_CLOSE = 3
# With at most this share of the way left, it is nearly done.
_NEARLY_THERE = 0.2


def where(scene: Scene, state: State) -> list[Line]:
    """From the front to the back, and then the witch. Those of whom the same is true are told together."""
    board = scene.board
    groups: dict[tuple[str, str], list[int]] = {}
    for index, at in sorted(enumerate(state.mermaids), key=lambda pair: -pair[1]):
        way = "start" if at == START else "home" if at == board.island else _stage(at, board.island)
        groups.setdefault((scene.place(at), way), []).append(index)
    swimming = [group for group in groups if group[1] != "home"]
    lines = []
    for (name, way), mermaids in groups.items():
        is_last = swimming[1:] and (name, way) == swimming[-1]
        key = "where.home" if way == "home" else "where.last" if is_last else "where.together"
        who = scene.who(sorted(mermaids))
        lines.append(line(key, who=who, count=len(mermaids), place=name, way=line(f"way.{way}")))
    if min(state.mermaids) < board.island and board.has_witch:
        lines.append(_witch_in_words(scene, state))
    if state.wands and state.witch < board.island > min(state.mermaids):
        lines.append(line("held", count=state.wands))
    return lines


def distances(scene: Scene, state: State) -> list[Line]:
    """The spaces that each has still to go."""
    island = scene.board.island
    return [
        *(
            line(
                "at.home" if at == island else "at.left",
                who=scene.on(state, at),
                count=state.mermaids.count(at),
                spaces=_spaces(island - at),
            )
            for at in sorted(set(state.mermaids), reverse=True)
        ),
        *[line("at.witch left", count=island - state.witch)] * scene.board.has_witch,
    ]


def describe(scene: Scene, state: State) -> list[Line]:
    return [
        island(scene.board),
        *everyone(scene, state),
        *[witch(scene, state), line("held", count=state.wands)] * scene.board.has_witch,
        *lying_wands(scene, state),
        *([bridges(scene.board, state)] if scene.board.bridges else []),
    ]


def spaces_taken(scene: Scene, state: State) -> list[Line]:
    """Each piece's space by its number, and no more."""
    ends = {START: "stands.start", scene.board.island: "at.home"}
    return [
        *(
            line(
                ends.get(at, "stands"), who=scene.on(state, at), count=state.mermaids.count(at), space=str(at)
            )
            for at in dict.fromkeys(state.mermaids)
        ),
        *[
            line("stands", who=line("thing.witch"), count=1, space=str(state.witch)),
            line("held", count=state.wands),
        ]
        * scene.board.has_witch,
        *lying_wands(scene, state),
    ]


def returned(scene: Scene, was: State, state: State) -> list[Line]:
    """The pieces that "go back" has put back."""
    moved = zip(scene.names, was.mermaids, state.mermaids, strict=True)
    pieces: list[tuple[Slot, int]] = [(name, at) for name, there, at in moved if there != at]
    pieces += [(line("thing.witch"), state.witch)] * (was.witch != state.witch)
    return [
        line("returned" if at != START else "returned.start", who=who, space=str(at)) for who, at in pieces
    ]


def returned_wands(was: State, state: State) -> list[Line]:
    """Where "go back" has changed them. Only a correction can have put one on the board."""
    lay, lie = set(was.wands_on_board), set(state.wands_on_board)
    return [
        *(line("returned", who=line("thing.wand"), space=str(at)) for at in sorted(lie - lay)),
        *(line("returned.no wand", space=str(at)) for at in sorted(lay - lie)),
        *[line("held", count=state.wands)] * (was.wands != state.wands),
    ]


def route(scene: Scene) -> Line:
    return line("route", places=Listing([place.name for place in scene.sea.places], "then"))


def place(scene: Scene, kind: str) -> Line:
    for found in scene.sea.places:
        if found.kind == kind:
            first, last = found.spaces[0], found.spaces[-1]
            return line("at.place", place=found.name, first=str(first), last=str(last))
    return line("at.elsewhere", place=line(f"place.{kind}"))


def progress(board: Board, state: State) -> Line:
    """By the spaces that all three have swum, as a share of the whole way."""
    return line(f"far.{_stage(sum(state.mermaids), board.island * len(state.mermaids))}")


def nearest_to_witch(scene: Scene, state: State) -> list[Line]:
    chased = _chased(scene.board, state)
    if not (chased and scene.board.has_witch):
        return []
    return [line("at.behind", who=scene.who(chased), spaces=_spaces(state.mermaids[chased[0]] - state.witch))]


def island(board: Board) -> Line:
    return line("track", space=str(board.island))


def bridges(board: Board, state: State) -> Line:
    ahead = [
        line("bridge", near=str(near), far=str(far))
        for near, far in board.bridges.items()
        if near > min(state.mermaids)
    ]
    return line("bridges", count=len(ahead), bridges=Listing(ahead))


def everyone(scene: Scene, state: State) -> list[Line]:
    return [told for index in range(len(scene.names)) for told in mermaid(scene, state, index)]


def mermaid(scene: Scene, state: State, index: int) -> list[Line]:
    who, at, board = scene.names[index], state.mermaids[index], scene.board
    if at == board.island:
        return [line("at.home", who=who, count=1)]
    if at == START:
        return [line("at.start", who=who, place=scene.place(at))]
    lines = [line("at.sea", who=who, space=str(at), place=scene.place(at), left=board.island - at)]
    if 0 < at - state.witch <= _CLOSE and board.has_witch and not scene.teller.table:
        lines.append(line("at.chased", spaces=_spaces(at - state.witch)))
    return lines


def witch(scene: Scene, state: State) -> Line:
    if not scene.board.has_witch:
        return line("no witch")
    left = scene.board.island - state.witch
    return line("at.witch", space=str(state.witch), place=scene.place(state.witch), count=left)


def lying_wands(scene: Scene, state: State) -> list[Line]:
    """A real table needs them all. By ear, those behind the last mermaid are of no use."""
    spaces = [str(at) for at in state.wands_on_board if scene.teller.table or at > min(state.mermaids)]
    return [line("lying", count=len(spaces), spaces=Listing(spaces))] if spaces else []


def sound_map(scene: Scene, state: State) -> None:
    teller, board = scene.teller, scene.board
    teller.say("map")
    teller.teach("mermaid.map" if board.has_witch else "mermaid.short map")
    for space in range(board.island + 1):
        marks = [key for key, at in zip(MERMAIDS, state.mermaids, strict=True) if at == space]
        there = {
            "witch": board.has_witch and space == state.witch,
            "wand-found": space in state.wands_on_board,
            "bridge": space in board.bridges,
            "home": space == board.island,
        }
        for name in [*marks, *(name for name, found in there.items() if found)] or ["step"]:
            scene.sound_at(name, space)


def _witch_in_words(scene: Scene, state: State) -> Line:
    board, chased = scene.board, _chased(scene.board, state)
    swimming = [at for at in state.mermaids if at < board.island]
    if chased and state.mermaids[chased[0]] - state.witch < _CLOSE:
        way = line("way.chasing", who=scene.who(chased))
    elif board.island - state.witch <= _CLOSE:
        way = line("way.witch near")
    else:
        way = line(
            "way.ahead" if not chased else "way.behind" if min(swimming) > state.witch else "way.between"
        )
    return line("where.witch", count=board.island - state.witch, place=scene.place(state.witch), way=way)


def _chased(board: Board, state: State) -> list[int]:
    """The mermaids whom the witch would reach first."""
    nearest = min((at for at in state.mermaids if state.witch < at < board.island), default=None)
    return [index for index, at in enumerate(state.mermaids) if at == nearest]


def _stage(done: int, whole: int) -> str:
    if done >= (1 - _NEARLY_THERE) * whole:
        return "near"
    return "half" if 2 * done > whole else "middle" if 2 * done == whole else "long"


def _spaces(count: int) -> Line:
    return line("spaces", count=count)
