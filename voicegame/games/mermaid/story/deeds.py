"""What each turn achieved. It is worked out from the log, so it survives resuming and undo."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from voicegame.game_api import Action, Match, Move
from voicegame.games.mermaid import rules
from voicegame.games.mermaid.board import WITCH, Board
from voicegame.games.mermaid.rules import State
from voicegame.games.mermaid.settings import MERMAIDS

# Each kind's worth for the ending, the best first.
WORTH = {"held": 7, "saved": 6, "bridge": 5, "escape": 4, "home": 3, "wand": 2, "passed": 1}
RESCUES = ("saved", "held")
_GOOD_NEWS = {rules.Home: "home", rules.Crossed: "bridge", rules.FoundWand: "wand"}


@dataclass(frozen=True)
class Deed:
    """One good thing that a turn did."""

    kind: str
    turn: int
    mermaids: tuple[int, ...]


def good_news(happenings: Sequence[object]) -> list[str]:
    return [_GOOD_NEWS[type(happening)] for happening in happenings if type(happening) in _GOOD_NEWS]


def is_risky(board: Board, state: State, action: Action) -> bool:
    return any(isinstance(happening, rules.SentBack) for happening in rules.apply(board, state, action)[1])


def deeds(board: Board, match: Match[State]) -> list[Deed]:
    """In the order of play, and the best of a turn first."""
    found: list[Deed] = []
    spun: State | None = None
    for before, move in match.history():
        if before.spun is None or "place" in move.action:
            spun = None
            continue
        spun = spun or before
        if move.action.keys() & {"swim", "witch"}:
            found += sorted(_of_turn(board, spun, before, move), key=lambda deed: -WORTH[deed.kind])
    return found


def last_swimmer(match: Match[State]) -> int | None:
    return next((move.action["swim"] for move in reversed(match.moves) if "swim" in move.action), None)


def latest_event(board: Board, match: Match[State]) -> tuple[str, str]:
    """What the last move gives a character to ask about, and that character's key. Both may be empty."""
    for before, move in list(match.history())[-1:]:
        happenings = rules.apply(board, before, move.action)[1]
        if sent_back := _sent_back(happenings):
            return "back", MERMAIDS[sent_back[0]]
        if news := good_news(happenings):
            return news[0], MERMAIDS[move.action["swim"]]
        if (mermaid := move.action.get("swim")) is not None:
            has_passed = before.mermaids[mermaid] < before.witch < match.state.mermaids[mermaid]
            return ("passed", MERMAIDS[mermaid]) if has_passed else ("", "")
    return ("pushed", WITCH) if any("wands" in move.action for move in match.moves[-2:]) else ("", "")


def _of_turn(board: Board, spun: State, before: State, move: Move) -> Iterator[Deed]:
    """`spun` is the position as the spinner stopped, and `before` the one after any wands."""
    after, happenings = rules.apply(board, before, move.action)
    turn = before.turns
    if before.wands < spun.wands:
        without, threatened = rules.apply(board, spun, move.action)
        if without.witch == board.island > after.witch:
            yield Deed("held", turn, ())
        elif saved := tuple(
            m
            for m in _sent_back(threatened)
            if spun.mermaids[m] <= before.mermaids[m] and after.mermaids[m] != rules.START
        ):
            yield Deed("saved", turn, saved)
    if before.spun == WITCH or _sent_back(happenings):
        return
    for happening in happenings:
        match happening:
            case rules.Swam(mermaid, start) if board.has_witch and start == before.witch + 1:
                yield Deed("escape", turn, (mermaid,))
            case rules.Swam(mermaid, start, end) if start < before.witch < end:
                yield Deed("passed", turn, (mermaid,))
            case rules.Crossed(mermaid):
                yield Deed("bridge", turn, (mermaid,))
            case rules.FoundWand(mermaid):
                yield Deed("wand", turn, (mermaid,))
            case rules.Home(mermaid):
                yield Deed("home", turn, (mermaid,))


def _sent_back(happenings: Sequence[object]) -> list[int]:
    return [mermaid for h in happenings if isinstance(h, rules.SentBack) for mermaid in h.mermaids]
