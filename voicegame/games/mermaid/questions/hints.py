"""The answer to "What should I do?": the adviser's move, as an answer to the question that is open."""

from voicegame.game_api import NO, YES, Action, Hinted, Question, Slot, line
from voicegame.games.mermaid.ai.advice import Advice
from voicegame.games.mermaid.questions import swims
from voicegame.games.mermaid.rules import State
from voicegame.games.mermaid.settings import MERMAIDS
from voicegame.games.mermaid.story.scene import Scene

# The starts of the keys of those whose answers a hint can name.
QUESTIONS = ("spin", "solo", "report", "swim", "advice", "risk", "wand", "anyway")


def give(scene: Scene, state: State, advice: Advice) -> None:
    teller, question = scene.teller, scene.teller.memory.question
    action = swims.swimmer(scene, state, advice.action or {})
    proposed = _proposed(question) if question and question.is_yes_or_no else {}
    if "swim" in proposed and "swim" in action and _share_a_space(state, proposed, action):
        action = proposed
    who, suggested = (
        (scene.names[action["swim"]], MERMAIDS[action["swim"]]) if "swim" in action else ("", None)
    )
    reason = advice.reason
    answer: Slot = ""
    if "wands" in proposed and "wands" not in action:
        suggested, reason = NO, "keep"
    elif proposed and (action == proposed or "swim" in proposed):
        suggested = YES if action == proposed else NO
        answer = line("hint.answer", label=teller.option(suggested).label)
    teller.hint(Hinted(action or None, advice.reason), suggested)
    teller.say(f"hint.{reason}", answer=answer, who=who, wands=line("wands", count=action.get("wands", 1)))


def _proposed(question: Question) -> Action:
    """What a yes stands for. One ballot has no action of its own."""
    return question.options[0].action or {"wands": question.slots["count"]}


def _share_a_space(state: State, one: Action, other: Action) -> bool:
    return bool(state.mermaids[one["swim"]] == state.mermaids[other["swim"]])
