"""The moments of a game that the ending may recall, worked out from its log."""

from collections.abc import Iterator

from voicegame.game_api import Match, Moment, Slot, is_computer
from voicegame.games.gator import history, rules, teams
from voicegame.games.gator.history import Turn
from voicegame.games.gator.rules import ACROSS, SAFE, State, other, plank_of
from voicegame.games.gator.story import names

# Worths are in planks won or saved. These are what a moment is worth besides.
_STOPPED_A_WIN, _GOT_HOME, _WON = 4, 6, 7


def moments(match: Match[State]) -> list[Moment]:
    """The children's, in the order in which they happened."""
    turns, sides = list(history.turns(match))[::-1], teams.read(match.setup)
    found = []
    for turn, reply in zip(turns, [*turns[1:], None], strict=False):
        is_known = turn.before.turns >= match.seated_at
        player = teams.roller(sides, turn.before) if is_known else ""
        # Before the seats changed, only an answer shows that a child had the turn.
        if not is_computer(player) and (is_known or turn.aimed):
            slots = names.team_slots(turn.side)
            found += [
                Moment(kind, worth, player if _is_hers(turn, kind) else "", slots | {"who": who})
                for kind, worth, who in _deeds(turn, reply)
            ]
    return found


def _is_hers(turn: Turn, kind: str) -> bool:
    """At level 1 the game orders the hops, so where they end is no doing of hers."""
    return turn.is_own and (turn.planned or kind not in ("leap", "safe"))


def dodged(turn: Turn, plank: int) -> bool:
    """Whether a child's choice had just taken her mover off the plank that has flipped."""
    return turn.planned and turn.has_left(plank)


def _is_about_to_win(state: State, side: rules.Side, position: int) -> bool:
    """Whether the mover at this position is the last one needed, and is one roll from home."""
    return position > SAFE and state.movers(side).count(ACROSS) == rules.TO_WIN[state.level] - 1


def _deeds(turn: Turn, reply: Turn | None) -> Iterator[tuple[str, float, Slot]]:
    """Each one's kind, its worth and the mover whom it is about."""
    side, rival = turn.side, other(turn.side)
    for splash in turn.all_of(rules.Splashed):
        if splash.side == rival:
            lost, who = plank_of(rival, splash.plank), names.who(rival, splash.mover)
            if _is_about_to_win(turn.before, rival, lost):
                yield "stop", lost + _STOPPED_A_WIN, who
            else:
                yield "splash", lost, who
    for leap in turn.all_of(rules.Leapt):
        yield "leap", leap.end - leap.start + 1, names.who(side, leap.mover)
    if turn.has_reached(SAFE):
        yield "safe", SAFE - 1, names.listed(side, rules.movers_on(turn.after, side, SAFE))
    if arrived := [delivered.mover for delivered in turn.all_of(rules.Delivered)]:
        kind, worth = ("win", _WON) if rules.winner(turn.after) else ("home", _GOT_HOME)
        yield kind, worth, names.who(side, arrived[-1])
    for flipped in reply.all_of(rules.Flipped) if reply and reply.before == turn.after else ():
        if dodged(turn, flipped.plank):
            saved = names.listed(side, rules.movers_on(turn.before, side, flipped.plank))
            yield "dodge", plank_of(side, flipped.plank) + 2, saved
    if not turn.all_of(rules.Missed):
        yield "hop", 0, ""
