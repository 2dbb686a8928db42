"""What the close-up shows of Greedy Gator: who has moved, and the one thing that the mover is near."""

from voicegame.game_api import Action
from voicegame.games.gator import rules
from voicegame.games.gator.rules import ACROSS, SAFE, START, Side, State
from voicegame.games.gator.story.names import MOVER_KEYS
from voicegame.games.gator.view.figures import FRUIT, GATOR, SAFE_PLANK

_WHO_HOPS = ("split", "winning")


def scene(state: State, latest: tuple[State, Action] | None, question: str) -> list[str]:
    """Either team goes to the right. While a hopper is chosen none is shown, as that would speak for it."""
    if winner := rules.winner(state):
        home = (
            key for key, at in zip(MOVER_KEYS[winner], state.movers(winner), strict=False) if at == ACROSS
        )
        return [*home, FRUIT[winner]]
    if question in _WHO_HOPS:
        return [f"number {state.left}"]
    match rules.apply(*latest)[1] if latest and not question else ():
        case (rules.Hopped(side, mover), *_):
            return _mover(state, side, mover)
        case (rules.Flipped(), *splashed) if splashed:
            fallen = (one for one in splashed if isinstance(one, rules.Splashed))
            return [f"splash {MOVER_KEYS[one.side][one.mover]}" for one in fallen]
        case (rules.Flipped(number=number),):
            return [f"number {number}"]
        case (rules.Missed(),):
            return [GATOR]
    # At any other question: the front runner of the team whose turn it is.
    movers = state.movers(state.turn)
    return _mover(state, state.turn, movers.index(max(at for at in movers if at < ACROSS)))


def option_figure(state: State, question: str, key: str) -> str:
    """An aim that has a mover's key splashes that mover, or takes her own home."""
    if question == "aim" and key in MOVER_KEYS[rules.other(state.turn)]:
        return f"splash {key}"
    if question == "aim" and key in MOVER_KEYS[state.turn]:
        return f"home {key}"
    return f"plank {key}" if question == "end" else key


def _mover(state: State, side: Side, mover: int) -> list[str]:
    key, at = MOVER_KEYS[side][mover], state.movers(side)[mover]
    goal, figure = (SAFE, SAFE_PLANK) if at <= SAFE else (ACROSS, FRUIT[side])
    return [key] if at == START else [key, *["gap"] * (goal - at - 1), figure]
