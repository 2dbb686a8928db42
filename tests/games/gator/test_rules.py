from dataclasses import replace
from random import Random

import pytest

from voicegame.errors import IllegalAction, InvalidAction
from voicegame.games.gator import rules
from voicegame.games.gator.rules import Delivered, Flipped, Hopped, Leapt, Missed, Splashed, State

HOME = (0, 0, 0)


def at(monkeys=HOME, parrots=HOME, level=2, **rest):
    return State(level, monkeys, parrots, **rest)


def flip(*planks):
    return {"flip": list(planks)}


def hop(mover, by=1):
    return {"hop": mover, "by": by}


def play(state, *actions):
    for action in actions:
        state, _ = rules.apply(state, action)
    return state


def test_at_level_1_each_mover_goes_the_number():
    after = play(rules.start(1), flip(1), hop(0), hop(1), hop(2))
    assert after == at((1, 2, 3), level=1, turn="parrots", turns=1)


def test_level_1_takes_any_order_and_the_order_changes_the_leaps():
    before = at((1, 2, 5), level=1, left=1)
    assert play(before, hop(0), hop(1), hop(2)).monkeys == (3, 4, 6)
    assert play(before, hop(2), hop(1), hop(0)).monkeys == (2, 3, 6)


def test_a_leap_over_two_teammates():
    after, happenings = rules.apply(at((0, 1, 2), left=1), hop(0))
    assert after.monkeys == (3, 1, 2)
    assert happenings == (Hopped("monkeys", 0, 0, 1), Leapt("monkeys", 0, 1, 3))


def test_a_leap_across():
    after, happenings = rules.apply(at((0, 6, 7), left=1), hop(1))
    assert after.monkeys == (0, 8, 7)
    assert happenings == (Hopped("monkeys", 1, 6, 7), Leapt("monkeys", 1, 7, 8), Delivered("monkeys", 1))


def test_three_movers_share_a_three_and_leaps_are_free():
    assert play(at(), flip(3), hop(0), hop(1), hop(2)).monkeys == (1, 2, 3)


def test_a_splash_takes_both_sides_and_the_roller_dashes_from_the_start():
    after, happenings = rules.apply(at((5, 0, 0), (0, 3, 0)), flip(5))
    assert after == at(left=3)
    assert happenings == (Flipped(5, 3), Splashed("parrots", 1, 5), Splashed("monkeys", 0, 5))
    assert play(after, hop(0, 3)).monkeys == (3, 0, 0)


@pytest.mark.parametrize(
    ("planks", "counts", "monkeys"),
    [
        ((2, 3), Flipped(2, 2, 3), (0, 3, 5)),
        ((3, 2), Flipped(2, 2, 3), (0, 3, 5)),
        ((5, 6), Flipped(6, 2, 5), (2, 3, 5)),
        ((5, 3), Flipped(5, 3, 3), (2, 3, 0)),
        ((3, 5), Flipped(3, 3, 5), (2, 0, 5)),
    ],
)
def test_of_two_planks_the_lower_number_counts_and_on_a_tie_the_first(planks, counts, monkeys):
    after, happenings = rules.apply(at((2, 3, 5)), flip(*planks))
    assert (happenings[0], after.monkeys, after.left) == (counts, monkeys, counts.number)


def test_no_flip_passes_the_turn():
    assert rules.apply(at((1, 2, 3)), flip()) == (at((1, 2, 3), turn="parrots", turns=1), (Missed(),))


def test_teammates_do_not_share_the_safe_plank_but_opponents_do():
    assert play(at((3, 4, 0), left=1), hop(0)).monkeys == (5, 4, 0)
    assert play(at((3, 0, 0), (4, 0, 0), left=1), hop(0)).monkeys == (4, 0, 0)


@pytest.mark.parametrize("level", [2, 3])
def test_a_share_may_be_broken_up_and_the_whole_number_is_used(level):
    state = play(rules.start(level, first="parrots"), flip(3), hop(0), hop(1))
    assert (state.turn, state.left) == ("parrots", 1)
    assert play(state, hop(0)).parrots[:2] == (3, 2)


