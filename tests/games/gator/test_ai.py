"""Aiming, plans, hints and the computer opponent."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from lab.gator_players import Player, habit_wins, match
from tests.games.gator.test_rules import at, flip, play
from voicegame.errors import UserError
from voicegame.games.gator import aim, rules
from voicegame.games.gator.ai import advice, opponent, plans
from voicegame.games.gator.ai.values import PositionValues
from voicegame.games.gator.dashes import endings


def rolls(target):
    """Each list of planks that can flip, with its percentage."""
    flips = aim.rolls(rules.start(1), target)
    return Counter(tuple(action["flip"]) for action, percent in flips for _ in range(percent))


def positions(level, count):
    """Random live positions, with the roll to come."""
    rng = Random(level)
    size = rules.MOVERS[level]

    def team():
        pool = [*range(1, 8), *[0] * size, *[8] * (rules.TO_WIN[level] - 1)]
        return tuple(rng.sample(pool, size))

    return [rules.State(level, team(), team(), rng.choice(rules.SIDES)) for _ in range(count)]


def dashes(level, count):
    return [replace(state, left=1 + index % 3) for index, state in enumerate(positions(level, count))]


def every_ending(state):
    """With no short cuts: each ending, and the length of each list of hops to it."""
    for action in rules.legal(state):
        after = play(state, action)
        if after.left:
            yield from ((ending, hops + 1) for ending, hops in every_ending(after))
        else:
            yield tuple(sorted(after.movers(state.turn))), 1


def ending_of(state, hops):
    after = play(state, *hops)
    assert not after.left
    return tuple(sorted(after.movers(state.turn)))


@pytest.mark.parametrize(
    ("target", "percents"),
    [
        (2, {(2,): 60, (1,): 12, (3,): 12, (2, 1): 4, (2, 3): 4, (): 8}),
        (3, {(3,): 64, (2,): 12, (3, 2): 4, (): 20}),
        (7, {(7,): 64, (6,): 12, (7, 6): 4, (): 20}),
    ],
)
def test_the_wobble_has_its_odds_and_never_flips_the_safe_plank_or_a_bank(target, percents):
    assert rolls(target) == percents


def test_the_lower_number_of_a_double_flip_counts_in_the_chances():
    assert aim.chances(2) == pytest.approx({1: 0.16, 2: 0.64, 3: 0.12})


def test_a_wobble_must_add_up(tmp_path):
    file = tmp_path / "wobble.yaml"
    file.write_text("target: 90\nbefore: 9\nafter: 9\ntarget and before: 0\ntarget and after: 0\nnothing: 0")
    with pytest.raises(UserError, match="add up to 100"):
        aim.read_wobble(file)


def test_a_timed_roll_is_generous():
    moments = {0: [], 0.4: [1], 1.49: [1], 2: [2], 3.7: [3], 4: [], 4.3: [5], 7.7: [7], 8: []}
    assert {moment: aim.timed_roll(moment) for moment in moments} == moments


def test_a_number_aims_where_it_costs_the_opponent_more_and_the_roller_less():
    assert aim.aim_at_number(at(parrots=(3, 0, 0)), 3) == 5
    assert aim.aim_at_number(at(parrots=(3, 5, 0)), 3) == 3
    assert aim.aim_at_number(at((2, 0, 0)), 2) == 6
    assert aim.aim_at_number(at((2, 6, 0)), 2) == 2
    assert aim.aim_at_number(at((2, 0, 0)), 3) == 5, "a wobble from plank 3 would reach her own"
    assert aim.aim_at_number(at((6, 0, 0), turn="parrots"), 2) == 6


def test_get_the_parrot_aims_at_the_leader_who_can_be_splashed():
    assert aim.leading_target(at(parrots=(8, 2, 6))) == 2
    assert aim.leading_target(at(parrots=(4, 2, 0))) == 6
    assert aim.leading_target(at(parrots=(8, 4, 0))) is None


def test_own_movers_at_risk():
    assert aim.own_at_risk(at((2, 3, 4)), 3) == ((1,), (0,))
    assert aim.own_at_risk(at(parrots=(0, 7, 8), turn="parrots"), 1) == ((1,), ())


@pytest.mark.parametrize("level", rules.LEVELS)
def test_endings_are_all_there_each_by_a_shortest_way(level):
    for state in dashes(level, 90):
        shortest = dict(sorted(every_ending(state), reverse=True))
        found = endings(state)
        assert {ending: len(hops) for ending, hops in found.items()} == shortest
        assert all(ending_of(state, hops) == ending for ending, hops in found.items())


def test_level_1_picks_a_winning_order_or_the_furthest():
    for state in dashes(1, 200):
        ending = ending_of(state, plans.best_dash(state))
        others = [other for other, _ in every_ending(state)]
        assert rules.has_won(1, ending) == any(rules.has_won(1, other) for other in others)
        assert rules.has_won(1, ending) or sum(ending) == max(map(sum, others))


def is_true_of(plan, state):
    before, after = state.movers(state.turn), play(state, *plan.hops).movers(state.turn)
    moved = [mover for mover in range(len(before)) if before[mover] != after[mover]]
    leaps = any(
        isinstance(happening, rules.Leapt)
        for count, hop in enumerate(plan.hops)
        for happening in rules.apply(play(state, *plan.hops[:count]), hop)[1]
    )
    return {
        "home": after.count(8) > before.count(8),
        "leapfrog": leaps,
        "safe": any(after[mover] == 4 for mover in moved),
        "front": len(moved) == 1 and not any(before[moved[0]] < other < 8 for other in before),
        "back": len(moved) == 1 and before[moved[0]] == min(before),
        "share": len(moved) > 1 and not leaps,
    }[plan.kind]


@pytest.mark.parametrize("level", [2, 3])
def test_offers_are_few_distinct_and_truly_named(level):
    kinds = set()
    for state in dashes(level, 450):
        offered, ways = plans.offer(state), endings(state)
        wins = any(rules.has_won(level, ending) for ending in ways)
        assert len(offered) in ((1,) if wins or len(ways) == 1 else (2, 3))
        assert len({ending_of(state, plan.hops) for plan in offered}) == len(offered)
        assert len({plan.kind for plan in offered}) == len(offered)
        assert all(is_true_of(plan, state) for plan in offered)
        assert rules.has_won(level, ending_of(state, advice.best_plan(state).hops)) == wins
        kinds.update(plan.kind for plan in offered)
    assert kinds == set(plans.KINDS)


@pytest.mark.parametrize("level", rules.LEVELS)
def test_the_tables_agree_with_a_search_through_the_rules(level):
    shallow, deeper = PositionValues(level, 2), PositionValues(level, 3)
    for state in positions(level, 8):
        found = {}
        for target in rules.NUMBERS:
            found[target] = 0
            for planks, percent in rolls(target).items():
                flipped = play(state, flip(*planks))
                ways = (
                    endings(flipped)
                    if level > 1 or not planks
                    else [ending_of(flipped, plans.best_dash(flipped))]
                )
                ways = ways or [state.movers(state.turn)]
                best = max(shallow.after_dash(replace(flipped, turn=state.turn), way) for way in ways)
                found[target] += best * percent / 100
            assert shallow.after_aiming(state, target) == pytest.approx(found[target], abs=1e-5)
        waiting = replace(state, turn=rules.other(state.turn))
        for_the_other = deeper.after_dash(waiting, waiting.movers(waiting.turn))
        assert for_the_other == pytest.approx(1 - max(found.values()), abs=1e-5)


@pytest.mark.parametrize("level", rules.LEVELS)
def test_a_hints_reason_is_true(level):
    reasons = set()
    for state in positions(level, 200):
        plank, reason = advice.best_aim(state)
        flipped, happenings = rules.apply(state, flip(plank))
        splashed = {happening.side for happening in happenings[1:]}
        assert (reason == "win") == any(rules.has_won(level, ending) for ending in endings(flipped))
        assert reason == "win" or (reason == "splash") == (rules.other(state.turn) in splashed)
        assert reason != "careful" or not splashed
        reasons.add(reason)
    assert reasons == {"win", "splash", "dash", "careful"}


def test_the_hint_is_to_stop_a_parrot_who_is_about_to_win():
    assert advice.best_aim(at(parrots=(8, 7, 0))) == (1, "splash")


@pytest.mark.parametrize("strength", opponent.STRENGTHS)
@pytest.mark.parametrize("level", rules.LEVELS)
def test_the_computer_plays_legally_repeatably_and_takes_a_win(level, strength):
    for seed, state in enumerate(positions(level, 40)):
        plank = opponent.choose_aim(state, strength, Random(seed))
        assert plank == opponent.choose_aim(state, strength, Random(seed))
        flipped = play(state, flip(plank))
        hops = opponent.choose_dash(flipped, strength, Random(seed))
        assert hops == opponent.choose_dash(flipped, strength, Random(seed))
        can_win = any(rules.has_won(level, ending) for ending in endings(flipped))
        assert rules.has_won(level, ending_of(flipped, hops)) == can_win


@pytest.mark.parametrize(("one", "other"), [("strong", "clever"), ("clever", "gentle")])
def test_each_strength_beats_the_one_below(one, other):
    wins, _ = match(2, Player(one, Random(1)), Player(other, Random(2)), 100, Random(3))
    assert wins > 0.6


@pytest.mark.parametrize("habit", ["Three", "Any number"])
def test_in_snack_time_the_gentle_computer_is_a_close_match_for_a_simple_habit(habit):
    assert 0.35 < habit_wins(habit, 1, "gentle", 200, seed=1) < 0.62
