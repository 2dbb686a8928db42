"""How a game ends: who has won, a word from the characters, and the look back."""

from collections.abc import Mapping

from voicegame.game_api import Match, Slot, Teller, end_quest, people, recap
from voicegame.games.gator.rules import Side, State, other
from voicegame.games.gator.story import names
from voicegame.games.gator.story.moments import moments


def tell(teller: Teller, match: Match[State], winner: Side, children: Mapping[Side, Slot]) -> None:
    """`children` names each side that is not the computer's."""
    loser = other(winner)
    slots = {"player": children.get(winner, ""), **names.team_slots(winner)}
    teller.sound("win" if winner in children else "loss")
    teller.say("won" if winner in children else "lost", **slots)
    # A child who has lost gets a kind word from her own team.
    if loser in children:
        teller.embellish(f"comfort.{loser}", player=children[loser])
    else:
        teller.embellish(f"thanks.{winner}", **slots)
    end_quest(teller, match, "end", **slots)
    recap(teller, moments(match), people(match.players))
    if not teller.is_brief:
        teller.sound("gator")
        teller.say("gator.goodbye")
