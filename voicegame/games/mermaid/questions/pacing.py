"""When a count or a character's question is due. It is worked out from the log, so it survives a resume."""

import math

from voicegame.game_api import Match, chat
from voicegame.games.mermaid.board import Board
from voicegame.games.mermaid.rules import State

COUNT = "count"
_MOST_BARE_SPINS = 4
# In turns: before the first question, between two, and between two where something has just happened.
_FIRST_CHAT, _CHAT_GAP, _EVENT_GAP = 3, 8, 6
# Between two counts: at least, and at most.
_COUNT_GAP, _LONGEST_COUNT_GAP = 2, 8


def is_chat_due(match: Match[State], child: str, *, has_event: bool) -> bool:
    """Before her spin."""
    if _longest_run(match, child) >= _MOST_BARE_SPINS:
        return True
    if any(prompt.at == len(match.moves) for prompt in match.prompts):
        return False
    gap = _FIRST_CHAT if not chat.asked(match) else _EVENT_GAP if has_event else _CHAT_GAP
    return _turns_since(match, chat.KIND) >= gap and _has_had_fewest(match, chat.KIND, child)


def is_count_due(match: Match[State], child: str) -> bool:
    """After her swim."""
    since = _turns_since(match, COUNT)
    if _longest_run(match, child) >= _MOST_BARE_SPINS - 1:
        return since >= _COUNT_GAP
    return since >= _LONGEST_COUNT_GAP and _has_had_fewest(match, COUNT, child)


def fewest_turns_left(board: Board, state: State) -> float:
    """A low guess: the mermaids take every bridge and spin high, or the witch is spun every other time."""
    longest = max(spin for spin in board.spins if isinstance(spin, int))
    ways = (
        board.island - at - sum(far - near for near, far in board.bridges.items() if near > at)
        for at in state.mermaids
    )
    swims = sum(math.ceil(way / longest) for way in ways)
    return min(1.5 * swims, 2 * (board.island - state.witch)) if board.has_witch else swims


def _longest_run(match: Match[State], child: str) -> int:
    """Of bare spins. Saying what a real spinner shows is not bare."""
    return 0 if match.table else max(_bare_spins(match, None), _bare_spins(match, child))


def _bare_spins(match: Match[State], child: str | None) -> int:
    """The spins since the latest choice or question: the team's, or one child's."""
    asked = max((prompt.at for prompt in match.prompts if child in (None, prompt.to)), default=0)
    count = 0
    for move in reversed(match.moves[asked:]):
        if move.chosen and child in (None, move.by):
            if "spin" not in move.action:
                break
            count += 1
    return count


def _turns_since(match: Match[State], kind: str) -> int:
    at = max((prompt.at for prompt in match.prompts if prompt.kind == kind), default=0)
    return match.turns - [*(before for before, _ in match.history()), match.state][at].turns


def _has_had_fewest(match: Match[State], kind: str, child: str) -> bool:
    asked = [prompt.to for prompt in match.prompts if prompt.kind == kind]
    return asked.count(child) <= min(map(asked.count, match.players))
