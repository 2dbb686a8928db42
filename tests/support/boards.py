"""Random boards and random games of Mermaid Island."""

from voicegame.games.mermaid import rules
from voicegame.games.mermaid.board import Board


def random_board(rng, longest=60, most_wands=8):
    island = rng.randint(4, longest)
    witch = rng.randint(1, island - 1)
    bridges = {}
    for _ in range(rng.randint(0, 4)):
        near, far = sorted(rng.sample(range(1, island), 2))
        if far not in bridges and near not in bridges.values():
            bridges[near] = far
    free = [space for space in range(1, island) if space != witch and space not in bridges]
    wands = rng.sample(free, rng.randint(0, min(most_wands, len(free))))
    spinner = [rng.randint(1, 6) for _ in range(rng.randint(1, 4))] + ["witch"] * rng.randint(1, 2)
    return Board("Random", island, witch, bridges, tuple(wands), tuple(spinner))


def random_game(board, rng):
    """Each step as the position before, the action, the position after and what happened."""
    state = rules.start(board)
    while actions := rules.legal(board, state):
        action = rng.choice(actions)
        after, happenings = rules.apply(board, state, action)
        yield state, action, after, happenings
        state = after
