"""The question "Who hops?": a few plans by what they do, and every single hop for those who ask."""

from collections.abc import Iterator
from functools import partial

from voicegame.dialogue.asker import Asker
from voicegame.dialogue.players import NUMBER_KEYS
from voicegame.dialogue.question import Option, Question, Talk, line
from voicegame.dialogue.renderer import Renderer
from voicegame.dialogue.scan import MOVES
from voicegame.engine.actions import Action
from voicegame.games.gator import narration
from voicegame.games.gator.ai.plans import KINDS, Plan, offer
from voicegame.games.gator.dashes import endings
from voicegame.games.gator.rules import ACROSS, State, has_won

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
    renderer, mover = asker.renderer, narration.mover(state.turn)
    plans = offer(state)
    options = [plan_option(renderer, state, plan) for plan in plans]
    hops = list(_single_hops(renderer, state))
    for plan, option in zip(plans, options, strict=True):
        why = line(f"plan.{plan.kind}", mover=mover)
        # "Front" and "back" explain themselves.
        if plan.kind not in ("front", "back"):
            renderer.teach(f"gator.{plan.kind} plan", label=option.label, why=why)
    slots = {"hops": line("hops", count=state.left), "mover": mover}
    extras = [*hops, *_refusals(renderer, state)]
    key = yield from asker.ask(
        Question("split" if len(plans) > 1 else "winning", options, slots, extras=extras)
    )
    ways = {option.key: [option.action] for option in hops if option.action}
    return (ways | {f"plan.{plan.kind}": plan.hops for plan in plans})[key]


def plan_option(renderer: Renderer, state: State, plan: Plan) -> Option:
    key = f"plan.{plan.kind}"
    return renderer.option(key, phrases=_phrases(renderer, state, key), action=plan.hops[0], facts=["hop"])


def _phrases(renderer: Renderer, state: State, key: str, **slots: tuple[str, ...]) -> tuple[str, ...]:
    said_as = renderer.lexicon.said_as
    return said_as(key, mover=said_as(narration.CALLS[state.turn]), **slots)


def _numbers(renderer: Renderer, first: int, last: int) -> tuple[str, ...]:
    return tuple(renderer.lexicon.said_as(key)[0] for key in NUMBER_KEYS[first : last + 1])


def _ranks(renderer: Renderer, names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(phrase for name in names for phrase in renderer.lexicon.said_as(f"rank.{name}"))


def _single_hops(renderer: Renderer, state: State) -> Iterator[Option]:
    movers = state.movers(state.turn)
    running = sorted((m for m, at in enumerate(movers) if at < ACROSS), key=lambda m: -movers[m])
    for mover, names in zip(running, _RANKS[len(running)], strict=True):
        rank = _ranks(renderer, names)
        for by in range(1, state.left + 1):
            phrases = _phrases(renderer, state, "hop", rank=rank, number=_numbers(renderer, by, by))
            if by == state.left:
                phrases += _phrases(renderer, state, "hop all", rank=rank)
            # A switch need not hear twice about movers who stand together.
            menu = MOVES if movers.index(movers[mover]) == mover else None
            yield renderer.option(
                f"hop {mover} {by}", phrases=phrases, action={"hop": mover, "by": by}, menu=menu
            )


def _refusals(renderer: Renderer, state: State) -> Iterator[Option]:
    movers = state.movers(state.turn)
    slots = {"hops": line("hops", count=state.left), "mover": narration.mover(state.turn)}

    def refusal(reason: str, phrases: tuple[str, ...]) -> Option:
        return renderer.option(
            reason, phrases=phrases, then=partial(renderer.say, f"refused.{reason}", **slots)
        )

    def anyone(first: int, last: int) -> tuple[str, ...]:
        return _phrases(renderer, state, "hop anyone", number=_numbers(renderer, first, last))

    named = tuple(name for names in _RANKS[len(movers) - movers.count(ACROSS)] for name in names)
    unnamed = tuple(name for names in _RANKS[len(movers)] for name in names if name not in named)
    too_far = _numbers(renderer, state.left + 1, _LONGEST_WISH)
    yield refusal(
        "too-far",
        anyone(state.left + 1, len(NUMBER_KEYS))
        + _phrases(renderer, state, "hop", rank=_ranks(renderer, named), number=too_far),
    )
    yield refusal("which", anyone(1, state.left))
    gone = _ranks(renderer, (*unnamed, "across"))
    yield refusal(
        "already-across" if ACROSS in movers else "nobody-across",
        _phrases(renderer, state, "hop all", rank=gone)
        + _phrases(renderer, state, "hop", rank=gone, number=_numbers(renderer, 1, state.left)),
    )
    # The plans that are on offer, and the single hops, have claimed their phrases by now.
    yield refusal(
        "plan", tuple(phrase for kind in KINDS for phrase in _phrases(renderer, state, f"plan.{kind}"))
    )
