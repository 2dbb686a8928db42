"""Planks by their names, and the question "What flipped?" at a real table."""

from dataclasses import replace
from functools import partial

from voicegame.game_api import NUMBER_KEYS, Asker, Option, Question, Slot, Talk, Teller
from voicegame.games.gator.rules import NUMBERS, State
from voicegame.games.gator.story import names

ON_PLANKS = (1, 2, 3)
_MISSED, _TWO_PLANKS = "missed", "two planks"


def plank_option(teller: Teller, plank: int) -> Option:
    """A plank by its name."""
    said_as, side = teller.lexicon.said_as, names.starter(plank)
    phrases = said_as(f"plank of the {side}", number=said_as(NUMBER_KEYS[NUMBERS[plank]])[:1])
    action = {"flip": [plank]} if teller.table else None
    return teller.option(f"plank {plank}", phrases=phrases, action=action)


def impossible_planks(teller: Teller) -> list[Option]:
    return [
        teller.option("too many", then=partial(teller.say, "refused.number")),
        teller.option("safe plank", then=partial(teller.say, "refused.safe-plank")),
    ]


def ask(asker: Asker, state: State, player: Slot) -> Talk[list[int]]:
    """The planks that flipped, with the one that counts first where they tie."""
    teller = asker.teller
    others = [teller.option(_MISSED, action={"flip": []}), teller.option(_TWO_PLANKS)]
    answer = yield from _plank(asker, "report", list(NUMBERS), others, player=player)
    if answer != _TWO_PLANKS:
        return [answer] if isinstance(answer, int) else []
    first = int((yield from _plank(asker, "first plank", list(NUMBERS), [])))
    second = int(
        (yield from _plank(asker, "second plank", [plank for plank in NUMBERS if plank != first], []))
    )
    if NUMBERS[first] == NUMBERS[second] and (yield from _plank(asker, "tie", [first, second], [])) == second:
        return [second, first]
    return [first, second]


def _plank(asker: Asker, key: str, planks: list[int], others: list[Option], **slots: Slot) -> Talk[int | str]:
    """One of `planks`, or the key of one of `others`."""
    teller = asker.teller
    options = {plank: plank_option(teller, plank) for plank in planks}
    if not others:
        # It is one part of a report, and no move by itself.
        options = {plank: replace(option, action=None) for plank, option in options.items()}
    numbers = {NUMBER_KEYS[n]: [plank for plank in planks if NUMBERS[plank] == n] for n in ON_PLANKS}
    taken = partial(teller.say, "refused.same-plank")
    extras = [
        *(teller.option(number) for number, alike in numbers.items() if alike),
        *(replace(plank_option(teller, plank), then=taken) for plank in NUMBERS if plank not in planks),
        *impossible_planks(teller),
    ]
    answer = yield from asker.ask(Question(key, [*options.values(), *others], slots, extras=extras))
    if answer not in numbers:
        return next((plank for plank, option in options.items() if option.key == answer), answer)
    alike = numbers[answer]
    if len(alike) == 1:
        return alike[0]
    said_as = teller.lexicon.said_as
    ends = [
        teller.option(
            str(plank),
            phrases=(options[plank].label, *options[plank].phrases, *said_as(f"end of the {side}")),
        )
        for plank, side in zip(sorted(alike), ("monkeys", "parrots"), strict=True)
    ]
    return int((yield from asker.ask(Question("end", ends))))
