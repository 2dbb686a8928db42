"""How hard and how long a board is."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from math import inf, sqrt
from random import Random
from statistics import NormalDist

from voicegame.game_api import Action
from voicegame.games.mermaid import rules
from voicegame.games.mermaid.ai.advice import best_turn
from voicegame.games.mermaid.ai.estimate import Estimate
from voicegame.games.mermaid.ai.solutions import solved
from voicegame.games.mermaid.ai.solver import Positions, TooLarge
from voicegame.games.mermaid.board import Board
from voicegame.games.mermaid.rules import State

# The actions that finish a turn, once its spin is known.
Player = Callable[[State], list[Action]]


_MOST_GAMES = 3000
# However long a board's games are, so many are played. Fewer would say next to nothing.
FEWEST_GAMES = 50
_Z_95 = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Simulation:
    """The games that were simulated, the share that was won, and the mean spins in one."""

    games: int
    wins: float
    spins: float

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson score interval of `wins`."""
        weight = _Z_95**2 / self.games
        middle = (self.wins + weight / 2) / (1 + weight)
        reach = sqrt(weight * (self.wins * (1 - self.wins) + weight / 4)) / (1 + weight)
        return max(middle - reach, 0.0), min(middle + reach, 1.0)


@dataclass(frozen=True)
class Odds:
    """A board's chances to win, from 0 to 1, with best and with careless play."""

    best: float
    careless: Simulation
    # On a board that is too large to solve, `best` is from this play by the heuristic, so a lower bound.
    heuristic: Simulation | None = None


def odds(board: Board) -> Odds:
    careless = simulate(board, careless_player(board, Random(1)), games=_MOST_GAMES, spins=100_000)
    try:
        positions = Positions(board)
        return Odds(positions.chance(solved(positions), rules.start(board)), careless)
    except TooLarge:
        # A turn takes longer to evaluate with each wand in hand.
        spins = 600_000 / (4 + len(board.wands))
        good = simulate(board, _heuristic_player(board), games=_MOST_GAMES, spins=spins)
        return Odds(good.wins, careless, good)


def rough_odds(board: Board) -> Simulation:
    """A tenth of the careless play of `odds`, for a first answer."""
    return simulate(board, careless_player(board, Random(1)), games=_MOST_GAMES // 10, spins=10_000)


def _heuristic_player(board: Board) -> Player:
    """Its turns are cached, because a very long game goes through the same positions again and again."""
    turn = lru_cache(maxsize=50_000)(partial(best_turn, board, estimate=Estimate(board), exact=None))
    return lambda state: turn(replace(state, turns=0))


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
    """That many whole games. Once the spins are used up it stops early, but not before `FEWEST_GAMES`."""
    rng = Random(seed)
    played = wins = spun = 0
    while played < games and (spun < spins or played < FEWEST_GAMES):
        state = rules.start(board)
        while not (winner := rules.winner(board, state)):
            state, _ = rules.apply(board, state, {"spin": rng.choice(board.spinner)})
            for action in player(state):
                state, _ = rules.apply(board, state, action)
        played, wins, spun = played + 1, wins + (winner == "mermaids"), spun + state.turns
    return Simulation(played, wins / played, spun / played)
