"""How hard and how long a board is."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import inf
from random import Random

from voicegame.engine.actions import Action
from voicegame.games.mermaid import rules
from voicegame.games.mermaid.ai.advice import best_turn
from voicegame.games.mermaid.ai.estimate import Estimate
from voicegame.games.mermaid.ai.solutions import solved
from voicegame.games.mermaid.ai.solver import Positions, TooLarge
from voicegame.games.mermaid.board import Board
from voicegame.games.mermaid.rules import State

# The actions that finish a turn, once its spin is known.
Player = Callable[[State], list[Action]]


@dataclass(frozen=True)
class Odds:
    """A board's chances to win, from 0 to 1, with best and with careless play."""

    # Where it is not `exact`, play by the heuristic was simulated, and best play does no worse.
    best: float
    careless: float
    # The mean number of spins in a careless game, which is how most are played.
    spins: float
    exact: bool
    # How many games were simulated for `best`.
    games: int = 0


@dataclass(frozen=True)
class Simulation:
    """The games that were simulated, the share that was won, and the mean spins in one."""

    games: int
    wins: float
    spins: float


def odds(board: Board) -> Odds:
    careless = simulate(board, careless_player(board, Random(1)), games=3000, spins=100_000)
    try:
        positions = Positions(board)
        best = positions.chance(solved(positions), rules.start(board))
    except TooLarge:
        player = partial(best_turn, board, estimate=Estimate(board), exact=None)
        # A turn takes longer to evaluate with each wand in hand.
        good = simulate(board, player, games=3000, spins=600_000 / (4 + len(board.wands)))
        return Odds(good.wins, careless.wins, careless.spins, exact=False, games=good.games)
    return Odds(best, careless.wins, careless.spins, exact=True)


def careless_player(board: Board, rng: Random) -> Player:
    """Swims any mermaid who would not land on the witch, and uses a wand only to stop a catch or a loss."""

    def turn(state: State) -> list[Action]:
        if isinstance(state.spun, int):
            swimmers = [mermaid for mermaid, at in enumerate(state.mermaids) if at < board.island]
            safe = [mermaid for mermaid in swimmers if state.mermaids[mermaid] + state.spun != state.witch]
            return [{"swim": rng.choice(safe or swimmers)}]
        if state.witch + 1 in (*state.mermaids, board.island) and rules.usable_wands(state):
            return [{"wands": 1}, {"witch": True}]
        return [{"witch": True}]

    return turn


def simulate(board: Board, player: Player, *, games: int, spins: float = inf, seed: int = 0) -> Simulation:
    """Whole games, until either that many are played or that many spins are used up."""
    rng = Random(seed)
    played = wins = spun = 0
    while played < games and spun < spins:
        state = rules.start(board)
        while not (winner := rules.winner(board, state)):
            state, _ = rules.apply(board, state, {"spin": rng.choice(board.spinner)})
            for action in player(state):
                state, _ = rules.apply(board, state, action)
        played, wins, spun = played + 1, wins + (winner == "mermaids"), spun + state.turns
    return Simulation(played, wins / played, spun / played)
