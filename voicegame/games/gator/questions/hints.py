"""The answer to "What should I do?"."""

from voicegame.dialogue.types.question import line
from voicegame.dialogue.wording.renderer import Renderer
from voicegame.games.gator.ai import advice
from voicegame.games.gator.questions import aiming, splitting
from voicegame.games.gator.rules import State
from voicegame.games.gator.story import names


def give(renderer: Renderer, state: State) -> None:
    slots = names.team_slots(state.turn)
    if state.left:
        plan = advice.best_plan(state)
        renderer.event("hint", action=plan.hops[0], reason=plan.kind)
        option = splitting.plan_option(renderer, state, plan)
        renderer.suggested = option.key
        renderer.say("hint.plan", label=option.label, why=line(f"plan.{plan.kind}", **slots))
    else:
        plank, reason = advice.best_aim(state)
        renderer.event("hint", action=None, plank=plank, reason=reason)
        renderer.suggested = aiming.plank_option(renderer, plank).key
        renderer.say(f"hint.{reason}", target=names.plank_name(plank), **slots)
