"""Planks by their names, and the question "What flipped?" at a real table."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from voicegame.game_api import NUMBER_KEYS, Asker, GoBack, Option, Question, Slot, Talk, Teller, line
from voicegame.games.gator.questions import notes
from voicegame.games.gator.rules import NUMBERS, State, counting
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
    planks = {plank: notes.flip(state, plank) for plank in NUMBERS}
    while True:
        answer = yield from asker.ask(_question(teller, "report", planks, others, player=player))
        try:
            if answer == _TWO_PLANKS:
                return (yield from _two_planks(asker, state))
            return [] if answer == _MISSED else [(yield from _meant(asker, answer, planks))]
        except GoBack:
            # Half a report is taken back, and the turn before it stays.
            teller.say("cancelled")


def _two_planks(asker: Asker, state: State) -> Talk[list[int]]:
    first = yield from _plank(
        asker, "first plank", dict.fromkeys(NUMBERS, line("caption.button.first plank"))
    )

    def note(plank: int) -> Slot:
        is_tie = NUMBERS[plank] == NUMBERS[first]
        return line("caption.button.tied") if is_tie else notes.flip(state, counting((first, plank)))

    second = yield from _plank(
        asker, "second plank", {plank: note(plank) for plank in NUMBERS if plank != first}
    )
    if NUMBERS[first] == NUMBERS[second]:
        tied = {plank: notes.flip(state, plank) for plank in (first, second)}
        if (yield from _plank(asker, "tie", tied)) == second:
            return [second, first]
    return [first, second]


def _plank(asker: Asker, key: str, planks: Mapping[int, Slot]) -> Talk[int]:
    """One of `planks`, each of which has its button's note."""
    answer = yield from asker.ask(_question(asker.teller, key, planks))
    return (yield from _meant(asker, answer, planks))


def _question(
    teller: Teller, key: str, planks: Mapping[int, Slot], others: Sequence[Option] = (), **slots: Slot
) -> Question:
    options = [replace(plank_option(teller, plank), note=note) for plank, note in planks.items()]
    if not others:
        # It is one part of a report, and no move by itself.
        options = [replace(option, action=None) for option in options]
    taken = partial(teller.say, "refused.same-plank")
    extras = [
        *(teller.option(NUMBER_KEYS[number]) for number in ON_PLANKS if number in map(NUMBERS.get, planks)),
        *(replace(plank_option(teller, plank), then=taken) for plank in NUMBERS if plank not in planks),
        *impossible_planks(teller),
    ]
    return Question(key, [*options, *others], slots, extras=extras)


def _meant(asker: Asker, answer: str, planks: Mapping[int, Slot]) -> Talk[int]:
    """The plank that an answer names. A bare number may need its end."""
    teller, said_as = asker.teller, asker.teller.lexicon.said_as
    options = {plank: plank_option(teller, plank) for plank in sorted(planks)}
    alike = [
        plank for plank, option in options.items() if answer in (option.key, NUMBER_KEYS[NUMBERS[plank]])
    ]
    if len(alike) == 1:
        return alike[0]
    ends = [
        teller.option(
            str(plank),
            phrases=(options[plank].label, *options[plank].phrases, *said_as(f"end of the {side}")),
            note=planks[plank],
        )
        for plank, side in zip(alike, ("monkeys", "parrots"), strict=True)
    ]
    return int((yield from asker.ask(Question("end", ends))))
