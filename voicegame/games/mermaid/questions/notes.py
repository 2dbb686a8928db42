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
    """How things stand afterwards, and after the witch's own step if that is due."""
    after, key = rules.apply(scene.board, state, {"wands": count})[0], "caption.button.wands"
    if state.spun == WITCH:
        after, key = rules.apply(scene.board, after, {"witch": True})[0], "caption.button.wands.step"
    caught = [mermaid for mermaid, at in enumerate(state.mermaids) if at != after.mermaids[mermaid]]
    key = "caption.button.wands.catch" if caught else key
    return line(key, wands=line("wands", count=count), space=str(after.witch), who=scene.who(caught))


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
