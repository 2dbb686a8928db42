"""One game from its start. The log of moves is the truth: saving, resuming and undo all come from it."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic

from voicegame.engine.actions import Action
from voicegame.engine.counts import Counts
from voicegame.engine.rules import Rules, State, draw

# What was settled before the first move, as JSON. It always holds `players` and `table`.
Setup = Mapping[str, Any]


@dataclass(frozen=True)
class Move:
    """One entry of the log."""

    action: Action
    # A player's answer made it, so "go back" stops here.
    chosen: bool
    # The child whose answer it was, and what it adds to her record.
    by: str = ""
    counts: Counts = field(default_factory=Counts)


@dataclass(frozen=True)
class Prompt:
    """A question that is no move, such as a vote or a count. It holds the game's keys, never her words."""

    kind: str
    about: str
    # The child who was asked.
    to: str
    # The number of moves before it.
    at: int
    # Empty while it is open.
    answer: str = ""
    counts: Counts = field(default_factory=Counts)


@dataclass(frozen=True)
class SavedGame:
    """All that is needed to take a match up again."""

    game: str
    seed: int
    setup: Setup
    moves: tuple[Move, ...] = ()
    # What a turn's luck was where no seed decides it, by turn. It outlives "go back".
    kept: Mapping[str, Any] = field(default_factory=dict)
    # Its save, its results and its treasure are all stored under this.
    id: str = ""
    # The reason to set out, as NAME in the lexicon's lines `quest.NAME`.
    quest: str = ""
    # The turn at which somebody last came or went. Who played the earlier ones is not known.
    seated_at: int = 0
    # By name, for the moves that format 2 stored, which carry no counts of their own.
    earlier_counts: Mapping[str, Counts] = field(default_factory=dict)
    prompts: tuple[Prompt, ...] = ()

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(self.setup["players"])

    def renamed(self, names: Mapping[str, str]) -> "SavedGame":
        """A set-up names its players only in lists, such as those of teams."""

        def change(item: Any) -> Any:
            if isinstance(item, list | tuple):
                return list(map(change, item))
            return names.get(item, item) if isinstance(item, str) else item

        return replace(
            self,
            setup={key: change(v) if isinstance(v, list | tuple) else v for key, v in self.setup.items()},
            moves=tuple(replace(move, by=change(move.by)) for move in self.moves),
            prompts=tuple(replace(prompt, to=change(prompt.to)) for prompt in self.prompts),
            earlier_counts={change(name): counts for name, counts in self.earlier_counts.items()},
        )


class Match(Generic[State]):
    """A saved game, replayed through the rules."""

    def __init__(self, rules: Rules[State], saved: SavedGame) -> None:
        self.rules = rules
        self.game, self.seed, self.setup, self.id = saved.game, saved.seed, saved.setup, saved.id
        self.kept, self.quest, self.seated_at = saved.kept, saved.quest, saved.seated_at
        self._earlier_counts = saved.earlier_counts
        self.moves: list[Move] = []
        self.prompts = [prompt for prompt in saved.prompts if 0 <= prompt.at <= len(saved.moves)]
        self._states = [rules.start]
        for move in saved.moves:
            self.play(move)

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(self.setup["players"])

    @property
    def table(self) -> bool:
        """Whether it is played with the real board."""
        return bool(self.setup["table"])

    @property
    def turns(self) -> int:
        """The number of finished turns."""
        return self.rules.turns(self.state)

    @property
    def state(self) -> State:
        return self._states[-1]

    @property
    def winner(self) -> str | None:
        return self.rules.winner(self.state)

    def history(self) -> Iterator[tuple[State, Move]]:
        """Each move, with the position before it."""
        return zip(self._states, self.moves, strict=False)

    def shown(self) -> Mapping[str, Any]:
        return self.rules.show(self.state)

    def play(self, move: Move) -> Sequence[object]:
        state, happenings = self.rules.apply(self.state, move.action)
        self.moves.append(move)
        self._states.append(state)
        return happenings

    @property
    def last_choice(self) -> Move | None:
        return next((move for move in reversed(self.moves) if move.chosen), None)

    def take_back(self) -> Move | None:
        """Returns to just before the last choice, if there is one, and gives that choice."""
        for last in reversed(range(len(self.moves))):
            if (move := self.moves[last]).chosen:
                del self.moves[last:], self._states[last + 1 :]
                self.prompts = [prompt for prompt in self.prompts if prompt.at <= last]
                return move
        return None

    def open_prompt(self, kind: str | None = None) -> Prompt | None:
        """The one that waits for its answer in this position, if it is of this kind."""
        here = (prompt for prompt in reversed(self.prompts) if prompt.at == len(self.moves))
        return next((prompt for prompt in here if not prompt.answer and kind in (None, prompt.kind)), None)

    def begin_prompt(self, kind: str, about: str, to: str, answer: str = "") -> None:
        self.prompts.append(Prompt(kind, about, to, len(self.moves), answer))

    def answer_prompt(self, prompt: Prompt, answer: str, counts: Counts | None = None) -> None:
        answered = replace(prompt, answer=answer, counts=counts or Counts())
        self.prompts = [answered if other == prompt else other for other in self.prompts]

    def reopen_prompt(self, place: int) -> None:
        self.prompts[place] = replace(self.prompts[place], answer="")

    def take_back_prompt(self) -> Prompt:
        return self.prompts.pop()

    def luck(self, purpose: str) -> random.Random:
        """Tied to the turn, so going back never buys a fresh draw."""
        return random.Random(f"{self.seed}:{purpose}:{self.turns}")

    def draw(self, purpose: str, *aim: object) -> Action:
        """What luck does in this position."""
        return draw(self.rules.chances(self.state, *aim), self.luck(purpose))

    def counts_of(self, name: str) -> Counts:
        hers = [move.counts for move in self.moves if move.by == name]
        hers += [prompt.counts for prompt in self.prompts if prompt.to == name]
        return sum(hers, self._earlier_counts.get(name, Counts()))

    def saved(self) -> SavedGame:
        story = self.quest, self.seated_at, self._earlier_counts, tuple(self.prompts)
        return SavedGame(self.game, self.seed, self.setup, tuple(self.moves), self.kept, self.id, *story)

    def keep_luck(self, luck: Any) -> None:
        """For this turn."""
        self.kept = {**self.kept, str(self.turns): luck}

    def drop_luck(self) -> None:
        """This turn's, which was not hers after all."""
        self.kept = {turn: luck for turn, luck in self.kept.items() if turn != str(self.turns)}

    def begin_quest(self, quest: str) -> None:
        self.quest = quest

    def change_setup(self, setup: Setup) -> None:
        self.setup = setup

    def reseat(self, setup: Setup) -> None:
        """The same game goes on with other players. It keeps no name of one who has left."""
        self.setup, self.seated_at = setup, self.turns
        players = self.players
        self._earlier_counts = {name: of for name, of in self._earlier_counts.items() if name in players}
        self.moves = [move if move.by in players else Move(move.action, move.chosen) for move in self.moves]
        self.prompts = [p if p.to in players else replace(p, to="", counts=Counts()) for p in self.prompts]
