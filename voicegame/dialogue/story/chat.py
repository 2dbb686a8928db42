"""Now and then, between turns, a grown-up who narrates gets a question to ask the child."""

from voicegame.dialogue.turns.driver import Driver
from voicegame.engine.players import is_computer
from voicegame.language.lexicon import NARRATOR_KEY

# In turns.
_CHAT_EVERY = 4


def offer_chat(driver: Driver) -> None:
    teller, match = driver.teller, driver.match
    if match.turns % _CHAT_EVERY or not (
        teller.settings.parent_reads(NARRATOR_KEY) and teller.reply.has_moved
    ):
        return
    *_, (before, move) = match.history()
    is_childs = not is_computer(match.players[driver.seating.turn])
    if is_childs and "place" not in move.action and match.rules.turns(before) < match.turns:
        teller.embellish("chat")
