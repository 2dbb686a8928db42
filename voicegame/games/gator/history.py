"""The log of moves, read back as turns."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from voicegame.game_api import Counts, Match, Move
from voicegame.games.gator import rules
from voicegame.games.gator.rules import Happening, Side, State

Kind = TypeVar("Kind")
# The kind of prompt that holds the plank which a child aimed at, or 0 where the game aimed for her.
AIM = "aim"


@dataclass(frozen=True)
class Turn:
    """One roll, and the hops that have followed it."""

    before: State
    after: State
    happenings: tuple[Happening, ...]
    # A child's answer picked the plank, and the hops.
    aimed: bool
    planned: bool
    # She chose it, with no move named and no help, and flipped the plank that she aimed at.
    is_own: bool

    @property
    def side(self) -> Side:
        return self.before.turn

    def all_of(self, kind: type[Kind]) -> list[Kind]:
        return of_kind(kind, self.happenings)

    def has_left(self, plank: int) -> bool:
        """Whether the hops took the last of the roller's movers off this plank."""
        position = rules.plank_of(self.side, plank)
        hopped_off = any(hop.start == position for hop in self.all_of(rules.Hopped))
        stood = position in self.before.movers(self.side)
        return stood and hopped_off and position not in self.after.movers(self.side)

    def has_reached(self, plank: int) -> bool:
        """Whether one of the movers who hopped has ended on this plank."""
        hoppers = {hop.mover for hop in self.all_of(rules.Hopped)}
        return not hoppers.isdisjoint(rules.movers_on(self.after, self.side, plank))


def of_kind(kind: type[Kind], happenings: Sequence[object]) -> list[Kind]:
    return [happening for happening in happenings if isinstance(happening, kind)]


def turns(match: Match[State]) -> Iterator[Turn]:
    """The latest comes first. A turn that a correction has followed keeps what was played of it."""
    moves: list[tuple[State, Move]] = []
    aims = {prompt.at: prompt.about for prompt in match.prompts if prompt.kind == AIM}
    for at, (before, move) in reversed(list(enumerate(match.history()))):
        moves = [] if "place" in move.action else [(before, move), *moves]
        if "flip" in move.action:
            yield _turn(moves, aims.get(at))
            moves = []


def last_turn(match: Match[State]) -> Turn | None:
    """The turn that has led straight to this position."""
    turn = next(turns(match), None)
    return turn if turn and turn.after == match.state else None


def _turn(moves: Sequence[tuple[State, Move]], aim: str | None) -> Turn:
    results = [rules.apply(before, move.action) for before, move in moves]
    happenings = tuple(happening for _, happened in results for happening in happened)
    (before, flip), *hops = moves
    counts = sum((move.counts for _, move in moves), Counts())
    is_luck = aim is not None and aim not in map(str, flip.action["flip"])
    is_own = counts.unaided == counts.choices and not is_luck
    return Turn(before, results[-1][0], happenings, flip.chosen, any(hop.chosen for _, hop in hops), is_own)
