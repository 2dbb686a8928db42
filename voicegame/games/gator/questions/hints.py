"""The answer to "What should I do?"."""

from voicegame.game_api import Hinted, Teller, line
from voicegame.games.gator.ai import advice
from voicegame.games.gator.questions import aiming, splitting
from voicegame.games.gator.rules import State
from voicegame.games.gator.story import names


def give(teller: Teller, state: State) -> None:
    slots = names.team_slots(state.turn)
    if state.left:
        plan = advice.best_plan(state)
        option = splitting.plan_option(teller, state, plan)
        teller.hint(Hinted(plan.hops[0], plan.kind), option.key)
        teller.say("hint.plan", label=option.label, why=line(f"plan.{plan.kind}", **slots))
    else:
        plank, reason = advice.best_aim(state)
        teller.hint(Hinted(None, reason, more={"plank": plank}), aiming.plank_option(teller, plank).key)
        teller.say(f"hint.{reason}", target=names.plank_name(plank), **slots)
