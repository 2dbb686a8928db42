"""The question "play again?"."""

from collections.abc import Mapping, Sequence

from voicegame.dialogue.turns.driver import Driver
from voicegame.dialogue.types.interruptions import OtherGame, Stopped
from voicegame.dialogue.types.keys import NO, YES
from voicegame.dialogue.types.question import Listing, Question, Talk, line
from voicegame.engine.match import Setup


def ask_sequel(driver: Driver, titles: Mapping[str, Sequence[str]]) -> Talk[Setup]:
    """The next game's set-up. Raises Stopped or OtherGame. `titles` has the ways to name each game."""
    teller, name = driver.teller, driver.game.name
    said_as = teller.lexicon.said_as
    yes = teller.option(YES, phrases=(*said_as(YES), *said_as("play again"), *titles[name]))
    others = [teller.option(key) for key in driver.host.sequels() if key != YES]
    others += [teller.option(game, phrases=ways) for game, ways in titles.items() if game != name]
    lead = (
        [line("sequel.others", others=Listing([option.label for option in others], "or"))] if others else []
    )
    question = Question("sequel", [yes, *others, teller.option(NO)], lead=lead)
    if not teller.roster.choosers:
        question = Question("sequel", [yes], extras=question.options[1:], takes_any=True)
    key = yield from driver.asker.ask(question)
    if key == NO:
        raise Stopped
    if key in titles:
        raise OtherGame(key)
    # Asked for afresh, because an aside may have changed the set-up.
    return driver.host.sequels()[key]
