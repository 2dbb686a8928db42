"""Making the game fit its players: the computer's strength, steadier aim, and being on one side."""

from collections.abc import Callable, Iterator
from functools import partial

from voicegame.game_api import (
    MOST_PLAYERS,
    OLDER,
    PLAYERS,
    SETTINGS,
    Asker,
    Change,
    Detour,
    Option,
    Question,
    Setup,
    Talk,
    Teller,
    line,
)
from voicegame.games.gator.ai.opponent import STRENGTHS
from voicegame.games.gator.settings import STEADY
from voicegame.games.gator.teams import TeamSeating

_NOBODY = "nobody"


def change(teller: Teller, seating: TeamSeating, step: str, *, up: bool) -> Change | None:
    """What comes before a change of step."""
    match = seating.match
    place = STRENGTHS.index(match.setup["strength"]) + (1 if up else -1)
    if len(seating.childrens_sides) == 1 and 0 <= place < len(STRENGTHS):

        def set_strength() -> None:
            match.change_setup({**match.setup, "strength": STRENGTHS[place]})
            teller.say(f"strength.{STRENGTHS[place]}")

        return Change(line("offer.stronger" if up else "offer.gentler"), set_strength, is_slight=True)
    if teller.settings[STEADY] == up and not match.table and (up or step != OLDER):
        return Change(
            line("offer.wobbly" if up else "offer.steady"), partial(teller.roster.change, STEADY, not up)
        )
    return None


def requests(asker: Asker, seating: TeamSeating, reseat: Callable[[Setup], None]) -> Iterator[Option]:
    teller, children = asker.teller, asker.teller.roster.names
    if len(children) < 2:
        return
    is_together = len(seating.childrens_sides) == 1
    for key, together in (("one side", True), ("two sides", False)):
        if together == is_together:
            yield teller.option(key, then=partial(teller.say, f"{key}.already"))
        else:
            then = partial(_ask_to_regroup, asker, seating, reseat, key)
            yield teller.option(key, then=then, menu=PLAYERS)
    yield teller.option("steady for", then=partial(_ask_whose_aim, asker), menu=SETTINGS)
    for name in children:
        phrases = teller.lexicon.said_as("steady by name", name=(name,))
        yield teller.option(f"steady {name}", phrases=phrases, then=partial(_steady, teller, name))


def _ask_to_regroup(
    asker: Asker, seating: TeamSeating, reseat: Callable[[Setup], None], key: str
) -> Talk[None]:
    match, teller = seating.match, asker.teller

    # The computer needs a seat too.
    if key == "one side" and len(match.players) == MOST_PLAYERS:
        teller.say("one side.full")
    elif (yield from asker.confirm(key, also=key, for_anyone=True)):
        raise Detour(partial(reseat, seating.regrouped()))


def _ask_whose_aim(asker: Asker) -> Talk[None]:
    teller = asker.teller
    options = [teller.option(f"child {name}", phrases=[name]) for name in teller.roster.names]
    question = Question("steady for", options, extras=[teller.option(_NOBODY)], for_anyone=True, kind="other")
    if (key := (yield from asker.ask(question))) != _NOBODY:
        _steady(teller, key.removeprefix("child "))


def _steady(teller: Teller, name: str) -> None:
    with teller.roster.turned_to(name):
        teller.roster.change(STEADY, True)
    teller.say("steady.for", player=name)
