"""A child's record of finished games: in sum for her screen, and in full as CSV."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, astuple
from typing import Any

from voicegame.engine.counts import Counts
from voicegame.storage.records import FinishedGame

_CHARTED_GAMES = 10
_COLUMNS = (
    "child",
    "day",
    "game",
    "won",
    "choices",
    "choices without help",
    "spoken answers",
    "heard first time",
    *(
        f"{kind}{part}"
        for kind in ("strokes counted", "counted on", "who is nearer")
        for part in ("", " right")
    ),
)
# What a spreadsheet would take for a formula, a number, a truth value or a date.
_NOT_TEXT = re.compile(
    r"(?is)[\W\d_].*|true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*\W*\d.*"
)


def summary(results: Sequence[FinishedGame], title: Callable[[str], str]) -> dict[str, Any]:
    return {
        "games": [[title(game), count] for game, count in Counter(r.game for r in results).most_common()],
        "won": sum(finished.result.won is True for finished in results),
        "since": results[0].day if results else None,
        **asdict(sum((finished.result.counts for finished in results), Counts())),
        "latest": [
            {"day": finished.day, "game": title(finished.game), **asdict(finished.result.counts)}
            for finished in results[-_CHARTED_GAMES:]
        ],
    }


def as_csv(records: Mapping[str, Sequence[FinishedGame]], title: Callable[[str], str]) -> str:
    """It begins with a byte order mark, without which Excel garbles accents."""
    text = io.StringIO()
    rows = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    rows.writerow(_COLUMNS)
    for name, results in records.items():
        for finished in results:
            won = {True: "yes", False: "no", None: ""}[finished.result.won]
            counts = (
                astuple(finished.result.counts)
                if finished.result.counts != Counts()
                else [""] * len(astuple(Counts()))
            )
            rows.writerow([_as_text(name), finished.day, _as_text(title(finished.game)), won, *counts])
    return f"\ufeff{text.getvalue()}"


def _as_text(name: str) -> str:
    return f"'{name}" if _NOT_TEXT.fullmatch(name) else name
