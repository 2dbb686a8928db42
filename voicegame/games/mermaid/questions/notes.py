"""What a move would do, in the few words that fit on a button of the page."""

from voicegame.game_api import Action, Line, line
from voicegame.games.mermaid import rules
from voicegame.games.mermaid.board import WITCH
from voicegame.games.mermaid.rules import State
from voicegame.games.mermaid.story import glance
from voicegame.games.mermaid.story.scene import Scene


def swim(scene: Scene, state: State, mermaid: int) -> Line:
    kind, at = glance.outcome(scene.board, state, mermaid)
    return line(f"caption.button.swims.{kind}", space=str(at))


def wands(scene: Scene, state: State, count: int) -> Line:
    space = state.witch - count
    # The witch's own step may be due, and catch somebody too.
    caught = next((at for at in (space, space + (state.spun == WITCH)) if at in state.mermaids), None)
    key = "caption.button.wands" if caught is None else "caption.button.wands.catch"
    return line(key, wands=line("wands", count=count), space=str(space), who=scene.on(state, caught or 0))


def no_wands(scene: Scene, state: State, move: Action | None) -> Line:
    """`move` is the one that follows at once, if any does."""
    after, happenings = rules.apply(scene.board, state, move) if move else (state, ())
    if rules.winner(scene.board, after) == WITCH:
        return line("caption.button.no wands.lose")
    for sent in happenings:
        if isinstance(sent, rules.SentBack):
            is_swim = move is not None and "swim" in move
            return line(
                f"caption.button.no wands.{'bump' if is_swim else 'caught'}", who=scene.who(sent.mermaids)
            )
    return line("caption.button.no wands", count=state.wands)
