"""A saved game as JSON."""

from collections.abc import Mapping
from typing import Any

from voicegame.engine.counts import Counts, GameResult
from voicegame.engine.match import Move, Prompt, SavedGame
from voicegame.storage.records import parse_result, result_json

Results = Mapping[str, GameResult | None]
# In Unix seconds: a few days on from 1970, and 3000. Between them every system can give the day.
_EARLIEST, _LATEST = 1e6, 32e9


def save_json(
    saved: SavedGame, results: Results, *, is_logged: bool = True, played_at: float | None = None
) -> dict[str, Any]:
    """`results` are those that the children's records may not have yet."""
    fields = {"game": saved.game, "id": saved.id, "seed": saved.seed, "setup": saved.setup}
    fields |= {"played_at": played_at} if played_at else {}
    story = {"quest": saved.quest, "seated_at": saved.seated_at} | ({"logged": True} if is_logged else {})
    moves = [
        {"action": move.action, "chosen": move.chosen}
        | ({"by": move.by, **move.counts.to_json()} if move.by else {})
        for move in saved.moves
    ]
    prompts = [
        {"kind": p.kind, "about": p.about, "to": p.to, "at": p.at, "answer": p.answer, **p.counts.to_json()}
        for p in saved.prompts
    ]
    counts = {name: counts.to_json() for name, counts in saved.earlier_counts.items()}
    due = {"results": {name: of and result_json(of) for name, of in results.items()}} if results else {}
    return fields | story | {"moves": moves, "prompts": prompts, "kept": saved.kept, "counts": counts} | due


def parse_played_at(fields: dict[str, Any]) -> float | None:
    """None for an earlier release's save, or for what is no time."""
    at = fields.get("played_at")
    return at if isinstance(at, int | float) and _EARLIEST < at < _LATEST else None


def parse_save(fields: dict[str, Any], id_: str) -> tuple[SavedGame, Results]:
    """Raises ValueError, LookupError or TypeError. The moves are not checked against the rules."""
    moves = tuple(
        Move(move["action"], move["chosen"], str(move.get("by", "")), Counts.from_json(move))
        for move in map(dict, fields["moves"])
    )
    typed = (
        type(fields["seed"]) is int and isinstance(fields["kept"], dict) and isinstance(fields["moves"], list)
    )
    if not (typed and all(type(move.chosen) is bool for move in moves)):
        raise ValueError("not a saved game")
    story = str(fields.get("quest", "")), int(fields.get("seated_at", 0))
    counts = {name: Counts.from_json(dict(of)) for name, of in dict(fields.get("counts", {})).items()}
    prompts = tuple(
        Prompt(
            str(p["kind"]), str(p["about"]), str(p["to"]), int(p["at"]), str(p["answer"]), Counts.from_json(p)
        )
        for p in map(dict, fields.get("prompts", []))
    )
    saved = SavedGame(
        fields["game"], fields["seed"], fields["setup"], moves, fields["kept"], id_, *story, counts, prompts
    )
    due = dict(fields.get("results", {}))
    return saved, {name: None if of is None else parse_result(dict(of)) for name, of in due.items()}
