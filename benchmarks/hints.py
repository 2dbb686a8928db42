"""How often a bot that follows the hints wins Mermaid Island, beside the exact chance and two other bots."""

import argparse
import time
from functools import partial
from random import Random

from lab.mermaid_players import follower
from lab.table import print_table
from voicegame.games.mermaid import rules
from voicegame.games.mermaid.ai import solver
from voicegame.games.mermaid.ai.advice import Adviser, best_turn
from voicegame.games.mermaid.ai.estimate import Estimate
from voicegame.games.mermaid.ai.odds import careless_player, simulate
from voicegame.games.mermaid.board import load_board


def measure(board, games, seed):
    began = time.perf_counter()
    positions = solver.Positions(board)
    exact = positions.chance(solver.solve(positions), rules.start(board))
    solving = time.perf_counter() - began

    adviser = Adviser(board)
    adviser.wait()
    players = (
        follower(board, adviser),
        partial(best_turn, board, estimate=Estimate(board), exact=None),
        careless_player(board, Random(seed + 1)),
    )
    tallies = [simulate(board, player, games=games, seed=seed) for player in players]
    adviser.close()
    wins = (f"{tally.wins:.3f} in {tally.spins:.0f} spins" for tally in tallies)
    return [board.name, f"{solver.count_positions(board):,}", f"{solving:.1f} s", f"{exact:.4f}", *wins]


def main():
    parser = argparse.ArgumentParser(prog="./run bench hints", description=__doc__)
    parser.add_argument("boards", nargs="*", default=["classic"], metavar="BOARD")
    parser.add_argument("--games", type=int, default=5000, help="games for each board and bot")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    print(f"{options.games} games for each bot\n")
    head = ["Board", "Positions", "Solved in", "Exact", "Following the hints", "Rule of thumb", "Careless"]
    print_table(head, (measure(load_board(name), options.games, options.seed) for name in options.boards))


if __name__ == "__main__":
    main()
