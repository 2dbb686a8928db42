from dataclasses import replace
from random import Random

import pytest

from tests.support.boards import random_board, random_game
from voicegame.errors import IllegalAction, InvalidAction
from voicegame.games.mermaid import rules
from voicegame.games.mermaid.board import load_board
from voicegame.games.mermaid.rules import (
    BridgeBlocked,
    Crossed,
    FoundWand,
    Home,
    SentBack,
    Spun,
    State,
    Swam,
    WitchMoved,
    WitchTookWand,
)

CLASSIC = load_board("classic")
STEP = {"witch": True}


def at(*mermaids, witch=5, lying=(), wands=0, spun=None):
    return State((*mermaids, 0, 0, 0)[:3], witch, lying, wands, spun)


def turn(before, action, after, *happenings, id):
    return pytest.param(before, action, after, happenings, id=id)


EXAMPLES = [
    turn(at(1, spun=2), {"swim": 0}, at(9), Swam(0, 1, 3), Crossed(0, 3, 9), id="over the bridge"),
    turn(
        at(1, witch=9, spun=2),
        {"swim": 0},
        at(3, witch=9),
        Swam(0, 1, 3),
        BridgeBlocked(0, 3, 9),
        id="blocked",
    ),
    turn(
        at(2, witch=4, spun=2), {"swim": 0}, at(0, witch=4), Swam(0, 2, 4), SentBack((0,), 4), id="onto her"
    ),
    turn(at(0, lying=(2,), spun=2), {"swim": 0}, at(2, wands=1), Swam(0, 0, 2), FoundWand(0, 2), id="a wand"),
    turn(
        at(10, 10, witch=9, spun="witch"),
        STEP,
        at(witch=10),
        WitchMoved(9, 10),
        SentBack((0, 1), 10),
        id="two",
    ),
    turn(at(18, witch=19, wands=2), {"wands": 2}, at(18, witch=17), WitchMoved(19, 17), id="wands pass over"),
    turn(
        at(witch=19, wands=1, lying=(18,)),
        {"wands": 1},
        at(witch=18),
        WitchMoved(19, 18),
        WitchTookWand(18),
        id="gone",
    ),
    turn(at(20, 20, 19, spun=2), {"swim": 2}, at(20, 20, 20), Swam(2, 19, 20), Home(2), id="no exact count"),
]
RULINGS = [
    turn(at(), {"spin": 2}, at(spun=2), Spun(2), id="a spin moves nothing"),
    turn(at(4, spun=2), {"swim": 0}, at(6), Swam(0, 4, 6), id="passing the witch"),
    turn(at(2, spun=2), {"swim": 0}, at(4), Swam(0, 2, 4), id="passing a bridge"),
    turn(at(9, lying=(10,), spun=2), {"swim": 0}, at(11, lying=(10,)), Swam(0, 9, 11), id="passing a wand"),
    turn(at(6, 7, spun=1), {"swim": 0}, at(7, 7), Swam(0, 6, 7), id="sharing a space"),
    turn(at(8, spun=1), {"swim": 0}, at(9), Swam(0, 8, 9), id="bridges are one way"),
    turn(
        at(2, witch=3, spun=1),
        {"swim": 0},
        at(witch=3),
        Swam(0, 2, 3),
        SentBack((0,), 3),
        id="on the near end",
    ),
    turn(at(witch=11, spun="witch"), STEP, at(witch=12), WitchMoved(11, 12), id="the witch takes no bridge"),
    turn(
        at(witch=9, lying=(10,), spun="witch"),
        STEP,
        at(witch=10),
        WitchMoved(9, 10),
        WitchTookWand(10),
        id="hers",
    ),
    turn(at(20, witch=19, spun="witch"), STEP, at(20, witch=20), WitchMoved(19, 20), id="the island is safe"),
    turn(
        at(4, wands=1), {"wands": 1}, at(witch=4), WitchMoved(5, 4), SentBack((0,), 4), id="a wand lands her"
    ),
    turn(at(witch=4, wands=3), {"wands": 3}, at(witch=1), WitchMoved(4, 1), id="behind the Tangle"),
    turn(
        at(wands=1, spun="witch"),
        {"wands": 1},
        at(witch=4, spun="witch"),
        WitchMoved(5, 4),
        id="after a spin",
    ),
]


@pytest.mark.parametrize(("before", "action", "after", "happenings"), EXAMPLES + RULINGS)
def test_examples_and_rulings(before, action, after, happenings):
    turns = int("swim" in action or "witch" in action)
    assert rules.apply(CLASSIC, before, action) == (replace(after, turns=turns), happenings)


def test_the_start():
    shown = {"mermaids": [0, 0, 0], "witch": 4, "wands_on_board": [2, 10, 14, 18], "wands": 0}
    assert rules.show(rules.start(CLASSIC)) == shown


def test_a_wand_on_a_far_end_is_picked_up_on_crossing():
    _, happenings = rules.apply(replace(CLASSIC, wands=(9,)), at(1, lying=(9,), spun=2), {"swim": 0})
    assert happenings == (Swam(0, 1, 3), Crossed(0, 3, 9), FoundWand(0, 9))


