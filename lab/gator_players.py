"""Players of Greedy Gator who need no dialogue, and matches between them."""

import time
from random import Random
from typing import NamedTuple

from voicegame.engine.rules import draw
from voicegame.games.gator import aim, rules
from voicegame.games.gator.ai import aims, hops, opponent

WELL, ANY = "Picks well", "Picks at random"
# How a child picks among the options, which come with a splash first and the front mover first.
HABITS = {
    WELL: lambda offered, rng: max(offered, key=lambda option: option.chance),
    ANY: lambda offered, rng: rng.choice(offered),
    "The first": lambda offered, rng: offered[0],
    "The last": lambda offered, rng: offered[-1],
}


class Computer:
    def __init__(self, strength, rng):
        self.strength, self.rng, self.thoughts = strength, rng, []

    def aim(self, state):
        return self._timed(opponent.choose_aim, state)

    def hops(self, state):
        return self._timed(opponent.choose_hops, state)

    def _timed(self, choose, state):
        began = time.perf_counter()
        choice = choose(state, self.strength, self.rng)
        self.thoughts.append(time.perf_counter() - began)
        return choice


class Child:
    """Takes one of the options that the game would offer her."""

    def __init__(self, habit, rng):
        self._pick, self._rng = HABITS[habit], rng

    def aim(self, state):
        return self._pick(aims.offer(state), self._rng).plank

    def hops(self, state):
        return hops.unasked(state) or hops.winning(state) or self._pick(hops.offer(state), self._rng).actions


class Result(NamedTuple):
    won: bool
    rolls: int


def match(level, one, other, games, wobble, first="monkeys"):
    """Each game's result for `one`, who has the monkeys."""
    results = []
    for _ in range(games):
        state, rolls = rules.start(level, first), 0
        while not (winner := rules.winner(state)):
            player = one if state.turn == "monkeys" else other
            rolls += player is one and not state.left
            actions = (
                player.hops(state) if state.left else [draw(aim.rolls(state, player.aim(state)), wobble)]
            )
            for action in actions:
                state, _ = rules.apply(state, action)
        results.append(Result(winner == "monkeys", rolls))
    return results


def against(strength, habit, level, games, seed=1, first="monkeys"):
    rng = Random(seed)
    child, computer = Child(habit, Random(rng.random())), Computer(strength, Random(rng.random()))
    return match(level, child, computer, games, rng, first)


def wins(results):
    return sum(result.won for result in results) / len(results)


def early_losses(results):
    """The share of games that she loses before her fourth roll."""
    return sum(not result.won and result.rolls < 4 for result in results) / len(results)
