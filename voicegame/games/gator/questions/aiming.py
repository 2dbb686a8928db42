"""The question "Splash Polly, or a big jump?", and every other way to name a plank."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from voicegame.game_api import (
    BEST,
    MOVES,
    NOTHING,
    NUMBER_KEYS,
    Asker,
    Line,
    Option,
    Question,
    Slot,
    Talk,
    Teller,
    line,
)
from voicegame.games.gator.ai import aims
from voicegame.games.gator.ai.aims import Aim
from voicegame.games.gator.ai.values import is_good
from voicegame.games.gator.aim import aim_at_number, leading_target, own_at_risk, targets
from voicegame.games.gator.history import Turn
from voicegame.games.gator.questions import notes
from voicegame.games.gator.questions.reporting import ON_PLANKS, impossible_planks, plank_option
from voicegame.games.gator.rules import (
    ACROSS,
    BIG,
    NUMBERS,
    SAFE,
    SIDES,
    TO_WIN,
    Side,
    State,
    movers_on,
    other,
    plank_of,
)
from voicegame.games.gator.story import names
from voicegame.games.gator.story.names import MOVER_KEYS
from voicegame.games.gator.story.narration import has_room_to_teach, teach_if_room

# The first turns have lessons enough, so the one on getting help waits for this one.
_HELP_TURN = 4
_JUMPS = ("big jump", "little jump")


@dataclass(frozen=True)
class Aiming:
    """The question, and what its answers come to."""

    question: Question
    # By the answer's key: its plank, and for "take Momo home" that mover.
    planks: Mapping[str, int]
    homeward: Mapping[str, int]
    # The plank under her own mover of which the question itself warns.
    warned: int | None


def prepare(
    teller: Teller, state: State, address: Callable[[Slot], Slot], last: Turn | None, level: str
) -> Aiming:
    """`address` puts the roller's name before some words. `last` has just been told in full.

    `level` is that of her prompts.
    """
    offered = aims.offer(state)
    options = [option(teller, state, aim) for aim in offered]
    if offered[0].kind == "splash":
        options[0] = replace(options[0], facts=("aim.splash",))
    if offered[-1].kind != "splash" == offered[-2].kind:
        options[-1] = replace(options[-1], phrases=options[-1].phrases + teller.option("any jump").phrases)
    planks = {option.key: aim.plank for option, aim in zip(options, offered, strict=True)}
    others = [pair for pair in _other_ways(teller, state, offered) if pair[0].key not in planks]
    planks |= {option.key: plank for option, plank in others}
    own_keys = enumerate(MOVER_KEYS[state.turn])
    homeward = {key: mover for mover, name in own_keys for key in (name, f"home {name}") if key in planks}
    labels = dict(zip(("first", "second", "third"), (option.label for option in options), strict=False))
    slots = {"offer": address(Line(f"aim.of {len(options)}", labels)), "which": address(line("aim.which"))}
    if state.turns == 0 and teller.lacks("gator.splash"):
        slots["offer"] = address(line("aim.first", offer=Line(f"aim.of {len(options)}", labels)))
    extras = [*(option for option, _ in others), *_refusals(teller, state)]
    default = options[offered.index(aims.best(offered))].key
    lead, warned = ([], None) if level == NOTHING else _lead(state, offered, options, last)
    if level == BEST:
        label = options[offered.index(aims.best(offered))].label
        lead = [*lead * (warned is not None), line("prompt.best", label=label)]
    # To say that just one of them could win is to name it.
    is_named = level != NOTHING and sum(aim.wins for aim in offered) == 1
    teller.memory.prompted(BEST if is_named else level)
    question = Question(
        "aim", options, slots, lead, extras, default, focus=default if level == BEST else None
    )
    return Aiming(question, planks, homeward, warned)


def judge(teller: Teller, state: State, plank: int) -> None:
    teller.memory.judged(
        is_good=is_good(aims.aim_at(state, plank).chance, [aim.chance for aim in aims.offer(state)])
    )


def teach(teller: Teller, state: State) -> None:
    """What this question needs, and at most one thing."""
    offered = aims.offer(state)
    if offered[0].kind == "splash":
        teller.teach("gator.splash", rivals=names.side(other(state.turn)))
    beside = [mover for aim in offered for mover in own_at_risk(state, aim.plank).on_neighbours]
    if beside and all(aim.own is None for aim in offered):
        teach_if_room(teller, "gator.wobble", who=names.who(state.turn, beside[0]))
    teller.teach_answering(state.turns if state.turns >= _HELP_TURN and has_room_to_teach(teller) else 0)


def accepts_risk(asker: Asker, state: State, plank: int) -> Talk[bool]:
    if not (own := movers_on(state, state.turn, plank)):
        return True
    key = "risk.wins" if aims.aim_at(state, plank).wins else "risk"
    who, mover = names.who(state.turn, own[0]), names.mover(state.turn)
    return (yield from asker.confirm(key, also="roll anyway", who=who, mover=mover))


def option(teller: Teller, state: State, aim: Aim) -> Option:
    side = state.turn
    if aim.mover is None:
        key, phrases = str(aim.kind), teller.lexicon.said_as(aim.kind)
    elif aim.kind == "home":
        key, phrases = MOVER_KEYS[side][aim.mover], _with_name(teller, "take home", side, aim.mover)
        phrases += teller.wording.names_of(key) + teller.lexicon.said_as("plan.home")
    else:
        key, phrases = (
            MOVER_KEYS[other(side)][aim.mover],
            _with_name(teller, "splash", other(side), aim.mover),
        )
    return teller.option(key, phrases=phrases, note=notes.flip(state, aim.plank))


def _with_name(teller: Teller, key: str, side: Side, mover: int) -> tuple[str, ...]:
    return teller.lexicon.said_as(key, who=teller.wording.names_of(MOVER_KEYS[side][mover]))


def _lead(
    state: State, offered: Sequence[Aim], options: Sequence[Option], last: Turn | None
) -> tuple[list[Line], int | None]:
    """The one thing that matters most, and the plank that it warns of, if it is a warning."""
    side, rival, target = state.turn, other(state.turn), offered[0]
    winning = [(aim, option) for option, aim in zip(options, offered, strict=True) if aim.wins]
    if len(winning) == len(offered):
        return [line("aim.all win" if len(offered) == 2 else "aim.any wins")], None
    if winning:
        aim, option = max(winning, key=lambda pair: pair[0].chance)
        whose = {"own": names.who(side, aim.mover or 0), "rival": names.who(rival, aim.mover or 0)}
        return [line(f"aim.wins.{aim.kind.split()[-1]}", label=option.label, **whose)], None
    for aim, option in zip(offered, options, strict=True):
        if aim.own is not None:
            slots = {"own": names.who(side, aim.own), "who": names.who(rival, aim.mover or 0)}
            key = "aim.shared" if aim.kind == "splash" else "aim.own"
            return [line(key, label=option.label, **slots)], aim.plank
    at, who = plank_of(rival, target.plank), names.who(rival, target.mover or 0)
    if aims.could_win(replace(state, turn=rival)):
        needs_one = state.movers(rival).count(ACROSS) == TO_WIN[state.level] - 1
        is_the_one = needs_one and target.kind == "splash" and at > SAFE
        return [line("target.wins" if is_the_one else "target.team", who=who, side=names.side(rival))], None
    if target.kind != "splash" or at < SAFE or (last and last.has_reached(target.plank)):
        return [], None
    return [line(f"target.{names.stage(at)}", who=who)], None


def _other_ways(teller: Teller, state: State, offered: Sequence[Aim]) -> Iterator[tuple[Option, int]]:
    said_as, every = teller.lexicon.said_as, aims.every_aim(state)
    harmless_first = sorted(every, key=lambda aim: aim.own is not None)
    yield from ((replace(option(teller, state, a), menu=MOVES), a.plank) for a in every if a.kind == "splash")
    for kind in _JUMPS:
        if jump := next((aim for aim in harmless_first if aim.kind == kind), None):
            yield teller.option(kind, menu=MOVES), jump.plank
    for mover in range(len(state.movers(state.turn))):
        if way := next((aim for aim in harmless_first if mover in aim.arrivals), None):
            phrases = _with_name(teller, "take home", state.turn, mover) + said_as("plan.home")
            yield teller.option(f"home {MOVER_KEYS[state.turn][mover]}", phrases=phrases), way.plank
    if (leading := leading_target(state)) is not None:
        key = f"get the {other(state.turn)}"
        front = offered[0].plank if offered[0].kind == "splash" else leading
        yield teller.option(key, phrases=said_as(key) + said_as("splash anyone")), front
    for number in ON_PLANKS:
        key = NUMBER_KEYS[number]
        phrases = said_as(key) + said_as("aim at", number=said_as(key)[:1])
        yield teller.option(key, phrases=phrases), aim_at_number(state, number)
        yield teller.option(f"near {key}"), plank_of(state.turn, number)
        yield teller.option(f"far {key}"), plank_of(state.turn, ACROSS - number)
    yield from ((replace(plank_option(teller, plank), menu=MOVES), plank) for plank in NUMBERS)


def _refusals(teller: Teller, state: State) -> Iterator[Option]:
    """A key or a phrase that is a real aim comes earlier in the question, and so wins."""
    side, rival, said_as = state.turn, other(state.turn), teller.lexicon.said_as

    def refusal(key: str, reason: str, phrases: Sequence[str] | None = None, /, **slots: Slot) -> Option:
        then = partial(teller.say, f"refused.{reason}", **names.team_slots(side), **slots)
        return teller.option(key, phrases=phrases, then=then)

    for mover, at in enumerate(state.movers(rival)):
        if at not in NUMBERS:
            phrases, who = _with_name(teller, "splash", rival, mover), names.who(rival, mover)
            yield refusal(MOVER_KEYS[rival][mover], f"at.{names.stage(at)}", phrases, who=who)
    for mover, at in enumerate(state.movers(side)):
        phrases = _with_name(teller, "splash", side, mover)
        yield refusal(f"own {mover}", "own.one", phrases, who=names.who(side, mover))
        phrases, reason = _with_name(teller, "take home", side, mover), "at.home" if at == ACROSS else "far"
        yield refusal(f"home {MOVER_KEYS[side][mover]}", reason, phrases, who=names.who(side, mover))
    yield refusal(f"get the {rival}", "no-target", said_as(f"get the {rival}") + said_as("splash anyone"))
    yield refusal(f"get the {side}", "own")
    for plank in targets(state):
        who = names.who(rival, movers_on(state, rival, plank)[0])
        yield refusal(_JUMPS[NUMBERS[plank] != BIG], "jump", who=who)
    yield refusal("plan.home", "no-home")
    yield refusal("roll anyway", "no-aim")
    yield from (refusal(f"half of the {end}", "half", end=names.end(end)) for end in SIDES)
    yield from impossible_planks(teller)
