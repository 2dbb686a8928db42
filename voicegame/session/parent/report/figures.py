"""The figures of some days of play. None is for what was not measured."""

import statistics
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from voicegame.engine.counts import Counts
from voicegame.engine.play_entry import PlayEntry
from voicegame.storage.history import Day

# Each is a field of `Counts`. The kinds of help go from the least to the most.
HELP = ("alone", "with_stakes", "with_best", "helped")
COUNTING = ("strokes", "counted_on", "compared")
# A way of answering: the settings `input` and `stepping`.
Way = tuple[str, str]


@dataclass(frozen=True)
class GameFigures:
    """A game that goes on over several days is played on each, and finished on one."""

    played: int
    finished: int
    won: int
    seconds: float | None


@dataclass(frozen=True)
class Figures:
    # By the game's name.
    games: dict[str, GameFigures]
    # Those of them that an earlier release stored, which measured less.
    earlier_games: int
    sittings: int | None
    seconds: float | None
    # The seconds spent at each.
    steps: dict[str, float]
    ways: dict[Way, float]
    counts: Counts | None
    # The choices by the names of `HELP`.
    help: dict[str, int] | None
    # The choices whose help was not measured, and those of them for which she asked for no hint.
    earlier_choices: int
    earlier_no_hint: int
    # Right answers and all answers, by the names of `COUNTING`.
    counting: dict[str, tuple[int, int] | None]
    # The median of the moves that were timed.
    seconds_to_answer: float | None
    tries: dict[str, int] | None

    @property
    def has_play(self) -> bool:
        return bool(self.games or self.sittings or self.tries)

    @property
    def all_games(self) -> GameFigures:
        games = self.games.values()
        played, finished = sum(of.played for of in games), sum(of.finished for of in games)
        return GameFigures(played, finished, sum(of.won for of in games), self.seconds)

    @property
    def all_counting(self) -> tuple[int, int] | None:
        kinds = [of for of in self.counting.values() if of]
        return (sum(right for right, _ in kinds), sum(asked for _, asked in kinds)) if kinds else None


def figures_of(days: Iterable[Day]) -> Figures:
    whole = Day()
    for day in days:
        whole.entries += day.entries
        whole.counts += day.counts
        whole.outcomes += day.outcomes
        whole.tries += day.tries
    timed = [entry for entry in whole.entries if entry.sitting]
    steps: dict[str, float] = {}
    ways: dict[Way, float] = {}
    for entry in timed:
        steps[entry.step] = steps.get(entry.step, 0.0) + entry.seconds
        ways[entry.input, entry.stepping] = ways.get((entry.input, entry.stepping), 0.0) + entry.seconds
    total: Counter[str] = Counter()
    for counts in whole.counts:
        total.update(counts.to_json())
    earlier = [of for of in whole.counts if of.choices and not any(getattr(of, kind) for kind in HELP)]
    waits = [of.answer_ms / of.timed / 1000 for of in whole.counts for _ in range(min(of.timed, 1000))]
    return Figures(
        games={game: _of_game(whole, game) for game in dict.fromkeys(entry.game for entry in whole.entries)},
        earlier_games=len({entry.match for entry in whole.entries if not entry.sitting}),
        sittings=len({entry.sitting for entry in timed}) if timed else None,
        seconds=_seconds(timed),
        steps=steps,
        ways=ways,
        counts=Counts(**total) if timed or total else None,
        help={kind: total[kind] for kind in HELP} if timed or total.keys() & HELP else None,
        earlier_choices=sum(of.choices for of in earlier),
        earlier_no_hint=sum(of.unaided for of in earlier),
        counting={k: (total[f"{k}_right"], total[k]) if timed or total[k] else None for k in COUNTING},
        seconds_to_answer=statistics.median(waits) if waits else None,
        tries=dict(Counter(whole.tries).most_common()) if timed or whole.tries else None,
    )


def _of_game(whole: Day, game: str) -> GameFigures:
    entries = [entry for entry in whole.entries if entry.game == game]
    outcomes = [outcome for of, outcome in whole.outcomes if of == game]
    # Her answer to "play again?" may come on a later day, and is no play of the game that has ended.
    # Nor has she played one that she left before its first move.
    played = {entry.match for entry in entries if entry.outcome or (entry.moves and not entry.is_over)}
    return GameFigures(len(played), len(outcomes), outcomes.count("won"), _seconds(entries))


def _seconds(entries: Iterable[PlayEntry]) -> float | None:
    timed = [entry.seconds for entry in entries if entry.sitting]
    return sum(timed) if timed else None
