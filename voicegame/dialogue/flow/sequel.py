"""The question "play again?"."""

from collections.abc import Mapping, Sequence
from functools import partial

from voicegame.dialogue.flow import steps
from voicegame.dialogue.turns.driver import Driver
from voicegame.dialogue.types.interruptions import Detour, OtherGame, Stopped
from voicegame.dialogue.types.keys import NO, YES
from voicegame.dialogue.types.question import Listing, Question, Talk, line
from voicegame.engine.match import Setup


def ask_sequel(driver: Driver, titles: Mapping[str, Sequence[str]]) -> Talk[Setup]:
    """The next game's set-up. It raises for any other answer. `titles` has the ways to name each game."""
    teller, name = driver.teller, driver.game.name
    said_as = teller.lexicon.said_as
    yes = teller.option(YES, phrases=(*said_as(YES), *said_as("play again"), *titles[name]))
    others = [teller.option(key) for key in driver.host.sequels() if key != YES]
    others += [teller.option(game, phrases=ways) for game, ways in titles.items() if game != name]
    lead = (
        [line("sequel.others", others=Listing([option.label for option in others], "or"))] if others else []
    )
    # A child at the first step presses at anything, so a switch offers her nothing else.
    takes_any = not teller.roster.choosers
    if suggested := steps.suggestion(driver):
        others.insert(0, teller.option(suggested.key))
        is_hers = not (takes_any and teller.settings.answering.scans)
        lead = [line(f"step.suggest.{suggested.key}" if is_hers else "step.ready", player=suggested.child)]
    question = Question("sequel", [yes, *others, teller.option(NO)], lead=lead)
    if takes_any:
        lead = lead if suggested else []
        question = Question("sequel", [yes], lead=lead, extras=question.options[1:], takes_any=True)
    key = yield from driver.asker.ask(question)
    if suggested and key == suggested.key:
        raise Detour(partial(steps.request, driver, up=key == "harder", is_sure=True, child=suggested.child))
    if key == NO:
        raise Stopped
    if key in titles:
        raise OtherGame(key)
    # Asked for afresh, because an aside may have changed the set-up.
    return driver.host.sequels()[key]
