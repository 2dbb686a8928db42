"""How each computer opponent fares against a random player and against simple habits."""

import argparse
from itertools import product
from random import Random

from lab.gator_players import HABITS, RANDOM, Player, habit_wins, match
from lab.table import print_table
from voicegame.games.gator import rules
from voicegame.games.gator.ai import opponent, values


def measure(level, strength, games, seed):
    values.position_values.cache_clear()  # The first thought includes the whole search.
    rng = Random(seed)
    computer, peer = Player(strength, Random(rng.random())), Player(RANDOM, Random(rng.random()))
    wins, turns = match(level, computer, peer, games, rng)
    thoughts = sorted(computer.thoughts)
    times = f"{thoughts[len(thoughts) // 2] * 1000:.2f} ms", f"{thoughts[-1] * 1000:.0f} ms"
    return [level, strength, f"{wins:.1%}", f"{turns:.0f}", *times]


def main():
    parser = argparse.ArgumentParser(prog="./run bench opponents", description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="games for each level and strength")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    print(f"{options.games} games each against a random player, sides swapped\n")
    head = ["Level", "Computer", "Wins", "Turns a game", "Median thought", "Longest thought"]
    cells = product(rules.LEVELS, opponent.STRENGTHS)
    print_table(head, (measure(level, strength, options.games, options.seed) for level, strength in cells))
    print_table(
        ["The child's wins in Snack Time", *HABITS],
        (
            [
                strength,
                *(f"{habit_wins(name, 1, strength, options.games, options.seed):.0%}" for name in HABITS),
            ]
            for strength in opponent.STRENGTHS
        ),
    )


if __name__ == "__main__":
    main()
