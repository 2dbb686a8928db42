"""The days that a report covers, and the spans into which its trend is cut."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta

from voicegame.errors import UserError

WEEK, TERM, ALL = 7, 91, "all"
# The longest period, in days, whose trend goes by the day, by the week and by the month.
_BY_DAY, _BY_WEEK, _BY_MONTH = 14, 26 * WEEK, 3 * 366


@dataclass(frozen=True)
class Period:
    """Both days are part of it. One that begins on `date.min` is for all that is stored."""

    first: date
    last: date

    def __contains__(self, day: date) -> bool:
        return self.first <= day <= self.last

    def __str__(self) -> str:
        last = f"{self.last.day} {self.last:%B} {self.last.year}"
        year = f" {self.first.year}" * (self.first.year != self.last.year)
        return last if self.first == self.last else f"{self.first.day} {self.first:%B}{year} to {last}"

    @property
    def unit(self) -> str:
        days = (self.last - self.first).days + 1
        limits = {"day": _BY_DAY, "week": _BY_WEEK, "month": _BY_MONTH}
        return next((unit for unit, most in limits.items() if days <= most), "year")

    def spans(self) -> list["Period"]:
        """Weeks are counted back from the last day, so that the latest is a whole one."""
        found: list[Period] = []
        last, unit = self.last, self.unit
        while True:
            length = {"day": 1, "week": WEEK, "month": last.day, "year": last.timetuple().tm_yday}[unit]
            if (last - self.first).days < length:
                return [Period(self.first, last), *reversed(found)]
            found.append(Period(last - timedelta(length - 1), last))
            last -= timedelta(length)

    def label(self, unit: str) -> str:
        """For a span. A week is called by its first day."""
        day = self.first
        labels = {"day": short_day(day), "week": f"{day.day} {day:%b}", "month": f"{day:%b} {day.year}"}
        return labels.get(unit, str(day.year))


def short_day(day: date) -> str:
    return f"{day:%a} {day.day} {day:%b}"


def chosen_period(given: Mapping[str, str], today: date, prefix: str = "") -> Period:
    """From the optional texts `days`, `from` and `to`. A UserError puts `prefix` before their names."""
    first, last = (_day(given[name], prefix + name) if name in given else None for name in ("from", "to"))
    days = given.get("days", "").strip().lower()
    if "days" in given and not (days == ALL or re.fullmatch(r"[1-9][0-9]{0,4}", days)):
        raise UserError(f"{prefix}days cannot be {days[:40]!r}. Use a number from 1 to 99999, or {ALL}.")
    if days and first and (last or days == ALL):
        raise UserError(f"{prefix}days and {prefix}from both set the first day. Leave one of them out.")
    length = int(days) if days not in ("", ALL) else WEEK
    if first and days:
        last = _later(first, length - 1)
    last = min(last or today, today)
    first = first or (date.min if days == ALL else _later(last, 1 - length))
    if first > today:
        raise UserError(f"The first day, {first}, is after today, {today}. Choose an earlier one.")
    if first > last:
        raise UserError(f"The first day, {first}, is after the last, {last}. Swap them.")
    return Period(first, last)


def _day(text: str, name: str) -> date:
    try:
        if not re.fullmatch(r"\d{4}-\d\d-\d\d", text.strip()):
            raise ValueError
        return date.fromisoformat(text.strip())
    except ValueError:
        raise UserError(f"{name} cannot be {text[:40]!r}. Use a day such as 2026-09-30.") from None


def _later(day: date, days: int) -> date:
    return date.fromordinal(min(max(day.toordinal() + days, 1), date.max.toordinal()))
