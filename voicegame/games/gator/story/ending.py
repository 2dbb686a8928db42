"""How a game ends: who has won, a word from the characters, and the look back."""

from collections.abc import Mapping

from voicegame.dialogue.story.quests import end_quest
from voicegame.dialogue.story.recap import recap
from voicegame.dialogue.turns.host import Host
from voicegame.dialogue.types.question import Slot
from voicegame.engine.players import people
from voicegame.games.gator.rules import Side, State, other
from voicegame.games.gator.story import names
from voicegame.games.gator.story.moments import moments


def tell(host: Host[State], winner: Side, children: Mapping[Side, Slot]) -> None:
    """`children` names each side that is not the computer's."""
    renderer, loser = host.renderer, other(winner)
    slots = {"player": children.get(winner, ""), **names.team_slots(winner)}
    renderer.sound("win" if winner in children else "loss")
    renderer.say("won" if winner in children else "lost", **slots)
    # A child who has lost gets a kind word from her own team.
    if loser in children:
        renderer.embellish(f"comfort.{loser}", player=children[loser])
    else:
        renderer.embellish(f"thanks.{winner}", **slots)
    end_quest(host, "end", **slots)
    recap(renderer, moments(host.match), people(host.players))
    if not renderer.is_brief:
        renderer.sound("gator")
        renderer.say("gator.goodbye")
