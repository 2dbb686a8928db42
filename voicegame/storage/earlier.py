"""Games from before there was a log of play, as entries of one."""

from voicegame.engine.counts import GameResult
from voicegame.engine.match import SavedGame
from voicegame.engine.play_entry import PlayEntry, counts_by_position, outcome_of
from voicegame.storage.records import FinishedGame


def entry_of_save(saved: SavedGame, name: str, result: GameResult | None) -> PlayEntry:
    """Her moves keep their positions, because the game can go on and she can take them back."""
    counts = counts_by_position(saved.moves, saved.prompts, name)
    if name in saved.earlier_counts:
        counts["move", 0] = saved.earlier_counts[name]
    outcome = outcome_of(result.won) if result else None
    return PlayEntry(
        saved.id, saved.game, len(saved.moves), counts=counts, is_over=bool(result), outcome=outcome
    )


def entry_of_result(finished: FinishedGame, number: int) -> PlayEntry:
    """`number` tells apart those of format 2, which have no id."""
    result = finished.result
    return PlayEntry(
        finished.match or f"finished {number}",
        finished.game,
        moves=0,
        counts={("move", 0): result.counts},
        is_over=True,
        outcome=outcome_of(result.won),
    )
