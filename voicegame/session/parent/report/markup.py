"""The report as HTML: a part for the Children screen, and a whole file to print."""

from html import escape

from voicegame.runtime.printable import printable
from voicegame.session.parent.report.content import Report
from voicegame.session.parent.report.sections import MOMENTS, Section, no_play, sections, trend_row
from voicegame.session.parent.report.trends import trend_charts
from voicegame.web import files


def as_part(report: Report, level: int = 3) -> str:
    """`level` is that of its headings."""
    days = f'<p class="days">{_text(str(report.period))}</p>'
    if not report.total.has_play:
        return f'<div class="report">{days}<p>{_text(no_play(report))}</p></div>'
    charts = trend_charts(report)
    parts = "\n".join(_section(section, charts.get(section.title, ""), level) for section in sections(report))
    return f'<div class="report">{days}\n{parts}\n{_trend_table(report)}</div>'


def as_html(report: Report) -> str:
    """It needs no other file."""
    title = _text(f"{report.name}\u2019s report")
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}</title>
<style>
{files.read("tokens.css")}
{files.read("report.css")}
body {{ max-width: 50rem; margin: 0 auto; padding: 1rem; background: var(--card); color: var(--ink); }}
h1 {{ margin: 0; overflow-wrap: anywhere; }}
@media print {{ body {{ max-width: none; padding: 0; }} }}
</style>
<main>
<h1>{title}</h1>
{as_part(report, level=2)}
</main>
</html>
"""


def _section(section: Section, chart: str, level: int) -> str:
    rows = "".join(
        f"<div><dt>{_text(label)}</dt><dd>{_text(value)}</dd></div>" for label, value in section.rows
    )
    note = f'<p class="note">{_text(section.note)}</p>' if section.note else ""
    kind = "moments" if section.title == MOMENTS else "figures"
    heading = f"<h{level}>{_text(section.title)}</h{level}>"
    return f'<section class="{kind}">{heading}<div><dl>{rows}</dl>{note}</div>{chart}</section>'


def _trend_table(report: Report) -> str:
    """The charts' figures. It scrolls sideways on a phone, so the keyboard must reach it."""
    unit, headings = report.period.unit, list(trend_row(report.total))
    first = "Week from" if unit == "week" else unit.capitalize()
    head = "".join(f'<th scope="col">{heading}</th>' for heading in (first, *headings))
    rows = []
    for label, of in report.trend:
        cells = "".join(f"<td>{_text(value)}</td>" for value in trend_row(of).values())
        nothing = f'<td colspan="{len(headings)}" class="nothing">no play</td>'
        rows.append(f'<tr><th scope="row">{label}</th>{cells if of.has_play else nothing}</tr>')
    return (
        f'<div class="trend" role="group" aria-label="The figures by {unit}" tabindex="0"><table>'
        f"<caption>By {unit}</caption><thead><tr>{head}</tr></thead>"
        f"<tbody>{''.join(rows)}</tbody></table></div>"
    )


def _text(text: str) -> str:
    return escape(printable(text))
