"""The report as CSV, with a row for each day of play."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from datetime import date

from voicegame.runtime.printable import printable
from voicegame.session.parent.report.content import Report
from voicegame.session.parent.report.figures import Figures, figures_of
from voicegame.session.parent.report.labels import (
    COUNTING_LABELS,
    HELP_LABELS,
    NOT_MEASURED,
    step_label,
    way_label,
)

# Without it, Excel garbles accents.
BYTE_ORDER_MARK = "\ufeff"
# What a spreadsheet would take for a formula, a number, a truth value or a date.
_NOT_TEXT = re.compile(
    r"(?is)[\W\d_].*|true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*\W*\d.*"
)
Cell = str | float | None


def text_cell(text: str) -> str:
    return f"'{text}" if _NOT_TEXT.fullmatch(text) else text


def table(rows: Iterable[Sequence[object]], line_end: str = "\r\n") -> str:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC, lineterminator=line_end).writerows(rows)
    return text.getvalue()


def as_csv(report: Report) -> str:
    rows = [_cells(report, day, of).values() for day, of in report.days.items()]
    headings = [printable(heading) for heading in _cells(report, report.period.last, figures_of(()))]
    return table(
        [headings, *([NOT_MEASURED if cell is None else cell for cell in row] for row in rows)], "\n"
    )


def _cells(report: Report, day: date, of: Figures) -> dict[str, Cell]:
    games, counts = of.all_games, of.counts
    cells: dict[str, Cell] = {
        "child": text_cell(report.name),
        "day": day.isoformat(),
        "sittings": of.sittings,
        "minutes": None if of.seconds is None else round(of.seconds / 60, 2),
        "games": _listed(report.titles[game] for game in of.games),
        "games played": games.played,
        "games finished": games.finished,
        "games won": games.won,
        "step": _listed(map(step_label, of.steps)) or None,
        "way of answering": _listed(map(way_label, of.ways)) or None,
        "choices": counts.choices if counts else None,
        **{label.lower(): of.help[kind] if of.help else None for kind, label in HELP_LABELS.items()},
        "earlier choices": of.earlier_choices if counts else None,
        "earlier choices with no hint asked for": of.earlier_no_hint if counts else None,
        "timed moves": counts.timed if counts and (counts.timed or of.sittings) else None,
        "median seconds to answer": None if of.seconds_to_answer is None else round(of.seconds_to_answer, 2),
        "spoken moves": counts.spoken if counts else None,
        "heard first time": counts.first_time if counts else None,
    }
    for kind, label in COUNTING_LABELS.items():
        cells[f"{label.lower()} right"], cells[f"{label.lower()} asked"] = of.counting[kind] or (None, None)
    for word in sorted(report.total.tries or ()):
        cells[f"tries of {word} (no clinical measure)"] = None if of.tries is None else of.tries.get(word, 0)
    moments = " ".join(text for at, text in report.moments if at == day)
    return cells | {"best moments": text_cell(printable(moments)) if moments or of.sittings else None}


def _listed(items: Iterable[str]) -> str:
    return text_cell(printable("; ".join(dict.fromkeys(items))))
