"""Harder and easier play: when she asks for it, and after a run of wins or losses."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from voicegame.dialogue.turns.driver import Driver
from voicegame.dialogue.types.change import Change
from voicegame.dialogue.types.interruptions import NewGame, OtherGame
from voicegame.dialogue.types.keys import NO, YES
from voicegame.dialogue.types.question import Question, Talk, line
from voicegame.engine.settings import STEP
from voicegame.engine.steps import CAUSE, OLDER, STEPS

# In a row, before a change is offered. A game of the first step is over in a minute.
_WINS, _WINS_AT_FIRST_STEP, _LOSSES = 3, 5, 2


class Suggestion(NamedTuple):
    child: str
    # That of the request which she might make.
    key: str


def request(driver: Driver, *, up: bool, is_sure: bool, child: str = "") -> Talk[None]:
    """For the child who spoke, or else the one whose turn it is. `is_sure`: it is not from keywords alone."""
    teller, roster = driver.teller, driver.teller.roster
    child = teller.memory.speaker or child or (roster.current or roster.present[0]).name
    with roster.turned_to(child):
        if not (change := _next(driver, child, up=up)):
            is_shared = min(roster.steps, key=STEPS.index) != teller.settings[STEP]
            teller.say("step.bottom" if not up else "step.shared" if is_shared else "step.top")
        elif (change.is_slight and is_sure) or (yield from _agrees(driver, change)):
            _make(driver, change)


def keep_runs(driver: Driver) -> None:
    """At the end. A game at a younger child's step says nothing about her own."""
    live, roster = driver.live, driver.teller.roster
    for name, step in zip(roster.names, roster.steps, strict=True):
        if (won := driver.seating.has_won(name)) is not None and step == min(roster.steps, key=STEPS.index):
            hers = live.progress_of(name)
            live.keep_progress(name, replace(hers, run=max(hers.run, 0) + 1 if won else min(hers.run, 0) - 1))


def suggestion(driver: Driver) -> Suggestion | None:
    """For one child at most. Her run then starts afresh."""
    live, roster = driver.live, driver.teller.roster
    for name, step in zip(roster.names, roster.steps, strict=True):
        run = live.progress_of(name).run
        if -_LOSSES < run < (_WINS_AT_FIRST_STEP if step == CAUSE else _WINS):
            continue
        live.keep_progress(name, replace(live.progress_of(name), run=0))
        with roster.turned_to(name):
            if _next(driver, name, up=run > 0):
                return Suggestion(name, "harder" if run > 0 else "easier")
    return None


def _next(driver: Driver, child: str, *, up: bool) -> Change | None:
    roster, host, table = driver.teller.roster, driver.host, driver.match.table
    now = driver.teller.settings[STEP]
    place = STEPS.index(now) + (1 if up else -1)
    if (own := host.change(now, up=up)) or not 0 <= place < len(STEPS):
        return own
    step = STEPS[place]
    steps = [step if name == child else other for name, other in zip(roster.names, roster.steps, strict=True)]
    make, offer = partial(roster.change, STEP, step), line(f"step.offer.{step}")
    if not table and max(steps, key=STEPS.index) not in host.steps:
        return Change(offer, make, leaves_game=True)
    if not table and (setup := host.setup_for(steps)):
        return Change(offer, make, setup)
    # The board stays. Only at the two ends of the ladder does her own turn change.
    is_felt = OLDER in (now, step) or (CAUSE in (now, step) and not table)
    return Change(line(f"step.offer.{'harder' if up else 'easier'}{'' if is_felt else '.later'}"), make)


def _agrees(driver: Driver, change: Change) -> Talk[bool]:
    teller = driver.teller
    key = "step.anew" if (change.setup or change.leaves_game) and not driver.match.winner else "step"
    options = [teller.option(YES), teller.option(NO)]
    question = Question(key, options, {"call": teller.call}, [change.offer], default=NO, kind="other")
    return driver.asker.ask_aside(question)


def _make(driver: Driver, change: Change) -> None:
    change.make()
    if change.leaves_game:
        raise OtherGame(None, abandon=True)
    if change.setup:
        raise NewGame(change.setup)
    if not change.is_slight:
        driver.teller.say("set.done")
