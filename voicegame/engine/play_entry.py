"""What one answer adds to a child's log of play, from which her report is worked out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from voicegame.engine.counts import Counts
from voicegame.engine.match import Move, Prompt

# "ended" is for a game that names no winning players.
Outcome = Literal["won", "lost", "ended"]
# What was answered, and how many moves the match had once it was. Going back to fewer takes it back.
Position = tuple[Literal["move", "prompt"], int]


@dataclass(frozen=True)
class OwnMoment:
    """A good thing that she did. It holds keys and no words, which could name another child."""

    kind: str
    worth: float
    characters: tuple[str, ...]
    # As in a `Position`.
    at: int


@dataclass(frozen=True)
class PlayEntry:
    """One without a `sitting` stands for a game from before there was a log, and measures no time."""

    match: str
    game: str
    # How many the match has now.
    moves: int
    sitting: str = ""
    # Her settings as she answered.
    step: str = ""
    input: str = ""
    stepping: str = ""
    # Of play, since the answer before.
    seconds: float = 0.0
    # How many moves the match had when it was begun or resumed. Only the first entry after that has it.
    taken_up_at: int | None = None
    # How many moves were left after "go back".
    back_to: int | None = None
    # Each takes the place of any earlier one at its position.
    counts: Mapping[Position, Counts] = field(default_factory=dict)
    moments: tuple[OwnMoment, ...] = ()
    is_over: bool = False
    # Only the answer that ends the game has one.
    outcome: Outcome | None = None


def outcome_of(has_won: bool | None) -> Outcome:
    return "ended" if has_won is None else "won" if has_won else "lost"


def counts_by_position(moves: Sequence[Move], prompts: Sequence[Prompt], name: str) -> dict[Position, Counts]:
    """Hers, where there are any."""
    found: dict[Position, Counts] = {("move", at): m.counts for at, m in enumerate(moves, 1) if m.by == name}
    nothing = Counts()
    for prompt in prompts:
        if prompt.to == name and prompt.counts != nothing:
            before = found.get(("prompt", prompt.at))
            found["prompt", prompt.at] = before + prompt.counts if before else prompt.counts
    return {position: counts for position, counts in found.items() if counts != nothing}
