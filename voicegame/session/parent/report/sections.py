"""The report in words, as its text and its HTML both show it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from voicegame.session.parent.report.content import Report
from voicegame.session.parent.report.figures import Figures, GameFigures
from voicegame.session.parent.report.labels import (
    COUNTING_LABELS,
    HELP_LABELS,
    NOT_ASKED,
    NOT_MEASURED,
    counted,
    duration,
    minutes,
    step_label,
    way_label,
)
from voicegame.session.parent.report.period import short_day

MOMENTS, PLAY, CHOICES, ANSWERS = "Best moments", "Play", "Choices, by how much help", "Time to answer"
COUNTING, WORDS = "Counting", "Words to practise"
Row = tuple[str, str]


@dataclass(frozen=True)
class Section:
    title: str
    # Each is a label and its value.
    rows: Sequence[Row]
    note: str = ""


def no_play(report: Report) -> str:
    return f"{report.name} did not play on these days."


def sections(report: Report) -> list[Section]:
    total = report.total
    none_yet = NOT_MEASURED if total.sittings is None else "none on these days"
    earlier = (
        f" An earlier release stored {counted(total.earlier_games, 'game')} here. It kept only a game's last "
        "day, and measured no sittings, minutes, step or way of answering."
    )
    return [
        Section(MOMENTS, [(short_day(day), text) for day, text in report.moments] or [("Moments", none_yet)]),
        Section(
            PLAY,
            list(_play(report)),
            "Rests, pauses and time outside a game are not counted." + earlier * bool(total.earlier_games),
        ),
        Section(
            CHOICES,
            list(_choices(total)),
            "A choice is a move with several options. Help is a hint, advice, “you choose” or a grown-up's "
            "tap. Moves that were taken back do not count.",
        ),
        Section(ANSWERS, list(_answers(total)), "From the end of a question to the start of its answer."),
        Section(COUNTING, [(COUNTING_LABELS[kind], _right(of)) for kind, of in total.counting.items()]),
        Section(
            WORDS,
            [(word, counted(tries, "try", "tries")) for word, tries in (total.tries or {}).items()]
            or [("Tries", none_yet)],
            "This is no clinical measure. The game takes any honest try, and does not judge how it sounded.",
        ),
    ]


def trend_row(of: Figures) -> dict[str, str]:
    """One span's values, by their headings."""
    right = of.all_counting
    values = {
        "Sittings": of.sittings,
        "Minutes": None if of.seconds is None else minutes(of.seconds),
        "Games": of.all_games.played,
        "Choices": of.counts and of.counts.choices,
        **{label: of.help[kind] if of.help else None for kind, label in HELP_LABELS.items()},
        "Seconds to answer": None if of.seconds_to_answer is None else f"{of.seconds_to_answer:.1f}",
        "Counting right": right and (f"{right[0]} of {right[1]}" if right[1] else NOT_ASKED),
        "Tries of words": None if of.tries is None else sum(of.tries.values()),
    }
    return {heading: NOT_MEASURED if value is None else str(value) for heading, value in values.items()}


def _play(report: Report) -> Iterator[Row]:
    total = report.total
    yield "Sittings", NOT_MEASURED if total.sittings is None else str(total.sittings)
    yield "Minutes", NOT_MEASURED if total.seconds is None else minutes(total.seconds)
    yield "Days of play", str(len(report.days))
    yield from ((report.titles[game], _game(of)) for game, of in total.games.items())
    yield "Step", _shares((step_label(step), seconds) for step, seconds in total.steps.items())
    yield "Way of answering", _shares((way_label(way), seconds) for way, seconds in total.ways.items())


def _game(of: GameFigures) -> str:
    parts = [f"{of.finished} finished, {of.won} won"] * bool(of.finished)
    parts += [f"{of.played - of.finished} unfinished"] * (of.played > of.finished)
    ends = f" ({', '.join(parts)})" if parts else ""
    return f"{counted(of.played, 'game')}{ends}, {duration(of.seconds)}"


def _shares(times: Iterable[tuple[str, float]]) -> str:
    """In the order in which she came to them."""
    by_label: dict[str, float] = {}
    for label, seconds in times:
        by_label[label] = by_label.get(label, 0.0) + seconds
    if len(by_label) < 2:
        return next(iter(by_label), NOT_MEASURED)
    return ", ".join(f"{label} ({duration(seconds)})" for label, seconds in by_label.items())


def _choices(total: Figures) -> Iterator[Row]:
    yield "Choices", str(total.counts.choices) if total.counts else NOT_MEASURED
    whole = sum((total.help or {}).values())
    for kind, label in HELP_LABELS.items():
        if total.help is None:
            yield label, NOT_MEASURED
        else:
            yield label, f"{total.help[kind]} ({total.help[kind] / whole:.0%})" if whole else "0"
    if total.earlier_choices:
        yield (
            "From an earlier release",
            f"{counted(total.earlier_choices, 'choice')}, {total.earlier_no_hint} with no hint asked for. "
            "The game may have named the best move",
        )


def _answers(total: Figures) -> Iterator[Row]:
    if total.counts and total.seconds_to_answer is not None:
        yield "Median", f"{total.seconds_to_answer:.1f} seconds, over {counted(total.counts.timed, 'move')}"
    else:
        yield "Median", NOT_MEASURED
    if total.counts and total.counts.spoken:
        yield (
            "Heard the first time",
            f"{total.counts.first_time} of {counted(total.counts.spoken, 'spoken move')}",
        )


def _right(of: tuple[int, int] | None) -> str:
    return NOT_MEASURED if of is None else f"{of[0]} of {of[1]} right" if of[1] else NOT_ASKED
