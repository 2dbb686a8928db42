"""Aiming, the aims and hops on offer, and the computer opponent."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from lab.gator_players import ANY, WELL, Computer, against, early_losses, match, wins
from tests.games.gator.test_rules import at, flip, play
from voicegame.errors import UserError
from voicegame.games.gator import aim, rules
from voicegame.games.gator.ai import aims, hops, opponent
from voicegame.games.gator.ai.values import PositionValues
from voicegame.games.gator.dashes import endings, furthest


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
            yield from ((ending, count + 1) for ending, count in every_ending(after))
        else:
            yield tuple(sorted(after.movers(state.turn))), 1


def ending_of(state, way):
    after = play(state, *way)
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
        assert {ending: len(way) for ending, way in found.items()} == shortest
        assert all(ending_of(state, way) == ending for ending, way in found.items())


def test_level_1_picks_a_winning_order_or_the_furthest():
    for state in dashes(1, 200):
        ending = ending_of(state, hops.unasked(state))
        others = [other for other, _ in every_ending(state)]
        assert rules.has_won(1, ending) == any(rules.has_won(1, other) for other in others)
        assert rules.has_won(1, ending) or sum(ending) == max(map(sum, others))


@pytest.mark.parametrize("level", rules.LEVELS)
def test_two_or_three_aims_are_offered_each_with_a_true_name_of_its_own(level):
    kinds = set()
    for state in positions(level, 150):
        offered = aims.offer(state)
        assert len(offered) == len({(one.kind, one.mover) for one in offered}) in (2, 3)
        for one in offered:
            flipped, (number, *splashes) = rules.apply(state, flip(one.plank))
            fallen = {splash.side: splash.mover for splash in splashes}
            assert fallen.get(state.turn) == one.own
            assert fallen.get(rules.other(state.turn)) == (one.mover if one.kind == "splash" else None)
            assert one.kind != "big jump" or number.number == 3
            assert one.kind != "little jump" or number.number < 3
            if one.kind == "home":
                run = furthest(flipped)[1] if level == 1 else endings(flipped).values()
                ends = [play(flipped, *way).movers(state.turn) for way in ([run] if level == 1 else run)]
                assert any(end[one.mover] == 8 != state.movers(state.turn)[one.mover] for end in ends)
            assert one.wins == (rules.winner(play(flipped, *furthest(flipped)[1])) == state.turn)
            kinds.add(one.kind)
    assert kinds == {"splash", "home", "big jump", "little jump"}


@pytest.mark.parametrize("level", [2, 3])
def test_two_movers_are_offered_and_each_stake_comes_true(level):
    stakes = set()
    for state in dashes(level, 300):
        if hops.unasked(state):
            continue
        before, offered = state.movers(state.turn), hops.offer(state)
        assert before[offered[0].mover] > before[offered[1].mover] and len(offered) == 2
        for hop in offered:
            start, end = before[hop.mover], play(state, *hop.actions).movers(state.turn)[hop.mover]
            assert {action["hop"] for action in hop.actions} == {hop.mover}
            assert {
                "home": end == 8,
                "safe": end == 4,
                "leap": end > start + 1,
                "danger": start == 4 < end < 8,
                "plain": end == start + 1 and len(hop.actions) == 1,
            }[hop.stake]
            stakes.add(hop.stake)
    assert len(stakes) == 5


@pytest.mark.parametrize("level", [2, 3])
def test_a_hop_that_is_made_unasked_takes_no_outcome_away(level):
    waiting = [replace(rules.start(level), left=left) for left in (1, 2, 3)]
    for state in (*waiting, *dashes(level, 300)):
        if unasked := hops.unasked(state):
            after = play(state, *unasked)
            left = set(endings(after)) or {tuple(sorted(after.movers(state.turn)))}
            assert left == set(endings(state)) or all(rules.has_won(level, end) for end in endings(state))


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
                    else [ending_of(flipped, furthest(flipped)[1])]
                )
                ways = ways or [state.movers(state.turn)]
                best = max(shallow.after_dash(replace(flipped, turn=state.turn), way) for way in ways)
                found[target] += best * percent / 100
            assert shallow.after_aiming(state, target) == pytest.approx(found[target], abs=1e-5)
        waiting = replace(state, turn=rules.other(state.turn))
        for_the_other = deeper.after_dash(waiting, waiting.movers(waiting.turn))
        assert for_the_other == pytest.approx(1 - max(found.values()), abs=1e-5)


@pytest.mark.parametrize("strength", opponent.STRENGTHS)
@pytest.mark.parametrize("level", rules.LEVELS)
def test_the_computer_plays_legally_repeatably_and_takes_a_win(level, strength):
    for seed, state in enumerate(positions(level, 20)):
        plank = opponent.choose_aim(state, strength, Random(seed))
        assert plank == opponent.choose_aim(state, strength, Random(seed))
        flipped = play(state, flip(plank))
        chosen = opponent.choose_hops(flipped, strength, Random(seed))
        assert chosen == opponent.choose_hops(flipped, strength, Random(seed))
        can_win = any(rules.has_won(level, ending) for ending in endings(flipped))
        assert bool(rules.winner(play(flipped, *chosen))) == can_win


@pytest.mark.parametrize(("one", "other"), [("strong", "clever"), ("clever", "gentle")])
def test_each_strength_beats_the_one_below(one, other):
    assert wins(match(2, Computer(one, Random(1)), Computer(other, Random(2)), 100, Random(3))) > 0.6


@pytest.mark.parametrize(("level", "games"), [(1, 400), (2, 100), (3, 60)])
@pytest.mark.slow
def test_the_gentle_computer_is_an_even_match_for_luck_and_loses_to_good_choices(level, games):
    at_random, well = (against("gentle", habit, level, games) for habit in (ANY, WELL))
    assert 0.35 <= wins(at_random) <= 0.65 and wins(well) > wins(at_random) + 0.12
    assert early_losses(at_random) <= 0.05
