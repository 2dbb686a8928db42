"""A child joins a game that is under way, or leaves it."""

from collections.abc import Callable, Iterator
from functools import partial

from voicegame.dialogue.flow.arrivals import FEW, NOBODY, Arrivals, name_options
from voicegame.dialogue.flow.spoken_names import UNNAMED, read_names
from voicegame.dialogue.turns.driver import Driver
from voicegame.dialogue.types.interruptions import Detour, GoBack, Stopped
from voicegame.dialogue.types.keys import HAND_OVER, JOIN, LEAVE, NO, PLAYERS
from voicegame.dialogue.types.question import Option, Question, Talk
from voicegame.engine.players import people
from voicegame.language.names import name_key

# Each name that is listened for all through a game makes a mishearing likelier.
_MOST_NAMED = 6


def requests(driver: Driver) -> Iterator[Option]:
    teller = driver.teller

    def request(key: str, name: str) -> Option:
        phrases = teller.lexicon.said_as(f"{key} by name", name=(name, teller.spoken(name)))
        return teller.option(f"{key} {name}", phrases=phrases, then=partial(_detour, driver, key, name))

    for key in (JOIN, LEAVE):
        yield teller.option(key, then=partial(_detour, driver, key, None), menu=PLAYERS)
    absent = [profile for profile in teller.roster.known if profile not in teller.roster.present]
    yield from (request(JOIN, profile.name) for profile in absent[:_MOST_NAMED])
    yield from (request(LEAVE, name) for name in people(driver.match.players))


def by_name(driver: Driver, label: str, said: str | None) -> Option | None:
    """For her own words about who plays. A turn cannot be given away, so she hears whose it is."""
    teller = driver.teller
    name = next(iter(read_names(said or "", teller.lexicon, teller.roster)), UNNAMED)
    known = teller.roster.find(name)
    name, is_playing = known.name if known else name, known in teller.roster.present
    is_character = name_key(name) in map(name_key, teller.lexicon.names.values())
    if is_playing and label == LEAVE:
        return teller.option(LEAVE, then=partial(_detour, driver, LEAVE, name))
    if label != LEAVE and not is_playing and name != UNNAMED and (label == JOIN or not is_character):
        return teller.option(JOIN, then=partial(_detour, driver, JOIN, name))
    if label == HAND_OVER or is_playing:
        turn = partial(teller.say, "over" if driver.match.winner else "turn", player=driver.live.player)
        return teller.option("whose turn", then=turn)
    return None


def _detour(driver: Driver, key: str, name: str | None) -> None:
    raise Detour(partial(_cancellable, driver, partial(_join if key == JOIN else _leave, driver, name)))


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
