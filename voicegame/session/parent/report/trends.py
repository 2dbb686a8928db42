"""Which chart of the trend goes with each section."""

from collections.abc import Callable, Sequence

from voicegame.session.parent.report import sections
from voicegame.session.parent.report.charts import Bar, bar_chart
from voicegame.session.parent.report.content import Report
from voicegame.session.parent.report.figures import Figures
from voicegame.session.parent.report.labels import HELP_LABELS, minutes

# A bar's parts and its value.
Measure = tuple[Sequence[float], str] | None


def trend_charts(report: Report) -> dict[str, str]:
    """By the section's title."""
    unit = report.period.unit

    def bars(measure: Callable[[Figures], Measure]) -> list[Bar]:
        # A day is called by its weekday and its number alone, so that all seven fit.
        labels = (label.rpartition(" ")[0] if unit == "day" else label for label, _ in report.trend)
        measured = (measure(of) or (None, "") for _, of in report.trend)
        return [Bar(label, *found) for label, found in zip(labels, measured, strict=True)]

    key = list(HELP_LABELS.values())
    return {
        sections.PLAY: bar_chart(f"Minutes, by {unit}", bars(_minutes)),
        sections.CHOICES: bar_chart(f"Choices, by {unit}", bars(_choices), key=key),
        sections.ANSWERS: bar_chart(f"Median seconds, by {unit}", bars(_seconds_to_answer)),
        sections.COUNTING: bar_chart(f"Right answers, by {unit}", bars(_counting), is_percent=True),
        sections.WORDS: bar_chart(f"Tries, by {unit}", bars(_tries)),
    }


def _minutes(of: Figures) -> Measure:
    return None if of.seconds is None else ([of.seconds / 60], minutes(of.seconds))


def _choices(of: Figures) -> Measure:
    return ([of.help[kind] for kind in HELP_LABELS], str(sum(of.help.values()))) if of.help else None


def _seconds_to_answer(of: Figures) -> Measure:
    return None if (seconds := of.seconds_to_answer) is None else ([seconds], f"{seconds:.1f}")


def _counting(of: Figures) -> Measure:
    right, asked = of.all_counting or (0, 0)
    return ([100 * min(right / asked, 1)], f"{right}/{asked}") if asked else None


def _tries(of: Figures) -> Measure:
    return None if of.tries is None else ([total := sum(of.tries.values())], str(total))
