"""What is told before "Who swims?", and whether a swim was a good one."""

from collections.abc import Sequence
from functools import lru_cache

from voicegame.game_api import Action, Line, line
from voicegame.games.mermaid import rules
from voicegame.games.mermaid.ai.estimate import Estimate
from voicegame.games.mermaid.board import Board
from voicegame.games.mermaid.rules import State
from voicegame.games.mermaid.story.deeds import good_news
from voicegame.games.mermaid.story.scene import Scene

# The best first.
_PROSPECTS = ("home", "bridge", "escape", "wand")
# In spins to spare. A swim that is this near the best is as good.
_AS_GOOD = 0.5

_estimate = lru_cache(maxsize=1)(Estimate)


def prospect(board: Board, state: State, move: Action) -> str | None:
    kinds = good_news(happenings := rules.apply(board, state, move)[1])
    is_chased = board.has_witch and state.mermaids[move["swim"]] == state.witch + 1
    kinds += ["escape"] * (is_chased and not _is_sent_back(happenings))
    return next((kind for kind in _PROSPECTS if kind in kinds), None)


def named(board: Board, state: State, offered: Sequence[Action]) -> Action:
    """The one with the best prospect, or else the last who can swim safely."""

    def rank(move: Action) -> tuple[bool, int, int]:
        kind = prospect(board, state, move)
        is_risky = _is_sent_back(rules.apply(board, state, move)[1])
        return is_risky, _PROSPECTS.index(kind) if kind else len(_PROSPECTS), state.mermaids[move["swim"]]

    return min(offered, key=rank)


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
        if not _is_sent_back(rules.apply(board, state, move)[1]):
            lines.append(
                line(f"stake.{prospect(board, state, move) or place}", who=scene.names[move["swim"]])
            )
    return lines


def is_good(board: Board, state: State, offered: Sequence[Action], mermaid: int) -> bool | None:
    """None where every swim is as good. It uses no solver, so that it never waits and never varies."""
    good = {state.mermaids[named(board, state, offered)["swim"]]}
    values = {
        state.mermaids[move["swim"]]: _estimate(board)(rules.apply(board, state, move)[0]) for move in offered
    }
    good |= {at for at, value in values.items() if value >= max(values.values()) - _AS_GOOD}
    return None if len(good) == len(offered) else state.mermaids[mermaid] in good


def _behind(scene: Scene, state: State, last: int) -> Line:
    at = state.mermaids[last]
    others = [mermaid for mermaid, there in enumerate(state.mermaids) if there == at and mermaid != last]
    key = "could.behind.too" if others else "could.behind"
    return line(key, who=scene.names[last], other=scene.who(others), place=scene.place(at))


def _is_sent_back(happenings: Sequence[object]) -> bool:
    return any(isinstance(happening, rules.SentBack) for happening in happenings)
