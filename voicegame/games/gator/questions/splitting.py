"""The question "Who hops?": a few plans by what they do, and every single hop for those who ask."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from voicegame.game_api import (
    MOVES,
    NUMBER_KEYS,
    Action,
    Asker,
    Line,
    Option,
    Question,
    Slot,
    Talk,
    Teller,
    line,
)
from voicegame.games.gator.ai.plans import KINDS, Plan, offer
from voicegame.games.gator.dashes import endings
from voicegame.games.gator.questions import stakes
from voicegame.games.gator.rules import ACROSS, State, has_won
from voicegame.games.gator.story import names

# Movers who are not yet across, from the front: the first name of each is the usual one.
_RANKS: dict[int, list[tuple[str, ...]]] = {
    1: [("front", "back")],
    2: [("front",), ("back", "second")],
    3: [("front",), ("middle", "second"), ("back", "third")],
    4: [("front",), ("second",), ("third",), ("back", "fourth")],
    5: [("front",), ("second",), ("middle", "third"), ("fourth",), ("back",)],
}
_LONGEST_WISH = 5


def needs_asking(state: State) -> bool:
    ways = endings(state)
    return state.level > 1 and len(ways) > 1 and not all(has_won(state.level, ending) for ending in ways)


def ask(asker: Asker, state: State) -> Talk[list[Action]]:
    teller, mover = asker.teller, names.mover(state.turn)
    plans = offer(state)
    options = [plan_option(teller, state, plan) for plan in plans]
    hops = list(_single_hops(teller, state))
    slots: dict[str, Slot] = {"hops": line("hops", count=state.left), "mover": mover}
    question = Question("winning", options, slots, extras=[*hops, *_refusals(teller, state)])
    key = yield from asker.ask(_with_stakes(teller, question, state, plans) if plans[1:] else question)
    ways = {option.key: [option.action] for option in hops if option.action}
    return (ways | {f"plan.{plan.kind}": plan.hops for plan in plans})[key]


def _with_stakes(teller: Teller, question: Question, state: State, plans: list[Plan]) -> Question:
    """A plan is explained before it is first offered. The question says what each wins and risks."""
    options, shorts, wholes = [], {}, {}
    weighed = zip(plans, question.options, stakes.weigh(state, plans), strict=True)
    for place, (plan, option, at_stake) in enumerate(weighed, 1):
        teller.teach(f"gator.{plan.kind} plan", label=option.label, mover=names.mover(state.turn))
        # No risk at all is called the safest too.
        fact = "split.least" if at_stake.risk == "none" else f"split.{at_stake.risk}"
        options.append(replace(option, facts=(*option.facts, fact)))
        told = _stake_slots(state, plan, option, at_stake)
        shorts[f"plan{place}"], wholes[f"plan{place}"] = Line("stake.short", told), Line("stake.whole", told)
    if any("split.splash" in option.facts for option in options):
        teller.teach("gator.risky")
    slots = {
        "offer": Line(f"split.of {len(plans)}", shorts),
        "stakes": Line(f"split.all {len(plans)}", wholes),
    }
    return replace(question, key="split", options=options, slots={**question.slots, **slots})


def _stake_slots(state: State, plan: Plan, option: Option, at_stake: stakes.Stakes) -> dict[str, Slot]:
    side = state.turn
    facts: dict[str, Slot] = {
        "mover": names.mover(side),
        "side": names.side(side),
        "plank": names.spot(side, max(at_stake.ends)),
        "exposed": names.spot(side, at_stake.exposed),
        "hoppers": len(at_stake.ends),
        "hops": line("free hops", count=at_stake.free_hops),
    }
    return {
        "label": option.label,
        "gain": Line(f"gain.{plan.kind}", facts),
        "risk": Line(f"cost.{at_stake.risk}", facts),
        "pro": line(f"gain.{plan.kind}.short"),
        "con": line(f"cost.{at_stake.risk}.short"),
    }


def plan_option(teller: Teller, state: State, plan: Plan) -> Option:
    key = f"plan.{plan.kind}"
    return teller.option(key, phrases=_phrases(teller, state, key), action=plan.hops[0])


def _phrases(teller: Teller, state: State, key: str, **slots: tuple[str, ...]) -> tuple[str, ...]:
    said_as = teller.lexicon.said_as
    return said_as(key, mover=said_as(names.CALLS[state.turn]), **slots)


def _numbers(teller: Teller, first: int, last: int) -> tuple[str, ...]:
    return tuple(teller.lexicon.said_as(key)[0] for key in NUMBER_KEYS[first : last + 1])


def _ranks(teller: Teller, ranks: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(phrase for name in ranks for phrase in teller.lexicon.said_as(f"rank.{name}"))


def _single_hops(teller: Teller, state: State) -> Iterator[Option]:
    movers = state.movers(state.turn)
    running = sorted((m for m, at in enumerate(movers) if at < ACROSS), key=lambda m: -movers[m])
    for mover, ranks in zip(running, _RANKS[len(running)], strict=True):
        rank = _ranks(teller, ranks)
        for by in range(1, state.left + 1):
            phrases = _phrases(teller, state, "hop", rank=rank, number=_numbers(teller, by, by))
            if by == state.left:
                phrases += _phrases(teller, state, "hop all", rank=rank)
            # A switch need not hear twice about movers who stand together.
            menu = MOVES if movers.index(movers[mover]) == mover else None
            yield teller.option(
                f"hop {mover} {by}", phrases=phrases, action={"hop": mover, "by": by}, menu=menu
            )


def _refusals(teller: Teller, state: State) -> Iterator[Option]:
    movers = state.movers(state.turn)
    slots = {"hops": line("hops", count=state.left), "mover": names.mover(state.turn)}

    def refusal(reason: str, phrases: tuple[str, ...]) -> Option:
        return teller.option(reason, phrases=phrases, then=partial(teller.say, f"refused.{reason}", **slots))

    def anyone(first: int, last: int) -> tuple[str, ...]:
        return _phrases(teller, state, "hop anyone", number=_numbers(teller, first, last))

    named = tuple(name for ranks in _RANKS[len(movers) - movers.count(ACROSS)] for name in ranks)
    unnamed = tuple(name for ranks in _RANKS[len(movers)] for name in ranks if name not in named)
    too_far = _numbers(teller, state.left + 1, _LONGEST_WISH)
    yield refusal(
        "too-far",
        anyone(state.left + 1, len(NUMBER_KEYS))
        + _phrases(teller, state, "hop", rank=_ranks(teller, named), number=too_far),
    )
    yield refusal("which", anyone(1, state.left))
    gone = _ranks(teller, (*unnamed, "across"))
    yield refusal(
        "already-across" if ACROSS in movers else "nobody-across",
        _phrases(teller, state, "hop all", rank=gone)
        + _phrases(teller, state, "hop", rank=gone, number=_numbers(teller, 1, state.left)),
    )
    # The plans that are on offer, and the single hops, have claimed their phrases by now.
    yield refusal(
        "plan", tuple(phrase for kind in KINDS for phrase in _phrases(teller, state, f"plan.{kind}"))
    )
