"""The real movers and planks in words for her fingers. The shapes are those of `view/printout.py`.

A team's printed movers are alike, so one is known only by where it stands.
"""

from collections.abc import Iterable, Sequence

from voicegame.game_api import Line, Listing, Slot, is_computer, line
from voicegame.games.gator.rules import ACROSS, NUMBERS, SAFE, SIDES, START, Side, State, plank_of
from voicegame.games.gator.story import names
from voicegame.games.gator.teams import Teams

_SHAPES: dict[str, Side] = {"shape.round": "monkeys", "shape.triangle": "parrots"}
_PLANKS = {f"plank.{plank}": plank for plank in range(1, ACROSS)}
_DOTS = {"shape.one dot": 1, "shape.two dots": 2, "shape.three dots": 3}
_DOTS |= {f"number.{number}": number for number in NUMBERS.values()}
# Each has the line `touch.TOPIC`.
_OTHERS = (
    "shape.star",
    "shape.cross",
    "shape.square",
    "shape.dots",
    "shape.bank",
    "plank",
    "bridge",
    "start",
    "space",
)
_SIDE_OF: dict[str, Side] = {key: side for side in SIDES for key in (side, *names.MOVER_KEYS[side])}


def pieces(state: State, topics: Sequence[str] | None) -> dict[str, Slot]:
    """A team is left out where one of its movers is named, as in "Momo the monkey"."""
    named = SIDES if topics is None else [_SHAPES.get(topic, topic) for topic in topics]
    found: dict[str, Slot] = {}
    for side in SIDES:
        keys = names.MOVER_KEYS[side][: len(state.movers(side))]
        movers = {key: names.who(side, index) for index, key in enumerate(keys) if key in named}
        found |= movers or ({side: line("touch.team", side=names.side(side))} if side in named else {})
    return found


def feel(state: State, topics: Sequence[str]) -> list[Line]:
    for topic in sorted(topics, key=lambda topic: topic in (*SIDES, *_OTHERS)):
        if topic in _PLANKS:
            return [way_to(_PLANKS[topic])]
        if topic in _DOTS:
            planks = [names.plank_name(plank) for plank, number in NUMBERS.items() if number == _DOTS[topic]]
            return [line("touch.dotted", planks=Listing(planks), count=_DOTS[topic])]
        if topic in _OTHERS:
            return [line(f"touch.{topic}")]
        if topic in (*SIDES, *_SHAPES):
            return [line(f"touch.{_SHAPES.get(topic, topic)}")]
        if side := _SIDE_OF.get(topic):
            who = names.who(side, names.MOVER_KEYS[side].index(topic))
            if not (at := _positions(state, topic)):
                return [line("refused.at.away", who=who)]
            key = "touch.among" if state.movers(side).count(at[0]) > 1 else "touch.alone"
            return [
                line(f"touch.{side}"),
                line(key, who=who, mover=names.mover(side), spot=_spot(side, at[0])),
            ]
    return [line(f"touch.{side}") for side in SIDES]


def feel_to_find(piece: str) -> list[Line]:
    side = _SIDE_OF[piece]
    return [line(f"touch.{side}"), *([] if piece == side else [line("touch.loose", mover=names.mover(side))])]


def belongs(state: State, piece: str) -> list[Line]:
    side, at = _SIDE_OF[piece], _positions(state, piece)
    if piece != side:
        return [line("touch.belongs", who=pieces(state, [piece])[piece], spot=_spot(side, at[0]))]
    groups = [
        line("touch.group", movers=_counted(side, at.count(position)), spot=_spot(side, position))
        for position in dict.fromkeys(at)
    ]
    return [line("touch.belong", groups=Listing(groups))]


def spots(state: State, piece: str) -> list[list[Line]]:
    side, at = _SIDE_OF[piece], _positions(state, piece)
    key, found = "touch.need" if piece == side else "touch.put", []
    for position in dict.fromkeys(at):
        who = _counted(side, at.count(position)) if piece == side else pieces(state, [piece])[piece]
        found.append([line(key, who=who, spot=_spot(side, position)), way_to(plank_of(side, position))])
    return found


def own_pieces(teams: Teams, speaker: str | None) -> list[Line]:
    """Where it is not known who asks, each side is told."""
    sides = {side: team for side, team in zip(SIDES, teams, strict=True) if not is_computer(team[0])}
    hers = [side for side, team in sides.items() if speaker in team or len(sides) == 1]
    if hers:
        return [line("touch.yours", side=names.side(hers[0])), line(f"touch.{hers[0]}")]
    return [
        told
        for side, team in sides.items()
        for told in (
            line("touch.theirs", side=names.side(side), players=Listing(team)),
            line(f"touch.{side}"),
        )
    ]


def may_be_flipped(state: State, named: Iterable[str]) -> bool:
    return not state.left and any(at in NUMBERS for piece in named for at in _positions(state, piece))


def way_to(plank: int) -> Line:
    """`plank` may be a bank."""
    if plank == SAFE:
        return line("touch.way.safe")
    bank = line(f"touch.bank.{names.starter(plank)}")
    return line("touch.way", bank=bank, count=NUMBERS.get(plank, 0))


def _positions(state: State, piece: str) -> list[int]:
    """Those of a team, or that of a mover, who has none at a level that leaves it out."""
    side = _SIDE_OF[piece]
    keys = names.MOVER_KEYS[side]
    return sorted(at for key, at in zip(keys, state.movers(side), strict=False) if piece in (side, key))


def _spot(side: Side, position: int) -> Line:
    key = {START: f"touch.start of {side}", ACROSS: "touch.across"}.get(position, "touch.on")
    return line(key, plank=names.spot(side, position), fruit=line(f"fruit.{side}"))


def _counted(side: Side, count: int) -> Line:
    return line("touch.counted", count=count, mover=names.mover(side), side=names.side(side))
