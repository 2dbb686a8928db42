"""What the close-up shows of Mermaid Island: who has moved, and the one thing that she is near."""

from voicegame.game_api import Action
from voicegame.games.mermaid import rules
from voicegame.games.mermaid.board import WITCH, Board
from voicegame.games.mermaid.rules import START, State
from voicegame.games.mermaid.settings import MERMAIDS
from voicegame.games.mermaid.view.figures import BRIDGE, ISLAND, SHELL, WAND

# In spaces.
_NEAR = 3


def scene(board: Board, state: State, latest: tuple[State, Action] | None, question: str) -> list[str]:
    """The island lies to the right. While a swimmer is chosen none is shown, as that would speak for her."""
    if winner := rules.winner(board, state):
        return [WITCH, ISLAND] if winner == WITCH else [*MERMAIDS, ISLAND]
    if question.partition(".")[0] in ("wand", "anyway"):
        return [WAND, WITCH]
    if question == "risk":
        return [WITCH]
    if state.spun is not None:
        return [WITCH if state.spun == WITCH else f"number {state.spun}"]
    match rules.apply(board, *latest)[1] if latest else ():
        case (rules.Swam(mermaid), *_) if question == "count":
            # The dots of a gap would be counted too.
            return [MERMAIDS[mermaid]]
        case (rules.Swam(mermaid), *results):
            return _swimmer(board, state, mermaid, results)
        case (rules.WitchMoved(), rules.SentBack(mermaids), *_):
            return [SHELL, *(MERMAIDS[mermaid] for mermaid in mermaids)]
        case (rules.WitchMoved(), *_):
            at_sea = [
                (at, key) for at, key in zip(state.mermaids, MERMAIDS, strict=True) if at < board.island
            ]
            return _with_nearest(WITCH, state.witch, [(board.island, ISLAND), *at_sea])
    return list(MERMAIDS)


def _swimmer(board: Board, state: State, mermaid: int, results: list[rules.Happening]) -> list[str]:
    her, at = MERMAIDS[mermaid], state.mermaids[mermaid]
    if at == START:
        return [SHELL, her]
    if any(isinstance(result, rules.FoundWand) for result in results):
        return [her, WAND]
    if any(isinstance(result, rules.Crossed) for result in results):
        return [BRIDGE, her]
    ahead = [
        *((space, BRIDGE) for space in board.bridges),
        *((space, WAND) for space in state.wands_on_board),
    ]
    witch = [(state.witch, WITCH)] if board.has_witch else []
    return _with_nearest(her, at, [*witch, (board.island, ISLAND), *(one for one in ahead if one[0] > at)])


def _with_nearest(mover: str, at: int, things: list[tuple[int, str]]) -> list[str]:
    """`things` have their spaces. Of two that are as near, the earlier matters more."""
    space, thing = min(things, key=lambda one: abs(one[0] - at))
    if abs(space - at) > _NEAR:
        return [mover]
    figures = [mover, *["gap"] * (abs(space - at) - 1), thing]
    return figures if space >= at else figures[::-1]
