"""All that is stored of one child's play, less what she has taken back."""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date
from operator import itemgetter

from voicegame.engine.counts import Counts
from voicegame.engine.play_entry import Outcome, OwnMoment, PlayEntry, Position
from voicegame.storage.earlier import entry_of_result
from voicegame.storage.home import Home
from voicegame.storage.play_format import LogLine, Try


@dataclass
class Day:
    """What she did on one day, and has not taken back since."""

    # These still hold what was taken back, so only their time, game and settings count.
    entries: list[PlayEntry] = field(default_factory=list)
    counts: list[Counts] = field(default_factory=list)
    # Each of these with its game's name.
    moments: list[tuple[str, OwnMoment]] = field(default_factory=list)
    outcomes: list[tuple[str, Outcome]] = field(default_factory=list)
    tries: list[str] = field(default_factory=list)


def read_days(lines: Iterable[tuple[date, LogLine]], first: date, last: date) -> dict[date, Day]:
    """Those on which she played, in order, from her `lines_of`. Raises OSError."""
    days: defaultdict[date, Day] = defaultdict(Day)
    matches: dict[str, _Replay] = {}
    # A later day can take back what these days hold, so the log is read to its end.
    for day, line in lines:
        if isinstance(line, Try):
            days[day].tries.append(line.word)
            continue
        days[day].entries.append(line)
        if line.match not in matches:
            matches[line.match] = _Replay(line.game)
        matches[line.match].add(day, line)
    for match in matches.values():
        for day, counts in match.counts.values():
            days[day].counts.append(counts)
        for day, moment in match.moments:
            days[day].moments.append((match.game, moment))
        if match.end:
            days[match.end[0]].outcomes.append((match.game, match.end[1]))
    return {day: days[day] for day in sorted(days) if first <= day <= last}


def lines_of(home: Home, name: str, first: date) -> Iterator[tuple[date, LogLine]]:
    """It has done with `home` when it returns, so any thread may go through them. Raises OSError."""
    earlier = {entry.match: (day, entry) for day, entry in _finished_earlier(home, name)}
    earlier |= {entry.match: (day, entry) for day, entry in home.saves.unlogged(name)}
    in_order: Iterable[tuple[date, LogLine]] = sorted(earlier.values(), key=itemgetter(0))
    return heapq.merge(in_order, home.children.play(name, first), key=itemgetter(0))


def _finished_earlier(home: Home, name: str) -> Iterator[tuple[date, PlayEntry]]:
    for number, finished in enumerate(home.children.record(name)):
        if not finished.is_logged:
            yield date.fromisoformat(finished.day), entry_of_result(finished, number)


class _Replay:
    """Her part in one match, with the day of each thing."""

    def __init__(self, game: str) -> None:
        self.game, self._moves = game, 0
        self.counts: dict[Position, tuple[date, Counts]] = {}
        self.moments: list[tuple[date, OwnMoment]] = []
        self.end: tuple[date, Outcome] | None = None
        # As they were before the latest entry, if that went back.
        self._before: tuple[dict[Position, tuple[date, Counts]], list[tuple[date, OwnMoment]]] | None = None

    def add(self, day: date, entry: PlayEntry) -> None:
        # The log is written before the save. After a kill between the two, the save decides.
        if entry.taken_up_at is not None:
            if self._before and entry.taken_up_at > self._moves:
                self.counts, self.moments = self._before
            self._keep(entry.taken_up_at)
        self._before = None
        if entry.back_to is not None:
            self._before = self.counts, self.moments
            self._keep(entry.back_to)
        for position, counts in entry.counts.items():
            self.counts[position] = day, counts
        self.moments += [(day, moment) for moment in entry.moments]
        self.end = (day, entry.outcome) if entry.outcome else self.end if entry.is_over else None
        self._moves = entry.moves

    def _keep(self, moves: int) -> None:
        self.counts = {position: dated for position, dated in self.counts.items() if position[1] <= moves}
        self.moments = [(day, moment) for day, moment in self.moments if moment.at <= moves]
