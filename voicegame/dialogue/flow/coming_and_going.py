"""A child joins a game that is under way, or leaves it."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from voicegame.dialogue.asking.scan import PLAYERS
from voicegame.dialogue.flow.arrivals import FEW, NOBODY, Arrivals, name_options
from voicegame.dialogue.turns.host import Host
from voicegame.dialogue.types.question import NO, Detour, GoBack, Option, Question, Stopped, Talk
from voicegame.engine.players import people

# Each name that is listened for all through a game makes a mishearing likelier.
_MOST_NAMED = 6


def requests(host: Host[Any]) -> Iterator[Option]:
    renderer = host.renderer
    said_as = renderer.lexicon.said_as

    def request(key: str, then: Callable[[], Talk[None]], name: str | None = None) -> Option:
        def leave_question() -> None:
            raise Detour(partial(_cancellable, host, then))

        if name is None:
            return renderer.option(key, then=leave_question, menu=PLAYERS)
        phrases = said_as(f"{key} by name", name=(name, renderer.spoken(name)))
        return renderer.option(f"{key} {name}", phrases=phrases, then=leave_question)

    yield request("join", partial(_join, host, None))
    yield request("leave", partial(_leave, host, None))
    absent = [profile for profile in renderer.roster.known if profile not in renderer.roster.present]
    for profile in absent[:_MOST_NAMED]:
        yield request("join", partial(_join, host, profile.name), profile.name)
    for name in people(host.players):
        yield request("leave", partial(_leave, host, name), name)


def _cancellable(host: Host[Any], then: Callable[[], Talk[None]]) -> Talk[None]:
    try:
        yield from then()
    except GoBack:
        host.renderer.roster.seat(people(host.players))
        host.renderer.say("cancelled")


def _join(host: Host[Any], name: str | None) -> Talk[None]:
    renderer, roster = host.renderer, host.renderer.roster
    if len(host.players) >= host.game.most_players:
        renderer.say("join.full")
        return
    roster.turn_to(None)
    if name and not (yield from host.asker.confirm("joining", player=name)):
        return
    if (yield from Arrivals(host.asker).one_more(name)):
        _reseat(host, joining=roster.names[-1])
        host.teach_newcomer()


def _leave(host: Host[Any], name: str | None) -> Talk[None]:
    renderer, names = host.renderer, people(host.players)
    renderer.roster.turn_to(None)
    if len(names) == 1:
        if (yield from host.asker.confirm_stop()):
            raise Stopped
        return
    if name is None:
        said_as = renderer.lexicon.said_as
        nobody = renderer.option(NOBODY, phrases=(*said_as(NOBODY), *said_as(NO)))
        me = renderer.option("me", then=partial(renderer.say, "birthday.me"))
        key = "leaver" if len(names) <= FEW else "leaver.crowd"
        options = [*name_options(renderer, names), nobody]
        answer = yield from host.asker.ask(Question(key, options, extras=[me], default=NOBODY))
        if answer == NOBODY:
            return
        name = names[int(answer)]
    elif not (yield from host.asker.confirm("leaving", player=name)):
        return
    renderer.say("left", player=name)
    _reseat(host, leaving=name)


def _reseat(host: Host[Any], *, joining: str | None = None, leaving: str | None = None) -> None:
    host.reseat(joining=joining, leaving=leaving)
    host.renderer.roster.seat(people(host.players))
    host.save()
    host.renderer.event("players", players=list(host.players))
    host.tell_seating()
