"""A child's record: one line of JSON for each finished game."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import date
from pathlib import Path
from typing import Any

from voicegame.engine.counts import Counts, GameResult
from voicegame.runtime.atomic import write_atomically
from voicegame.runtime.locked import retry_if_locked


@dataclass(frozen=True)
class FinishedGame:
    # As YYYY-MM-DD.
    day: str
    game: str
    result: GameResult
    # The match's id. Format 2 has none.
    match: str = ""
    # Her log of play has it too, move by move.
    is_logged: bool = False


def result_json(result: GameResult) -> dict[str, Any]:
    return {"won": result.won, **asdict(result.counts), "treasure": result.treasure}


def parse_result(fields: dict[str, Any]) -> GameResult:
    won = fields["won"] if isinstance(fields["won"], bool) else None
    return GameResult(won, Counts.from_json(fields), str(fields.get("treasure", "")))


def read_record(path: Path) -> list[FinishedGame]:
    """A damaged line costs only itself. Raises OSError."""
    return [game for line in _lines(path) if (game := _parse(line))]


def put_result(path: Path, match: str, game: str, result: GameResult | None) -> None:
    """In place of this match's earlier one. Every other line stays as it is. Raises OSError."""
    before = _lines(path)
    lines = [line for line in before if not ((old := _parse(line)) and old.match == match)]
    if result:
        fields = {"day": date.today().isoformat(), "game": game, **result_json(result), "match": match}
        lines.append(json.dumps(fields | {"logged": True}).encode())
    if lines != before:
        write_atomically(path, b"".join(line + b"\n" for line in lines))


def _lines(path: Path) -> list[bytes]:
    try:
        return retry_if_locked(path.read_bytes).splitlines()
    except (FileNotFoundError, NotADirectoryError):
        return []


def _parse(line: bytes) -> FinishedGame | None:
    with suppress(ValueError, LookupError, TypeError):
        fields = json.loads(line)
        day = date.fromisoformat(fields["day"]).isoformat()
        match, is_logged = str(fields.get("match", "")), bool(fields.get("logged"))
        return FinishedGame(day, str(fields["game"]), parse_result(fields), match, is_logged)
    return None