def test_who_wins():
    positions = at(20, 20, 20, witch=19), at(20, 20, 19, witch=20), at(20, 20, 18, witch=19)
    assert [rules.winner(CLASSIC, state) for state in positions] == ["mermaids", "witch", None]


def placing(**changes):
    return {"place": rules.show(rules.start(CLASSIC)) | changes}


@pytest.mark.parametrize(
    ("state", "action", "reason"),
    [
        (at(), {"swim": 0}, "spin-first"),
        (at(), STEP, "spin-first"),
        (at(), {"spin": 3}, "not-on-spinner"),
        (at(spun=1), {"spin": 1}, "already-spun"),
        (at(spun=1), STEP, "swim-first"),
        (at(spun="witch"), {"swim": 0}, "witch-first"),
        (at(20, spun=1), {"swim": 0}, "already-home"),
        (at(), {"wands": 1}, "no-wands"),
        (at(wands=1), {"wands": 2}, "too-few-wands"),
        (at(witch=2, wands=2), {"wands": 2}, "too-far-back"),
        (at(witch=20, wands=1), {"wands": 1}, "game-over"),
        (at(), placing(mermaids=[21, 0, 0]), "off-the-board"),
        (at(), placing(witch=0), "witch-on-start"),
        (at(), placing(mermaids=[4, 0, 0]), "mermaid-on-witch"),
        (at(), placing(mermaids=[20, 20, 20], witch=20), "both-won"),
        (at(), placing(wands_on_board=[5]), "no-wand-there"),
        (at(), placing(wands_on_board=[2, 2]), "no-wand-there"),
        (at(), placing(witch=10), "wand-under-piece"),
        (at(), placing(wands=1), "too-many-wands"),
    ],
)
def test_a_refusal_gives_its_reason(state, action, reason):
    with pytest.raises(IllegalAction) as refusal:
        rules.apply(CLASSIC, state, action)
    assert refusal.value.reason == reason


@pytest.mark.parametrize(
    "action",
    [
        *(None, [], {}, {"fly": 1}, {"spin": 1, "swim": 0}, {"spin": True}, {"spin": "2"}, {"swim": 3}),
        *({"swim": -1}, {"witch": 1}, {"wands": 0}, {"wands": 1.0}, {"place": {}}, {"place": 3}),
        *(placing(mermaids=[0, 0]), placing(mermaids="000"), placing(witch=None), placing(turns=-1)),
    ],
)
def test_nonsense_is_invalid(action):
    with pytest.raises(InvalidAction):
        rules.apply(CLASSIC, at(spun=1, wands=1), action)


def test_a_correction_clears_the_spin_and_keeps_the_turn_unless_told():
    before = replace(at(spun=2), turns=7)
    after, _ = rules.apply(CLASSIC, before, placing(mermaids=[3, 20, 0], wands_on_board=[14, 2], wands=1))
    assert after == State((3, 20, 0), 4, (2, 14), 1, None, 7)
    assert rules.apply(CLASSIC, before, placing(turns=6))[0].turns == 6


def test_invariants_hold_in_thousands_of_games_on_random_boards():
    rng = Random(1)
    winners = set()
    for _ in range(2000):
        board = random_board(rng, longest=rng.choice((8, 20, 60)))
        gone = 0
        for before, action, after, happenings in random_game(board, rng):
            assert 1 <= after.witch <= board.island
            assert after.witch == before.witch + ("witch" in action) - action.get("wands", 0)
            assert after.witch == board.island or after.witch not in after.mermaids
            assert {after.witch, *after.mermaids}.isdisjoint(after.wands_on_board)
            gone += action.get("wands", 0) + (WitchTookWand(after.witch) in happenings)
            assert len(after.wands_on_board) + after.wands + gone == len(board.wands)
            for mermaid, (was, now) in enumerate(zip(before.mermaids, after.mermaids, strict=True)):
                if any(isinstance(h, SentBack) and mermaid in h.mermaids for h in happenings):
                    assert (now, was < board.island) == (0, True)
                else:
                    assert was < now <= board.island if action.get("swim") == mermaid else now == was
        winners.add(rules.winner(board, after))
    assert winners == {"mermaids", "witch"}


def test_legal_lists_exactly_what_apply_takes_and_every_position_can_be_placed():
    rng = Random(2)
    candidates = [STEP, {"spin": "witch"}, *({"swim": n} for n in range(3))]
    candidates += [{kind: n} for kind in ("spin", "wands") for n in range(1, 9)]
    for _ in range(50):
        board = random_board(rng, longest=15)
        for _, _, state, _ in random_game(board, rng):
            legal = rules.legal(board, state)
            for action in candidates:
                try:
                    rules.apply(board, state, action)
                except IllegalAction:
                    assert action not in legal
                else:
                    assert action in legal
            assert rules.apply(board, state, {"place": rules.show(state)})[0] == replace(state, spun=None)
