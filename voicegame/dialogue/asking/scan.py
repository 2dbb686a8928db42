"""Answering with one press: options are read in turn, and a press picks the one just read."""

from collections.abc import Sequence

from voicegame.dialogue.types.inputs import Press, Typed
from voicegame.dialogue.types.keys import MAIN, MOVES, PLAYERS, QUESTIONS, SETTINGS
from voicegame.dialogue.types.question import Option, Talk
from voicegame.dialogue.understanding.grammar import Grammar
from voicegame.dialogue.understanding.outcomes import Outcome, Signal

# Each menu, by the key of the entry that opens it.
_MENUS = {f"menu.{menu}": menu for menu in (MAIN, MOVES, QUESTIONS, SETTINGS, PLAYERS)}
# With nothing to choose between, a slow press should not land in the menu.
_LONE_OPTION_PACES = 3


def scan(grammar: Grammar) -> Talk[Outcome]:
    """One round of the question's options, and of the menus if she asks for them."""
    grammar.announce()
    options = grammar.question.options
    outcome = yield from _read(grammar, [*options, _menu_entry(grammar, MAIN)], lone=len(options) == 1)
    while isinstance(outcome, Option) and outcome.key in _MENUS:
        outcome = yield from _read(grammar, _menu(grammar, _MENUS[outcome.key]))
        if outcome is Signal.SILENCE:
            return Signal.ASK_ANEW
    return outcome


def _menu(grammar: Grammar, menu: str) -> list[Option]:
    filed = [
        option for option in grammar.live.values() if option.menu and option not in grammar.question.options
    ]
    items = [option for option in filed if option.menu == menu]
    if menu != MAIN:
        return items
    entries = {name: [_menu_entry(grammar, name)] for name in {option.menu for option in filed} if name}
    return [
        *entries.get(MOVES, []),
        *items,
        *(e for name in (QUESTIONS, SETTINGS, PLAYERS) for e in entries.get(name, [])),
    ]


def _menu_entry(grammar: Grammar, menu: str) -> Option:
    return Option(f"menu.{menu}", grammar.teller.lexicon.wordings(f"menu.{menu}")[0], ())


def _read(grammar: Grammar, items: Sequence[Option], *, lone: bool = False) -> Talk[Outcome]:
    teller = grammar.teller
    pace = grammar.waiting.answering.scan_seconds
    for place, item in enumerate(items):
        teller.say("scan.item", label=item.label)
        outcome: Outcome = Signal.CHATTER
        while outcome in (Signal.CHATTER, Signal.MUMBLE):
            given = yield grammar.for_a_press(pace * (_LONE_OPTION_PACES if lone and item is items[0] else 1))
            outcome = Signal.PRESS if given == Typed("") else grammar.outcome(given)
        if outcome is Signal.PRESS:
            if isinstance(given, Press) and given.after < 0:
                item = items[max(place - 1, 0)]
            teller.sound("heard")
            teller.heard(item.label, "accept")
            return item
        if outcome is not Signal.SILENCE:
            return outcome
    return Signal.SILENCE
