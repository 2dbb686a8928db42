"""Whose own doing a deed was. Only that child is praised for it."""

from voicegame.game_api import Match
from voicegame.games.mermaid.board import Board
from voicegame.games.mermaid.questions import prompts, swims
from voicegame.games.mermaid.rules import State
from voicegame.games.mermaid.story.deeds import RESCUES, Deed


def doer(board: Board, match: Match[State], deed: Deed) -> str:
    """Nobody's, where there was no choice, she had help, or she took the move that had been named."""
    kind = "wands" if deed.kind in RESCUES else "swim"
    for before, move in match.history():
        if before.turns != deed.turn or kind not in move.action or move.counts.helped:
            continue
        # A wand that she asked for by herself answered no question, and so is not counted as a choice.
        if move.counts.unaided or (kind == "wands" and not move.counts.choices):
            return move.by
        if move.counts.with_best and kind == "swim":
            named = prompts.named(board, before, swims.moves(board, before))["swim"]
            return move.by if before.mermaids[named] != before.mermaids[move.action["swim"]] else ""
    return ""
