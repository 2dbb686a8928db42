"""Harder and easier play: when she asks for it, and after a run of wins or losses."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from voicegame.dialogue.turns.driver import Driver
from voicegame.dialogue.types.change import Change
from voicegame.dialogue.types.interruptions import NewGame, OtherGame
from voicegame.dialogue.types.keys import NO, YES
from voicegame.dialogue.types.question import Line, Question, Talk, line
from voicegame.engine.settings import STEP
from voicegame.engine.steps import CAUSE, PRINTED, STEPS

# In a row, before a change is offered. A game of the first step is over in a minute.
_WINS, _WINS_AT_FIRST_STEP, _LOSSES = 3, 5, 2


def request(driver: Driver, *, up: bool) -> Talk[None]:
    """For the child who spoke, or else the one whose turn it is."""
    teller, roster = driver.teller, driver.teller.roster
    child = teller.memory.speaker or (roster.current or roster.present[0]).name
    with roster.turned_to(child):
        if not (change := _next(driver, child, up=up)):
            teller.say("step.top" if up else "step.bottom")
        elif change.is_slight or (yield from _agrees(driver, change, [])):
            _make(driver, change)


def keep_runs(driver: Driver) -> None:
    """At the end. A game at a younger child's step says nothing about her own."""
    live, roster = driver.live, driver.teller.roster
    for name, step in zip(roster.names, roster.steps, strict=True):
        if (won := driver.seating.has_won(name)) is not None and step == min(roster.steps, key=STEPS.index):
            hers = live.progress_of(name)
            live.keep_progress(name, replace(hers, run=max(hers.run, 0) + 1 if won else min(hers.run, 0) - 1))


def offer_after_run(driver: Driver) -> Talk[None]:
    """To one child at most. Whatever she answers, her run starts afresh."""
    live, roster = driver.live, driver.teller.roster
    for name, step in zip(roster.names, roster.steps, strict=True):
        run = live.progress_of(name).run
        if -_LOSSES < run < (_WINS_AT_FIRST_STEP if step == CAUSE else _WINS):
            continue
        live.keep_progress(name, replace(live.progress_of(name), run=0))
        with roster.turned_to(name):
            if change := _next(driver, name, up=run > 0):
                lead = line("step.wins" if run > 0 else "step.losses", player=name)
                if (yield from _agrees(driver, change, [lead], is_wary=step == CAUSE)):
                    _make(driver, change)
                return


def _next(driver: Driver, child: str, *, up: bool) -> Change | None:
    roster, host = driver.teller.roster, driver.host
    now = driver.teller.settings[STEP]
    place = STEPS.index(now) + (1 if up else -1)
    if (own := host.change(now, up=up)) or not 0 <= place < len(STEPS):
        return own
    # The real board stays as it is, and the steps below the printed games need another.
    if driver.match.table and place < STEPS.index(PRINTED):
        return None
    steps = [
        STEPS[place] if name == child else step for name, step in zip(roster.names, roster.steps, strict=True)
    ]
    make = partial(roster.change, STEP, STEPS[place])
    if max(steps, key=STEPS.index) not in host.steps:
        return Change(line(f"step.offer.{STEPS[place]}"), partial(_leave, make))
    setup = None if driver.match.table else host.setup_for(steps)
    key = f"step.offer.{STEPS[place]}" if setup else "step.offer.more" if up else "step.offer.less"
    return Change(line(key), make, setup)


def _agrees(driver: Driver, change: Change, lead: list[Line], *, is_wary: bool = False) -> Talk[bool]:
    """A child who presses at anything should not climb by chance, so for her "no" comes first."""
    teller = driver.teller
    options = [teller.option(YES), teller.option(NO)][:: -1 if is_wary else 1]
    key = "step.anew" if change.setup and not driver.match.winner else "step"
    return (
        yield from driver.asker.ask_aside(
            Question(key, options, lead=[*lead, change.offer], default=NO, kind="other")
        )
    )


def _make(driver: Driver, change: Change) -> None:
    change.make()
    if change.setup:
        raise NewGame(change.setup)
    if not change.is_slight:
        driver.teller.say("set.done")


def _leave(make: Callable[[], None]) -> None:
    """For a game that has her new step."""
    make()
    raise OtherGame(None, abandon=True)
