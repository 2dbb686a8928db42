"""Wands: offered when they matter, and understood at any time."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from voicegame.game_api import (
    MAIN,
    MOVES,
    NO,
    NUMBER_KEYS,
    YES,
    Action,
    Asker,
    Detour,
    IllegalAction,
    Line,
    Listing,
    Option,
    Question,
    Talk,
    line,
)
from voicegame.games.mermaid import rules
from voicegame.games.mermaid.board import WITCH, Board
from voicegame.games.mermaid.questions import swims
from voicegame.games.mermaid.rules import State
from voicegame.games.mermaid.story.scene import Scene

# A board with more wands can name more; every board understands these, if only to refuse them.
_ALWAYS_NAMED = 4

Act = Callable[..., None]


def needed(board: Board, state: State) -> int:
    """The number of wands that would spare the team a setback on this spin."""
    return min(range(rules.usable_wands(state) + 1), key=partial(_setback, board, state))


def offer(asker: Asker, scene: Scene, state: State, handover: Sequence[Line]) -> Talk[Action | None]:
    """Ask where wands would spare the team a setback. Gives what was decided, or None if they would not."""
    board, names = scene.board, scene.names
    count = needed(board, state)
    if not count:
        return None
    teller = asker.teller
    use, keep = {"wands": count}, swims.swimmer(scene, state, swims.moves(board, state)[0])
    if state.spun != WITCH:
        danger = line("could.bump", who=names[keep["swim"]])
    elif state.witch + 1 == board.island:
        danger = line("danger.island")
    else:
        danger = line("danger.caught", who=_who(names, state, state.witch + 1))
    said_as = teller.lexicon.said_as
    options = [
        teller.option(YES, phrases=(*said_as(YES), *_ways(asker, count), *said_as("use it")), action=use),
        teller.option(NO, phrases=(*said_as(NO), *said_as("keep it")), action=keep),
    ]
    teller.teach("mermaid.together")
    slots = {"count": count, "held": state.wands}
    lead = [danger, *_warnings(names, state, count), *handover]
    return use if (yield from asker.ask(Question("wand", options, slots, lead))) == YES else keep


def requests(asker: Asker, scene: Scene, state: State, act: Act) -> Iterator[Option]:
    def request(key: str, count: int, phrases: tuple[str, ...], menu: str | None) -> Option:
        def leave_question() -> None:
            raise Detour(partial(_use, asker, scene, state, count, act))

        return asker.teller.option(key, phrases=phrases, then=leave_question, menu=menu, moves=True)

    usable = rules.usable_wands(state)
    yield request("use a wand", 1, _ways(asker, 1), MAIN if usable else None)
    for count in range(2, min(max(_ALWAYS_NAMED, state.wands) + 1, len(NUMBER_KEYS))):
        yield request(f"use {count} wands", count, _ways(asker, count), MOVES if count <= usable else None)
    yield request("use all wands", max(state.wands, 1), asker.teller.lexicon.said_as("use all wands"), None)
    yield asker.teller.option("keep it", then=partial(asker.teller.say, "kept"))


def _use(asker: Asker, scene: Scene, state: State, count: int, act: Act) -> Talk[None]:
    teller, action = asker.teller, {"wands": count}
    try:
        rules.apply(scene.board, state, action)
    except IllegalAction as refusal:
        teller.say(f"refused.{refusal.reason}", wands=line("wands", count=state.wands))
        return
    warnings = _warnings(scene.names, state, count)
    teller.tell(warnings)
    if not warnings or (yield from asker.confirm("anyway", also="use it", action=action)):
        act(action, chosen=True)


def _ways(asker: Asker, count: int) -> tuple[str, ...]:
    said_as = asker.teller.lexicon.said_as
    if count == 1 or count >= len(NUMBER_KEYS):
        return said_as("use a wand" if count == 1 else "use all wands")
    return said_as("use wands", number=said_as(NUMBER_KEYS[count])[:1])


def _warnings(names: list[str], state: State, count: int) -> list[Line]:
    space = state.witch - count
    if space in state.mermaids:
        return [line("warning.mermaid", who=_who(names, state, space))]
    return [line("warning.wand")] if space in state.wands_on_board else []


def _who(names: list[str], state: State, space: int) -> Listing:
    return Listing([name for name, at in zip(names, state.mermaids, strict=True) if at == space])


def _setback(board: Board, state: State, count: int) -> tuple[bool, int]:
    """The least that this turn can cost after so many wands: the game, and then spaces swum again."""
    ready = rules.apply(board, state, {"wands": count})[0] if count else state
    costs = []
    for move in swims.moves(board, ready):
        after = rules.apply(board, ready, move)[0]
        lost = sum(max(was - now, 0) for was, now in zip(state.mermaids, after.mermaids, strict=True))
        # A mermaid who swims onto the witch loses her move as well.
        lost += swims.is_risky(board, ready, move)
        costs.append((after.witch == board.island, lost))
    return min(costs)
