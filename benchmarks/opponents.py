"""How a child's ways of picking fare against each computer opponent in Greedy Gator."""

import argparse
from itertools import product
from random import Random
from statistics import median

from lab.gator_players import ANY, HABITS, Child, Computer, against, early_losses, match, wins
from lab.table import print_table
from voicegame.games.gator import rules
from voicegame.games.gator.ai import opponent, values


def longest_thought(level, strength):
    values.position_values.cache_clear()  # The first thought includes the whole search.
    computer = Computer(strength, Random(1))
    match(level, Child(ANY, Random(2)), computer, 5, Random(3), "parrots")
    return f"{max(computer.thoughts) * 1000:.0f} ms"


def row(level, strength, first, games, seed):
    results = {habit: against(strength, habit, level, games, seed, first) for habit in HABITS}
    rolls = median(result.rolls for result in results[ANY])
    early = max(map(early_losses, results.values()))
    shares = (f"{wins(of):.0%}" for of in results.values())
    return [level, strength, first, *shares, f"{early:.1%}", rolls, longest_thought(level, strength)]


def main():
    parser = argparse.ArgumentParser(prog="./run bench opponents", description=__doc__)
    parser.add_argument("--games", type=int, default=500, help="games for each cell")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--strength", choices=opponent.STRENGTHS, nargs="+", default=opponent.STRENGTHS)
    flags = parser.parse_args()
    print(f"The child has the monkeys. Her wins in {flags.games} games for each cell:\n")
    head = ["Level", "Computer", "First", *HABITS, "Lost before her fourth roll, at worst", "Her rolls"]
    cells = product(rules.LEVELS, flags.strength, rules.SIDES)
    print_table([*head, "Longest thought"], (row(*cell, flags.games, flags.seed) for cell in cells))


if __name__ == "__main__":
    main()