@pytest.mark.parametrize(("level", "movers"), [(1, (7, 8, 0)), (2, (7, 8, 0)), (3, (7, 8, 8, 0, 0))])
def test_the_game_ends_in_mid_move_with_no_exact_count(level, movers):
    before = replace(rules.start(level), monkeys=movers, left=3)
    after = play(before, hop(0, 3 if level == 1 else 2))
    assert (rules.winner(before), rules.winner(after), rules.legal(after)) == (None, "monkeys", [])


def placing(**changes):
    return {"place": rules.show(at()) | changes}


def test_a_correction_clears_the_dash():
    after = play(at(level=1, left=2, hopped=(0,), turns=4), placing(parrots=[8, 0, 2], turn="parrots"))
    assert after == at(HOME, (8, 0, 2), level=1, turn="parrots", turns=4)
    assert rules.show(after) == {"monkeys": [0, 0, 0], "parrots": [8, 0, 2], "turn": "parrots"}


@pytest.mark.parametrize(
    ("state", "action", "reason"),
    [
        (at(), flip(4), "safe-plank"),
        (at(), hop(0), "roll-first"),
        (at(left=1), flip(1), "hop-first"),
        (at(left=3), hop(0, 5), "too-far"),
        (at((8, 0, 0), left=1), hop(0), "already-across"),
        (at(level=1, left=2), hop(0), "whole-number"),
        (at(level=1, left=1, hopped=(0,)), hop(0), "already-hopped"),
        (at((8, 8, 0)), flip(1), "game-over"),
        (at(), placing(monkeys=[9, 0, 0]), "off-the-board"),
        (at(), placing(parrots=[4, 4, 0]), "shared-plank"),
        (at(), placing(monkeys=[8, 8, 0], parrots=[8, 8, 0]), "both-won"),
    ],
)
def test_a_refusal_gives_its_reason(state, action, reason):
    with pytest.raises(IllegalAction) as refusal:
        rules.apply(state, action)
    assert refusal.value.reason == reason


@pytest.mark.parametrize(
    "action",
    [
        *(None, {}, {"hop": 0}, {"flip": 3}, flip(0), flip(8), flip(2, 2), flip(1, 2, 3), flip(True), hop(3)),
        *(hop(0, 0), hop("0"), placing(turn="gator"), placing(turn=[]), placing(monkeys=[0]), {"place": 1}),
    ],
)
def test_nonsense_is_invalid(action):
    with pytest.raises(InvalidAction):
        rules.apply(at(), action)


@pytest.mark.parametrize(("level", "games"), [(1, 1000), (2, 200), (3, 100)])
def test_invariants_hold_in_random_games(level, games):
    rng = Random(level)
    winners = set()
    for _ in range(games):
        state = rules.start(level, rng.choice(rules.SIDES))
        while actions := rules.legal(state):
            after, happenings = rules.apply(state, rng.choice(actions))
            told = {side: list(state.movers(side)) for side in rules.SIDES}
            for happened in happenings:
                if isinstance(happened, Splashed):
                    assert told[happened.side][happened.mover] not in (0, 4, 8)
                    told[happened.side][happened.mover] = 0
                elif isinstance(happened, Hopped | Leapt):
                    assert happened.side == state.turn
                    assert told[happened.side][happened.mover] == happened.start < happened.end <= 8
                    told[happened.side][happened.mover] = happened.end
            for side, movers in told.items():
                assert tuple(movers) == after.movers(side)
                on_bridge = [position for position in movers if 0 < position < 8]
                assert len(set(on_bridge)) == len(on_bridge)
            assert after.turns == state.turns + (not after.left)
            assert (after.turn == state.turn) == bool(after.left or rules.winner(after))
            state = after
        assert rules.winner(state) == state.turn
        winners.add(state.turn)
    assert winners == set(rules.SIDES)
