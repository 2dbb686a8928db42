"""How a game ends: who has won, and then as much of the story as a short ending has room for."""

from collections.abc import Mapping

from voicegame.game_api import Match, Slot, Teller, end_quest, people, short_recap
from voicegame.games.gator.rules import Side, State, other
from voicegame.games.gator.story import names
from voicegame.games.gator.story.moments import moments

# With the treasure and "play again?", which follow, the reply then has at most 70 words.
_MOST_WORDS, _TREASURE_LESSON, _QUEST_END = 44, 7, 15


def tell(teller: Teller, match: Match[State], winner: Side, children: Mapping[Side, Slot]) -> None:
    """`children` names each side that is not the computer's."""
    loser, room = other(winner), _MOST_WORDS - _TREASURE_LESSON * teller.lacks("treasure")
    slots = {"player": children.get(winner, ""), **names.team_slots(winner)}
    teller.sound("win" if winner in children else "loss")
    teller.say("won" if winner in children else "lost", **slots)
    # A child who has lost gets a kind word from her own team.
    if loser in children:
        teller.embellish(f"comfort.{loser}", player=children[loser])
    if len(children) > 1 or teller.words_told + _QUEST_END <= room:
        end_quest(teller, match, "end", **slots)
    short_recap(teller, moments(match), people(match.players), room)
    if loser not in children:
        teller.embellish_within(room, f"thanks.{winner}", **slots)
