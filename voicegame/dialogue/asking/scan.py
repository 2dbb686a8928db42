"""Answering with presses: options are read in turn, and she picks the one just read."""

from collections.abc import Sequence
from dataclasses import replace

from voicegame.dialogue.asking.menus import Item, entry, main_menu
from voicegame.dialogue.asking.notes import checked_notes
from voicegame.dialogue.types.cues import AwaitRelease
from voicegame.dialogue.types.inputs import Picked, Press, Typed
from voicegame.dialogue.types.keys import AGAIN, GO_BACK, NO, PAUSE, YES
from voicegame.dialogue.types.question import Option, Question, Talk
from voicegame.dialogue.understanding.grammar import Grammar
from voicegame.dialogue.understanding.outcomes import Outcome, Signal
from voicegame.engine.answering import SELF, TIMED

_BACK = "menu.back"
# With nothing to choose between, a slow press should not land in the menu.
_LONE_OPTION_PACES = 3
# With no menu either, nothing is waiting to be read.
_ONLY_ITEM_SECONDS = 15.0


def scan(grammar: Grammar) -> Talk[Outcome]:
    """One round of the question's options, and the menus if she asks for them."""
    grammar.teller.add(AwaitRelease())
    grammar.announce()
    options, menu = grammar.question.options, main_menu(grammar)
    items = [*map(Item, options), *filter(None, [menu])]
    found = yield from _round(grammar, items, is_lone=len(options) == 1)
    opened: list[Item] = []
    while isinstance(found, Item) and (found.items or found.option.key == _BACK):
        opened = [*opened, found] if found.items else opened[:-1]
        if not opened:
            return Signal.ASK_ANEW
        grammar.teller.add(AwaitRelease())
        found = yield from _rounds(grammar, [*opened[-1].items, Item(entry(grammar, _BACK))])
    if not isinstance(found, Item):
        return found
    if _needs_check(grammar, found.option):
        return (yield from _check(grammar, found.option))
    return found.option


def _needs_check(grammar: Grammar, option: Option) -> bool:
    question = grammar.question
    is_choice = not option.then and list(question.options) != [option]
    is_exempt = question.kind in ("check", "chat", "care")
    return grammar.waiting.answering.access.check_choice and (is_choice or option.moves) and not is_exempt


def _check(grammar: Grammar, option: Option) -> Talk[Outcome]:
    teller, asked = grammar.teller, grammar.question
    yes, no = checked_notes(option)
    answers = [teller.option(YES, action=option.action, note=yes), teller.option(NO, note=no)]
    check = Question("picked", answers, {"label": option.label}, kind="check", repairs=asked.original)
    grammar = Grammar(teller, replace(check, for_anyone=asked.for_anyone), _commands(grammar))
    teller.tell([check.line("ask")])
    teller.add(AwaitRelease())
    grammar.announce()
    found = yield from _rounds(grammar, [*map(Item, answers)])
    if found in (Signal.SUSPENDED, Signal.CUT_OFF):
        return found
    if isinstance(found, Option) and found.then:
        if found.key != GO_BACK:
            return found
        teller.say("cancelled")
    return option if (found.option if isinstance(found, Item) else found) == answers[0] else Signal.ASK_ANEW


def _commands(grammar: Grammar) -> list[Option]:
    """Those that have a button on the page."""
    return [grammar.live[key] for key in (GO_BACK, PAUSE, AGAIN, "hint") if key in grammar.live]


def _rounds(grammar: Grammar, items: Sequence[Item]) -> Talk[Item | Outcome]:
    """After the last, the question itself is asked again."""
    for _ in range(grammar.waiting.answering.access.rounds):
        if (found := (yield from _round(grammar, items))) is not Signal.SILENCE:
            return found
    return Signal.ASK_ANEW


def _round(grammar: Grammar, items: Sequence[Item], *, is_lone: bool = False) -> Talk[Item | Outcome]:
    """Gives the item that she has picked, or whatever else has come."""
    is_timed = grammar.waiting.answering.stepping == TIMED or len(items) == 1
    found = yield from _timed(grammar, items, is_lone=is_lone) if is_timed else _stepped(grammar, items)
    if isinstance(found, Item):
        grammar.teller.sound("heard")
        grammar.teller.heard(_label(grammar, found), "accept")
    return found


def _timed(grammar: Grammar, items: Sequence[Item], *, is_lone: bool) -> Talk[Item | Outcome]:
    answering = grammar.waiting.answering
    pace, access = answering.scan_seconds, answering.access
    for place, item in enumerate(items):
        seconds = pace if place else pace * (_LONE_OPTION_PACES if is_lone else 1) + access.first_wait
        seconds = max(seconds, _ONLY_ITEM_SECONDS) if len(items) == 1 else seconds
        # The last has no next option in which a late press could land.
        seconds += access.grace * (place == len(items) - 1)
        _read(grammar, item)
        given = yield from _wait(grammar, item, seconds)
        if isinstance(given, Press):
            return items[max(place - 1, 0)] if given.after < access.grace else item
        if given is not Signal.SILENCE:
            return given
    return Signal.SILENCE


def _stepped(grammar: Grammar, items: Sequence[Item]) -> Talk[Item | Outcome]:
    """With one switch, nothing is read until she presses, so that silence alone never picks."""
    answering, place = grammar.waiting.answering, 0
    waiting_picks, seconds = answering.stepping == SELF, answering.step_seconds
    if grammar.question.kind == "care" or grammar.question.is_optional:
        seconds = answering.care_seconds if grammar.question.kind == "care" else answering.optional_seconds
    if waiting_picks and not isinstance(first := (yield from _wait(grammar, None, seconds)), Press):
        return first
    while True:
        # If her next step could be ignored, she would get an option that she had just passed over.
        grammar.teller.add(AwaitRelease())
        _read(grammar, item := items[place % len(items)])
        given = yield from _wait(grammar, item, answering.scan_seconds if waiting_picks else seconds)
        if not isinstance(given, Press):
            return item if waiting_picks and given is Signal.SILENCE else given
        if not (waiting_picks or given.steps):
            return item
        place += 1


def _read(grammar: Grammar, item: Item) -> None:
    grammar.teller.say("scan.item", label=_label(grammar, item))


def _label(grammar: Grammar, item: Item) -> str:
    """Some phrases would be unclear in a menu, as "go back" is beside "back"."""
    lexicon, key = grammar.teller.lexicon, f"item.{item.option.key}"
    return lexicon.wordings(key)[0] if key in lexicon.lines and item.option.then else item.option.label


def _wait(grammar: Grammar, item: Item | None, seconds: float | None) -> Talk[Press | Item | Outcome]:
    """Gives the item itself where a menu's entry has been touched."""
    waiting = replace(grammar.for_a_press(seconds), reading=item.option if item else None)
    while True:
        given = yield waiting
        if isinstance(given, Press):
            return given
        if given == Typed(""):
            return Press(waiting.answering.access.grace)
        if item and given == Picked(item.option.key) and item.option.key not in grammar.live:
            return item
        if (outcome := grammar.outcome(given)) not in (Signal.CHATTER, Signal.MUMBLE):
            return outcome
