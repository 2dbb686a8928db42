"""What is told before "Who swims?", and whether a swim was a good one."""

from collections.abc import Sequence
from functools import lru_cache, partial

from voicegame.game_api import Action, Line, line
from voicegame.games.mermaid import rules
from voicegame.games.mermaid.ai.estimate import Estimate
from voicegame.games.mermaid.board import Board
from voicegame.games.mermaid.rules import State
from voicegame.games.mermaid.story.deeds import good_news, is_risky
from voicegame.games.mermaid.story.scene import Scene

# The best first.
_PROSPECTS = ("home", "bridge", "escape", "wand")
# In spins to spare: a swim this near the best may be named, and one this near is no mistake.
_AS_GOOD, _NO_MISTAKE = 0.3, 1.0

_estimate = lru_cache(maxsize=1)(Estimate)


def prospect(board: Board, state: State, move: Action) -> str | None:
    kinds = good_news(rules.apply(board, state, move)[1])
    is_chased = board.has_witch and state.mermaids[move["swim"]] == state.witch + 1
    kinds += ["escape"] * (is_chased and not is_risky(board, state, move))
    return next((kind for kind in _PROSPECTS if kind in kinds), None)


def named(board: Board, state: State, offered: Sequence[Action]) -> Action:
    """Of the safe swims that are about the best, the one with the plainest reason."""
    safe = [move for move in offered if not is_risky(board, state, move)] or offered
    return min(_near_best(board, state, safe, _AS_GOOD), key=partial(_rank, board, state))


def best(scene: Scene, state: State, offered: Sequence[Action], *, has_warning: bool) -> list[Line]:
    """The best comes last, so that "her" and "okay" mean it. Before it comes only a mermaid in danger."""
    board, top = scene.board, named(scene.board, state, offered)
    if not prospect(board, state, top):
        return [] if has_warning else [_behind(scene, state, top["swim"])]
    chased = [move for move in offered if move != top and prospect(board, state, move) == "escape"]
    return [
        line(
            f"could.{prospect(board, state, move)}",
            who=scene.names[move["swim"]],
            place=scene.place(rules.apply(board, state, move)[0].mermaids[move["swim"]]),
        )
        for move in (*chased, top)
    ]


def stakes(scene: Scene, state: State, offered: Sequence[Action]) -> list[Line]:
    """A clause for each in the order of the options, so that none is favoured. A bump has its own warning."""
    board, spaces = scene.board, [state.mermaids[move["swim"]] for move in offered]
    lines = []
    for move, at in zip(offered, spaces, strict=True):
        place = "last" if at == min(spaces) else "front" if at == max(spaces) else "middle"
        if not is_risky(board, state, move):
            lines.append(
                line(f"stake.{prospect(board, state, move) or place}", who=scene.names[move["swim"]])
            )
    return lines


def is_good(board: Board, state: State, offered: Sequence[Action], mermaid: int) -> bool | None:
    """None where every swim is as good. It uses no solver, so that it never waits and never varies."""
    plainest = min(offered, key=partial(_rank, board, state))
    moves = [*_near_best(board, state, offered, _NO_MISTAKE), named(board, state, offered)]
    good = {
        state.mermaids[move["swim"]] for move in moves + [plainest] * bool(prospect(board, state, plainest))
    }
    return None if len(good) == len(offered) else state.mermaids[mermaid] in good


def _near_best(board: Board, state: State, moves: Sequence[Action], margin: float) -> list[Action]:
    values = [_estimate(board)(rules.apply(board, state, move)[0]) for move in moves]
    return [move for move, value in zip(moves, values, strict=True) if value >= max(values) - margin]


def _rank(board: Board, state: State, move: Action) -> tuple[int, int]:
    """By its prospect, and then from the back."""
    kind = prospect(board, state, move)
    return _PROSPECTS.index(kind) if kind else len(_PROSPECTS), state.mermaids[move["swim"]]


def _behind(scene: Scene, state: State, last: int) -> Line:
    if (at := state.mermaids[last]) > min(state.mermaids):
        return line("could.onward", who=scene.names[last])
    others = [mermaid for mermaid, there in enumerate(state.mermaids) if there == at and mermaid != last]
    key = "could.behind.too" if others else "could.behind"
    return line(key, who=scene.names[last], other=scene.who(others), place=scene.place(at))
