"""The answer to "What should I do?": the best of the options on offer, and a reason that is true of it."""

from voicegame.game_api import NO, YES, Hinted, Teller, line
from voicegame.games.gator.ai import aims, hops
from voicegame.games.gator.questions import aiming, reporting, splitting
from voicegame.games.gator.rules import State, other
from voicegame.games.gator.story import names

_RISKS = ("risk", "risk.wins")
# The keys of those whose answers a hint can name.
QUESTIONS = ("aim", "report", "split", "winning", *_RISKS)


def give(teller: Teller, state: State) -> None:
    if state.left:
        _hint_hop(teller, state)
    else:
        _hint_aim(teller, state)


def _hint_aim(teller: Teller, state: State) -> None:
    aim = aims.best(aims.offer(state))
    reason = "win" if aim.wins else aim.kind if aim.kind in ("splash", "home") else "dash"
    option = reporting.plank_option(teller, aim.plank) if teller.table else aiming.option(teller, state, aim)
    who = names.who(other(state.turn) if aim.kind == "splash" else state.turn, aim.mover or 0)
    why = line(f"reason.{reason}", who=who)
    if aim.own is not None:
        why = line("reason.despite", own=names.who(state.turn, aim.own))
    if (question := teller.memory.question) and question.key in _RISKS:
        is_worth_it = aim.own is not None and names.who(state.turn, aim.own) == question.slots["who"]
        option = teller.option(YES if is_worth_it else NO)
        why = why if is_worth_it else line("reason.spared", own=question.slots["who"])
    # At a real table she has yet to roll, so "okay" reports nothing.
    teller.hint(Hinted(None, reason, more={"plank": aim.plank}), None if teller.table else option.key)
    teller.say("hint.table" if teller.table else "hint", label=option.label, reason=why)
    teller.because(why)


def _hint_hop(teller: Teller, state: State) -> None:
    if actions := hops.winning(state):
        mover, reason, option = 0, "win", splitting.winning_option(teller, state, actions)
    else:
        offered = hops.offer(state)
        hop = hops.best(offered)
        mover, actions, option = (
            hop.mover,
            hop.actions,
            splitting.option(teller, state, hop.mover, hop.actions),
        )
        by_stake = {"home": "home", "safe": "safe", "leap": "leapfrog"}
        reason = by_stake.get(hop.stake, "front" if hop is offered[0] else "back")
    teller.hint(Hinted(actions[0], reason), option.key)
    why = line(f"reason.{reason}", who=names.who(state.turn, mover))
    teller.say("hint", label=option.label, reason=why)
    teller.because(why)
