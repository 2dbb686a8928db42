"""A player of Mermaid Island who needs no dialogue."""

from voicegame.games.mermaid import rules


def follower(board, adviser):
    """Asks for a hint before each action, as a child would."""

    def turn(state):
        actions = []
        while state.spun is not None:
            actions.append(adviser.advise(state).action)
            state, _ = rules.apply(board, state, actions[-1])
        return actions

    return turn
