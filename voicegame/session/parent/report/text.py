"""The report as plain text. It has no columns, which a screen reader would run together."""

import textwrap
from collections.abc import Iterator

from voicegame.runtime.printable import printable
from voicegame.session.parent.report.content import Report
from voicegame.session.parent.report.labels import NOT_ASKED, NOT_MEASURED
from voicegame.session.parent.report.sections import Section, no_play, sections, trend_row

_WIDTH = 100
# The trend's other figures are in the CSV and the HTML.
_TREND = ("Minutes", "Games", "Choices", "Alone", "Seconds to answer", "Counting right", "Tries of words")


def as_text(report: Report) -> str:
    return "".join(f"{printable(line)}\n" for line in _lines(report))


def _lines(report: Report) -> Iterator[str]:
    yield f"{report.name}'s report, {report.period}"
    if not report.total.has_play:
        yield f"{no_play(report)} For all that is stored, add --days all."
        return
    for section in (*sections(report), _trend(report)):
        yield from ("", section.title)
        yield from (f"  {label}: {value}" for label, value in section.rows)
        yield from textwrap.wrap(section.note, _WIDTH, initial_indent="  ", subsequent_indent="  ")


def _trend(report: Report) -> Section:
    rows = []
    for label, of in report.trend:
        row = trend_row(of)
        told = (
            f"{name.lower()} {row[name]}" for name in _TREND if row[name] not in (NOT_MEASURED, NOT_ASKED)
        )
        called = f"From {label}" if report.period.unit == "week" else label
        rows.append((called, ", ".join(told) if of.has_play else "no play"))
    return Section(f"By {report.period.unit}", rows)
