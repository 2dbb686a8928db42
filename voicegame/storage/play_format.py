"""A line of the log of play as JSON."""

import math
from dataclasses import dataclass
from typing import Any, get_args

from voicegame.engine.counts import Counts
from voicegame.engine.play_entry import Outcome, OwnMoment, PlayEntry, Position


@dataclass(frozen=True)
class Try:
    """One try of a word that she is practising."""

    word: str


LogLine = PlayEntry | Try
_OUTCOMES = get_args(Outcome)


def line_json(line: LogLine) -> dict[str, Any]:
    if isinstance(line, Try):
        return {"try": line.word}
    optional = {
        "sitting": line.sitting,
        "step": line.step,
        "input": line.input,
        "stepping": line.stepping,
        "seconds": round(line.seconds, 2),
        "counts": [{"of": of, "at": at, **counts.to_json()} for (of, at), counts in line.counts.items()],
        "moments": [vars(moment) for moment in line.moments],
        "over": line.is_over,
        "outcome": line.outcome,
    }
    lengths = {"taken_up_at": line.taken_up_at, "back_to": line.back_to}
    return (
        {"match": line.match, "game": line.game, "moves": line.moves}
        | {name: length for name, length in lengths.items() if length is not None}
        | {name: value for name, value in optional.items() if value}
    )


def parse_line(fields: Any) -> LogLine:
    """Raises ValueError, LookupError, TypeError or OverflowError."""
    if "try" in (fields := dict(fields)):
        return Try(str(fields["try"]))
    seconds, outcome = float(fields.get("seconds", 0)), fields.get("outcome")
    if not 0 <= seconds < 24 * 3600 or outcome not in (None, *_OUTCOMES):
        raise ValueError("not an entry")
    return PlayEntry(
        match=str(fields["match"]),
        game=str(fields["game"]),
        moves=int(fields["moves"]),
        sitting=str(fields.get("sitting", "")),
        step=str(fields.get("step", "")),
        input=str(fields.get("input", "")),
        stepping=str(fields.get("stepping", "")),
        seconds=seconds,
        taken_up_at=int(fields["taken_up_at"]) if "taken_up_at" in fields else None,
        back_to=int(fields["back_to"]) if "back_to" in fields else None,
        counts={_position(of): Counts.from_json(of) for of in fields.get("counts", ())},
        moments=tuple(map(_moment, fields.get("moments", ()))),
        is_over=bool(fields.get("over")),
        outcome=outcome,
    )


def _position(fields: dict[str, Any]) -> Position:
    return "move" if fields["of"] == "move" else "prompt", int(fields["at"])


def _moment(fields: dict[str, Any]) -> OwnMoment:
    if not math.isfinite(worth := float(fields["worth"])):
        raise ValueError("not a moment")
    return OwnMoment(str(fields["kind"]), worth, tuple(map(str, fields["characters"])), int(fields["at"]))
