"""Players of Greedy Gator who need no dialogue, and matches between them."""

import time
from random import Random

from voicegame.engine.rules import draw
from voicegame.games.gator import aim, rules
from voicegame.games.gator.ai import opponent, plans

RANDOM, GET_THE_LEADER = "random", "Get the parrot"
# The numbers that each habit says.
HABITS = {"Three": [3], "Two": [2], "One": [1], GET_THE_LEADER: [], "Any number": [1, 2, 3]}


class Player:
    """One of the computer's strengths, or a player who picks any plank and any legal hop."""

    def __init__(self, strength, rng):
        self.strength = strength
        self.rng = rng
        self.thoughts = []

    def aim(self, state):
        if self.strength == RANDOM:
            return self.rng.choice(list(rules.NUMBERS))
        return self._timed(opponent.choose_aim, state)

    def hops(self, state):
        if self.strength != RANDOM:
            return self._timed(opponent.choose_dash, state)
        # At level 1 the game picks the order for every player.
        return plans.best_dash(state) if state.level == 1 else [self.rng.choice(rules.legal(state))]

    def _timed(self, choose, state):
        began = time.perf_counter()
        choice = choose(state, self.strength, self.rng)
        self.thoughts.append(time.perf_counter() - began)
        return choice


class Habit:
    """A child who always answers in one way, and takes any plan on offer."""

    def __init__(self, name, rng):
        self.name = name
        self.rng = rng

    def aim(self, state):
        if self.name == GET_THE_LEADER:
            return aim.leading_target(state) or aim.aim_at_number(state, 3)
        return aim.aim_at_number(state, self.rng.choice(HABITS[self.name]))

    def hops(self, state):
        return self.rng.choice(plans.offer(state)).hops


def match(level, one, other, games, wobble):
    """The share of the games that `one` wins, and the turns in a game. Sides swap after each."""
    wins = turns = 0
    for game in range(games):
        players = dict(zip(rules.SIDES, (other, one) if game % 2 else (one, other), strict=True))
        state = rules.start(level)
        while not (winner := rules.winner(state)):
            player = players[state.turn]
            actions = (
                player.hops(state) if state.left else [draw(aim.rolls(state, player.aim(state)), wobble)]
            )
            for action in actions:
                state, _ = rules.apply(state, action)
        wins += players[winner] is one
        turns += state.turns
    return wins / games, turns / games


def habit_wins(name, level, strength, games, seed):
    rng = Random(seed)
    child, computer = Habit(name, Random(rng.random())), Player(strength, Random(rng.random()))
    return match(level, child, computer, games, rng)[0]
