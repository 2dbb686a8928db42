"""A child joins a game that is under way, or leaves it."""

from collections.abc import Callable, Iterator
from functools import partial

from voicegame.dialogue.flow.arrivals import FEW, NOBODY, Arrivals, name_options
from voicegame.dialogue.turns.driver import Driver
from voicegame.dialogue.types.interruptions import Detour, GoBack, Stopped
from voicegame.dialogue.types.keys import NO, PLAYERS
from voicegame.dialogue.types.question import Option, Question, Talk
from voicegame.engine.players import people

# Each name that is listened for all through a game makes a mishearing likelier.
_MOST_NAMED = 6


def requests(driver: Driver) -> Iterator[Option]:
    teller = driver.teller
    said_as = teller.lexicon.said_as

    def request(key: str, then: Callable[[], Talk[None]], name: str | None = None) -> Option:
        def leave_question() -> None:
            raise Detour(partial(_cancellable, driver, then))

        if name is None:
            return teller.option(key, then=leave_question, menu=PLAYERS)
        phrases = said_as(f"{key} by name", name=(name, teller.spoken(name)))
        return teller.option(f"{key} {name}", phrases=phrases, then=leave_question)

    yield request("join", partial(_join, driver, None))
    yield request("leave", partial(_leave, driver, None))
    absent = [profile for profile in teller.roster.known if profile not in teller.roster.present]
    for profile in absent[:_MOST_NAMED]:
        yield request("join", partial(_join, driver, profile.name), profile.name)
    for name in people(driver.match.players):
        yield request("leave", partial(_leave, driver, name), name)


def _cancellable(driver: Driver, then: Callable[[], Talk[None]]) -> Talk[None]:
    try:
        yield from then()
    except GoBack:
        driver.teller.roster.seat(people(driver.match.players))
        driver.teller.say("cancelled")


def _join(driver: Driver, name: str | None) -> Talk[None]:
    teller, roster = driver.teller, driver.teller.roster
    if len(driver.match.players) >= driver.game.most_players:
        teller.say("join.full")
        return
    roster.turn_to(None)
    if name and not (yield from driver.asker.confirm("joining", player=name)):
        return
    if (yield from Arrivals(driver.asker).one_more(name)):
        driver.reseat(joining=roster.names[-1])
        driver.host.teach_newcomer()


def _leave(driver: Driver, name: str | None) -> Talk[None]:
    teller, names = driver.teller, people(driver.match.players)
    teller.roster.turn_to(None)
    if len(names) == 1:
        if (yield from driver.asker.confirm_stop()):
            raise Stopped
        return
    if name is None:
        said_as = teller.lexicon.said_as
        nobody = teller.option(NOBODY, phrases=(*said_as(NOBODY), *said_as(NO)))
        me = teller.option("me", then=partial(teller.say, "birthday.me"))
        key = "leaver" if len(names) <= FEW else "leaver.crowd"
        options = [*name_options(teller, names), nobody]
        answer = yield from driver.asker.ask(Question(key, options, extras=[me], default=NOBODY))
        if answer == NOBODY:
            return
        name = names[int(answer)]
    elif not (yield from driver.asker.confirm("leaving", player=name)):
        return
    teller.say("left", player=name)
    driver.reseat(leaving=name)
