"""All that one report holds, gathered from the home folder."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from functools import partial

from voicegame.dialogue.types.roster import Roster
from voicegame.engine.profile import Profile
from voicegame.engine.registry import Games, all_settings
from voicegame.language.lexicon import Lexicon
from voicegame.session.parent.report.figures import Figures, figures_of
from voicegame.session.parent.report.moments import best_moments
from voicegame.session.parent.report.period import Period
from voicegame.storage.history import lines_of, read_days
from voicegame.storage.home import Home
from voicegame.storage.play_format import LogLine


@dataclass(frozen=True)
class Report:
    name: str
    period: Period
    total: Figures
    # Each day on which she played, and each span of the period, under its label.
    days: Mapping[date, Figures]
    trend: list[tuple[str, Figures]]
    moments: list[tuple[date, str]]
    # By the game's name.
    titles: Mapping[str, str]


def make_report(home: Home, lexicons: Mapping[str, Lexicon], child: Profile, period: Period) -> Report:
    """Raises OSError."""
    return report_maker(home, lexicons, child, period)()


def report_maker(
    home: Home, lexicons: Mapping[str, Lexicon], child: Profile, period: Period
) -> Callable[[], Report]:
    """Gives the long part of the work, which any thread may do, once. Both raise OSError."""
    return partial(_made, lines_of(home, child.name, period.first), home.games, lexicons, child, period)


def _made(
    lines: Iterable[tuple[date, LogLine]],
    games: Games,
    lexicons: Mapping[str, Lexicon],
    child: Profile,
    period: Period,
) -> Report:
    days = read_days(lines, period.first, period.last)
    if period.first == date.min:
        period = Period(min(days, default=period.last), period.last)
    trend = [
        (span.label(period.unit), figures_of(of for day, of in days.items() if day in span))
        for span in period.spans()
    ]
    roster, total = Roster(all_settings(games), [child]), figures_of(days.values())
    roster.seat([child.name])
    return Report(
        child.name,
        period,
        total,
        {day: figures_of([of]) for day, of in days.items()},
        trend,
        best_moments(days, lexicons, roster),
        {game: lexicons[game].said_as("title")[0] if game in games else game for game in total.games},
    )
