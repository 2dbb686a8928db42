"""Answering with one press: options are read in turn, and a press picks the one just read."""

from collections.abc import Sequence

from voicegame.dialogue.grammar import Grammar, Outcome, Signal
from voicegame.dialogue.inputs import Press, Typed
from voicegame.dialogue.question import Option, Talk

# Options that are not offered are filed under one of these. MAIN holds the doors to the others.
MAIN, MOVES, QUESTIONS, SETTINGS = "main", "moves", "questions", "settings"
# With nothing to choose between, a slow press should not land in the menu.
_LONE_OPTION_PACES = 3


def scan(floor: Grammar) -> Talk[Outcome]:
    """One round of the question's options, and of the menus if she asks for them."""
    floor.announce()
    options = floor.question.options
    outcome = yield from _read(floor, [*options, _door(floor, MAIN)], lone=len(options) == 1)
    while isinstance(outcome, Option) and outcome.key.startswith("menu."):
        outcome = yield from _read(floor, _menu(floor, outcome.key.removeprefix("menu.")))
        if outcome is Signal.SILENCE:
            return Signal.ASK_ANEW
    return outcome


def _menu(floor: Grammar, menu: str) -> list[Option]:
    filed = [option for option in floor.live.values() if option.menu and option not in floor.question.options]
    items = [option for option in filed if option.menu == menu]
    if menu != MAIN:
        return items
    doors = {name: [_door(floor, name)] for name in {option.menu for option in filed} if name}
    return [*doors.get(MOVES, []), *items, *doors.get(QUESTIONS, []), *doors.get(SETTINGS, [])]


def _door(floor: Grammar, menu: str) -> Option:
    return Option(f"menu.{menu}", floor.renderer.lexicon.wordings(f"menu.{menu}")[0], ())


def _read(floor: Grammar, items: Sequence[Option], *, lone: bool = False) -> Talk[Outcome]:
    renderer = floor.renderer
    pace = renderer.settings.pace * (2 if renderer.settings.patient else 1)
    for place, item in enumerate(items):
        renderer.say("scan.item", label=item.label)
        outcome: Outcome = Signal.CHATTER
        while outcome in (Signal.CHATTER, Signal.MUMBLE):
            given = yield floor.for_a_press(pace * (_LONE_OPTION_PACES if lone and item is items[0] else 1))
            outcome = Signal.PRESS if given == Typed("") else floor.outcome(given)
        if outcome is Signal.PRESS:
            if isinstance(given, Press) and given.after < 0:
                item = items[max(place - 1, 0)]
            renderer.sound("heard")
            renderer.event("heard", text=item.label, verdict="accept")
            return item
        if outcome is not Signal.SILENCE:
            return outcome
    return Signal.SILENCE
