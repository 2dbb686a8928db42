"""The question "Who hops: Momo or Ziggy?", and every other way to share out a number."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations

from voicegame.game_api import (
    BEST,
    MOVES,
    NOTHING,
    NUMBER_KEYS,
    YOU_CHOOSE,
    Action,
    Asker,
    Line,
    Listing,
    Option,
    Question,
    Slot,
    Talk,
    Teller,
    line,
)
from voicegame.games.gator.ai import hops
from voicegame.games.gator.ai.hops import Hop
from voicegame.games.gator.ai.values import is_good
from voicegame.games.gator.questions import notes
from voicegame.games.gator.rules import ACROSS, Side, State, other
from voicegame.games.gator.story import describe, names
from voicegame.games.gator.story.names import MOVER_KEYS
from voicegame.games.gator.story.narration import teach_if_room

Way = tuple[Option, list[Action]]

# The phrase that stands for the one mover with this stake.
_BY_STAKE = {"home": "plan.home", "safe": "plan.safe", "leap": "plan.leapfrog"}
_FRONT, _BACK, _BOTH, _CHOOSE = "plan.front", "plan.back", "plan.share", "choose the hops"
_RISKS = {"home": "split.least", "safe": "split.least", "danger": "split.splash"}
_LONGEST_WISH = 5


def ask(asker: Asker, state: State, level: str, *, has_hopped: bool) -> Talk[list[Action]]:
    """Some of the number may be left, to be asked about in turn. `level` is that of her prompts."""
    teller, offered = asker.teller, []
    if winning := hops.winning(state):
        key, lead, default = "winning", [], None
        ways = [(winning_option(teller, state, winning), winning)]
        pair = hops.running(state)[:2]
    else:
        offered = hops.offer(state)
        listed = hops.at_the_table(state) if teller.table else offered
        _teach(teller, state, offered)
        key, lead = "split", [*_places(teller, state, listed), *_lead(teller, state, offered, level)]
        teller.memory.prompted(level)
        ways = [_offered(teller, state, hop, listed) for hop in listed]
        default, pair = MOVER_KEYS[state.turn][hops.best(offered).mover], [hop.mover for hop in offered]
    options = [option for option, _ in ways]
    ways += _other_ways(teller, state, pair, options)
    extras = [*(option for option, _ in ways[len(options) :]), *_refusals(teller, state)]
    # "First" and "next" tell her that a name does not take all the hops.
    fresh, later = ("split.first", "split.next") if state.left > 1 else ("split.who", "split.last")
    who = line(later if has_hopped else fresh)
    slots: dict[str, Slot] = {"first": options[0].label, "who": who}
    answer = yield from asker.ask(Question(key, options, slots, lead, extras, default))
    if answer == _CHOOSE:
        teller.memory.helped()
        teller.say("chosen.hops", count=state.left)
    actions = next(actions for option, actions in ways if option.key == answer)
    if offered:
        teller.memory.judged(is_good=is_good(hops.chance(state, actions), [hop.chance for hop in offered]))
    return actions


def option(
    teller: Teller,
    state: State,
    mover: int,
    actions: Sequence[Action],
    described: Sequence[str] = (),
    *,
    facts: Sequence[str] = (),
    menu: str | None = None,
) -> Option:
    """`described` has the keys of the phrases that are true of this mover alone."""
    phrases = _phrases(teller, state.turn, "hop by name", mover)
    movers, running = state.movers(state.turn), hops.running(state)
    places = {_FRONT: running[0], _BACK: movers.index(movers[running[-1]])}
    described = [*described, *(key for key, there in places.items() if there == mover)]
    phrases += tuple(phrase for key in described for phrase in _phrases(teller, state.turn, key))
    key, note = MOVER_KEYS[state.turn][mover], notes.hops(state, actions)
    return teller.option(key, phrases=phrases, action=actions[0], facts=facts, note=note, menu=menu)


def winning_option(teller: Teller, state: State, actions: Sequence[Action]) -> Option:
    """By name, where one mover does it all."""
    mover, *others = {action["hop"] for action in actions}
    home = _BY_STAKE["home"]
    if others:
        return teller.option(home, action=actions[0], note=notes.hops(state, actions))
    return option(teller, state, mover, actions, [home])


def _offered(teller: Teller, state: State, hop: Hop, offered: Sequence[Hop]) -> Way:
    is_alone = [other.stake for other in offered].count(hop.stake) == 1
    described = [_BY_STAKE[hop.stake]] if is_alone and hop.stake in _BY_STAKE else []
    facts = [_RISKS[hop.stake]] if hop.stake in _RISKS else []
    return option(teller, state, hop.mover, hop.actions, described, facts=facts), hop.actions


def _teach(teller: Teller, state: State, offered: Sequence[Hop]) -> None:
    stakes = {hop.stake for hop in offered}
    for stake in ("leap", "safe"):
        if stake in stakes:
            teller.teach_alone(f"gator.{stake}")
    if state.left > 1:
        teach_if_room(teller, "gator.share")
        teach_if_room(teller, "gator.all", who=names.who(state.turn, offered[0].mover))


def _places(teller: Teller, state: State, listed: Sequence[Hop]) -> list[Line]:
    """The real pieces look alike, so there each is placed."""
    (first, here), *others = (
        (names.who(state.turn, hop.mover), describe.spot(state.turn, state.movers(state.turn)[hop.mover]))
        for hop in listed
    )
    rest = [line("split.placed", who=who, spot=spot) for who, spot in others]
    clauses = Listing([line("team.one", who=first, spot=here, count=1), *rest], "clauses")
    return [line("split.table", places=clauses)] if teller.table else []


def _lead(teller: Teller, state: State, offered: Sequence[Hop], level: str) -> list[Line]:
    """What is at stake, in a clause for each."""
    side, (front, back) = state.turn, offered
    if level == BEST:
        return [line("prompt.best", label=names.who(side, hops.best(list(offered)).mover))]
    if level == NOTHING:
        return []
    told = [hop for hop in offered if hop.stake != "plain"]
    if not told:
        return [] if teller.table else [line("stake.ahead", first=names.who(side, front.mover))]
    if front.stake == back.stake and not teller.table:
        return [line("stake.either", stake=line(f"stake.{front.stake}", count=1))]
    stakes = [(hop.mover, line(f"stake.{hop.stake}", count=len(told))) for hop in told]
    return [line("stake.one", who=names.who(side, mover), stake=stake) for mover, stake in stakes]


def _phrases(
    teller: Teller, side: Side, key: str, mover: int | None = None, **slots: tuple[str, ...]
) -> tuple[str, ...]:
    said_as = teller.lexicon.said_as
    who = () if mover is None else teller.wording.names_of(MOVER_KEYS[side][mover])
    return said_as(key, who=who, mover=said_as(side.removesuffix("s")), **slots)


def _numbers(teller: Teller, first: int, last: int) -> tuple[str, ...]:
    return tuple(teller.lexicon.said_as(key)[0] for key in NUMBER_KEYS[first : last + 1])


def _other_ways(
    teller: Teller, state: State, pair: Sequence[int], offered: Sequence[Option]
) -> Iterator[Way]:
    """`pair` is the two whom "both" means."""
    side, running, movers = state.turn, hops.running(state), state.movers(state.turn)

    def way(key: str, phrases: Sequence[str], actions: list[Action], *, is_listed: bool = False) -> Way:
        return teller.option(
            key, phrases=phrases, action=actions[0], menu=MOVES if is_listed else None
        ), actions

    for one, another in combinations(running, 2) if state.left > 1 else ():
        is_pair = {one, another} == {*pair}
        phrases = _phrases(teller, side, _BOTH) if is_pair else ()
        for first, second in ((one, another), (another, one)):
            others = teller.wording.names_of(MOVER_KEYS[side][second])
            phrases += _phrases(teller, side, "hop both", first, other=others)
        if actions := hops.shared(state, (one, another)):
            # Its key is no label, so "both" inside a sentence is checked: that word is in all kinds of talk.
            yield way("both" if is_pair else f"both {one} {another}", phrases, actions, is_listed=is_pair)
    for mover in running:
        # A switch need not hear twice about movers who stand together.
        is_listed, single = movers.index(movers[mover]) == mover, [{"hop": mover, "by": 1}]
        # She has not been told this one's stake, so it gets one hop.
        named = option(teller, state, mover, single, menu=MOVES if is_listed else None)
        # She may have moved any real piece. Those who stand together look alike, so one stands for them.
        has_button = teller.table and is_listed and all(named.key != other.key for other in offered)
        yield replace(named, has_button=has_button), list[Action](single)
        phrases = _phrases(teller, side, "hop all", mover)
        yield way(
            f"all to {mover}", phrases, hops.all_to(state, mover), is_listed=is_listed and state.left > 1
        )
        for by in range(1, state.left + 1):
            phrases = _phrases(teller, side, "hop", mover, number=_numbers(teller, by, by))
            yield way(
                f"hop {mover} {by}", phrases, [{"hop": mover, "by": by}], is_listed=is_listed and by > 1
            )
    yield way(_CHOOSE, teller.lexicon.said_as(YOU_CHOOSE), hops.best_dash(state))


def _refusals(teller: Teller, state: State) -> Iterator[Option]:
    """The options and the other ways have claimed their phrases by now."""
    side, rival = state.turn, other(state.turn)
    phrases = partial(_phrases, teller, side)

    def refusal(key: str, reason: str, said: tuple[str, ...], /, **slots: Slot) -> Option:
        slots |= {"hops": names.hops(state.left), **names.team_slots(side)}
        return teller.option(key, phrases=said, then=partial(teller.say, f"refused.{reason}", **slots))

    too_far = _numbers(teller, state.left + 1, _LONGEST_WISH)
    named = [phrase for mover in hops.running(state) for phrase in phrases("hop", mover, number=too_far)]
    bare = phrases("hop anyone", number=_numbers(teller, state.left + 1, len(NUMBER_KEYS)))
    yield refusal("too-far", "too-far", (*bare, *named))
    yield refusal("which", "which", phrases("hop anyone", number=_numbers(teller, 1, state.left)))
    yield refusal(_BOTH, "one-hop" if state.left == 1 else "which", phrases(_BOTH))
    stakes = {hops.hop_of(state, mover).stake for mover in hops.running(state)}
    for stake, key in _BY_STAKE.items():
        yield refusal(key, "which" if stake in stakes else "nobody", phrases(key))
    for mover, at in enumerate(state.movers(side)):
        if at == ACROSS:
            said = phrases("hop by name", mover) + phrases("hop all", mover)
            yield refusal(MOVER_KEYS[side][mover], "at.home", said, who=names.who(side, mover))
        said = _phrases(teller, rival, "hop by name", mover)[:1]
        yield refusal(MOVER_KEYS[rival][mover], "rival", said, who=names.who(rival, mover))
