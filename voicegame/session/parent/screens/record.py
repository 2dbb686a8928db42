"""The children's records of finished games, as CSV."""

from collections.abc import Callable, Mapping, Sequence

from voicegame.engine.counts import Counts
from voicegame.session.parent.report.spreadsheet import BYTE_ORDER_MARK, table, text_cell
from voicegame.storage.records import FinishedGame

# The field of `Counts` that each column holds. Programs rely on their order.
_COUNTS = {
    "choices": "choices",
    "choices without help": "unaided",
    "spoken answers": "spoken",
    "heard first time": "first_time",
    "strokes counted": "strokes",
    "strokes counted right": "strokes_right",
    "counted on": "counted_on",
    "counted on right": "counted_on_right",
    "who is nearer": "compared",
    "who is nearer right": "compared_right",
}


def as_csv(records: Mapping[str, Sequence[FinishedGame]], title: Callable[[str], str]) -> str:
    rows: list[list[object]] = [["child", "day", "game", "won", *_COUNTS]]
    for name, results in records.items():
        for finished in results:
            won, counts = {True: "yes", False: "no", None: ""}[finished.result.won], finished.result.counts
            cells = [getattr(counts, field) if counts != Counts() else "" for field in _COUNTS.values()]
            rows.append([text_cell(name), finished.day, text_cell(title(finished.game)), won, *cells])
    return BYTE_ORDER_MARK + table(rows)
