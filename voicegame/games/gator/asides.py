"""Greedy Gator's own requests and questions, which work at any time."""

from collections.abc import Iterator
from functools import partial

from voicegame.game_api import (
    PLACES,
    SETTINGS,
    STAKES,
    Asker,
    Detour,
    Line,
    LiveMatch,
    Option,
    Renamed,
    Talk,
    line,
    rename,
)
from voicegame.games.gator.questions import outcomes
from voicegame.games.gator.rules import MOVERS, SIDES, Side, State
from voicegame.games.gator.story import describe, names
from voicegame.games.gator.teams import TeamSeating


class Asides:
    """Call it for the options."""

    def __init__(self, live: LiveMatch[State], asker: Asker) -> None:
        self._match, self._asker, self._teller = live.match, asker, asker.teller
        self._seating = TeamSeating(live.match)

    def __call__(self) -> Iterator[Option]:
        teller, state, seating = self._teller, self._match.state, self._seating

        def answer(key: str, *lines: Line) -> Option:
            return teller.option(key, then=partial(teller.tell, lines), menu=PLACES)

        teams = [describe.team(state, side) for side in SIDES]
        yield from (answer(f"where are the {side}", team) for side, team in zip(SIDES, teams, strict=True))
        first, second, (firsts, seconds) = seating.called(SIDES[0]), seating.called(SIDES[1]), seating.score
        yield answer("score", line("score", first=first, firsts=firsts, second=second, seconds=seconds))
        yield answer("which team", self.sides())
        yield answer(
            "the numbers", *teams, *(() if self._match.winner else [describe.distance(state, state.turn)])
        )
        for side in SIDES:
            for mover, key in enumerate(self._keys(side)):
                phrases = teller.lexicon.said_as("where is", who=teller.wording.names_of(key))
                then = partial(teller.tell, [describe.mover(state, side, mover)])
                yield teller.option(f"where is {key}", phrases=phrases, then=then)
                phrases = teller.lexicon.said_as("what if", who=teller.wording.names_of(key))
                yield teller.option(f"what if {key}", phrases=phrases, then=partial(self._what_if, key))
        yield from self._renames()

    def sides(self) -> Line:
        """Who has which team."""
        hers, *others = self._seating.childrens_sides
        if not others:
            return line("sides.yours", side=names.side(hers))
        return line("sides", first=self._seating.called(SIDES[0]), second=self._seating.called(SIDES[1]))

    def spoken_names(self) -> dict[str, dict[Side, list[str]]]:
        """The field of the events `start` and `names`."""
        names_of = self._teller.wording.names_of
        return {"names": {side: [names_of(key)[0] for key in self._keys(side)] for side in SIDES}}

    def _what_if(self, key: str) -> None:
        teller = self._teller
        teller.memory.prompted(STAKES)
        teller.tell(
            [line("over")] if self._match.winner else outcomes.what_if(teller, self._match.state, [key])
        )

    def _keys(self, side: Side) -> tuple[str, ...]:
        return names.MOVER_KEYS[side][: MOVERS[self._match.state.level]]

    def _renames(self) -> Iterator[Option]:
        """Of the team whose child has the turn, or else of the first child's."""
        teller, teams = self._teller, self._seating.sides
        child = teller.roster.current or next(iter(teller.roster.present), None)
        hers = [side for side, team in zip(SIDES, teams, strict=True) if child and child.name in team]
        if not (child and hers):
            return
        keys = self._keys(hers[0])
        yield teller.option("rename", then=partial(self._detour, child.name, keys), menu=SETTINGS)
        for key in keys:
            phrases = teller.lexicon.said_as("rename one", who=teller.wording.names_of(key))
            yield teller.option(
                f"rename {key}", phrases=phrases, then=partial(self._detour, child.name, (key,))
            )

    def _detour(self, child: str, keys: tuple[str, ...]) -> None:
        """The open question has the old names in it, so it is left."""
        raise Detour(partial(self._rename, child, keys))

    def _rename(self, child: str, keys: tuple[str, ...]) -> Talk[None]:
        if (yield from rename(self._asker, child, keys)):
            self._teller.add(Renamed(more=self.spoken_names()))
