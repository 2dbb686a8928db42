"""What a flip or some hops would do, in the few words that fit on a button of the page."""

from collections.abc import Sequence

from voicegame.game_api import Action, Line, Listing, line
from voicegame.games.gator.dashes import furthest, played
from voicegame.games.gator.history import of_kind
from voicegame.games.gator.rules import Splashed, State, apply, has_won, winner
from voicegame.games.gator.story import names


def flip(state: State, plank: int) -> Line:
    flipped, happenings = apply(state, {"flip": [plank]})
    wins = has_won(state.level, furthest(flipped)[0])
    gain = line("caption.button.flip.wins" if wins else "caption.button.flip", hops=names.hops(flipped.left))
    splash = _splash(happenings)
    return line("caption.button.flip.both", splash=splash, gain=gain) if splash else gain


def hops(state: State, actions: Sequence[Action]) -> Line:
    """Unless they win, they are all one mover's."""
    after, side, mover = played(state, actions)[0], state.turn, actions[0]["hop"]
    if winner(after):
        return line("caption.button.hops.win")
    start, end = (names.spot(side, of.movers(side)[mover]) for of in (state, after))
    return line("caption.button.hops", hops=names.hops(len(actions)), start=start, end=end)


def _splash(happenings: Sequence[object]) -> Line | None:
    fallen = [names.who(splash.side, splash.mover) for splash in of_kind(Splashed, happenings)]
    return line("caption.button.splash", who=Listing(fallen), count=len(fallen)) if fallen else None
