"""Greedy Gator's questions."""

import random
import re
from itertools import combinations_with_replacement

import pytest

from lab.playing import Playing, every_lesson, gator, resumed
from voicegame.dialogue.types.inputs import Correction
from voicegame.games.gator import rules


def at(monkeys, parrots=None, flip=None, level=2, table=False, **settings):
    """Nobody is asked before a move is taken back. That has tests of its own."""
    place = {"monkeys": list(monkeys), "parrots": list(parrots or [0] * len(monkeys)), "turn": "monkeys"}
    actions = [{"place": place}, *([{"flip": [flip]}] if flip else [])]
    return resumed(gator(level, table=table), *actions, **{"vote": False} | settings)


def test_the_game_and_the_level_are_chosen_by_voice():
    playing = Playing(taught=every_lesson()).say("Mia and Leo", "Leo", "the gator game", "meal time")
    assert (playing.state.level, playing.state.turn, playing.driver.live.player) == (2, "monkeys", "Leo")


@pytest.mark.parametrize(
    ("said", "plank"),
    [
        *((said, 2) for said in ("Captain", "splash Captain", "get the parrot", "two", "near two", "splash")),
        *((said, 6) for said in ("blue two", "the parrots' two", "the two by the bananas", "far two")),
        ("the orange three", 3),
        ("Feather", 7),
        ("the first one", 2),
    ],
)
def test_aiming_by_words(said, plank, straight):
    assert at((0, 0, 0), (4, 6, 1)).say(said).moves[0] == {"flip": [plank]}


@pytest.mark.parametrize(
    ("monkeys", "parrots", "asked"),
    [
        ((0, 0, 0), (0, 0, 0), "Mia, a big jump, or a little jump?"),
        ((0, 0, 0), (6, 0, 0), "home. Mia, splash Polly, or a big jump?"),
        ((5, 0, 0), (7, 0, 0), "Mia, splash Polly, or take Momo home?"),
        ((5, 8, 0), (7, 0, 0), "Taking Momo home could win! Mia, splash Polly, or take Momo home?"),
    ],
)
def test_aims_are_offered_by_what_she_gets(monkeys, parrots, asked):
    assert at(monkeys, parrots, taught=every_lesson()).text.endswith(asked)


def test_she_is_warned_once_before_she_splashes_her_own_mover(straight):
    playing = at((0, 0, 2)).say("orange two")
    assert (playing.lines, playing.moves) == (["risk.ask"], []) and "Banjo" in playing.text
    assert playing.say("no").question == "aim"
    assert playing.say("orange two", "yes").moves[0] == {"flip": [2]}


def test_an_offer_that_splashes_her_own_mover_says_so_and_is_not_asked_about_again(straight):
    playing = at((1, 0, 0), (7, 8, 0), taught=every_lesson())
    assert playing.text.endswith("Splashing Polly tips Momo in too. Mia, splash Polly, or a big jump?")
    assert "Momo falls in" in playing.say("hint").text and playing.say("Polly").moves[0] == {"flip": [1]}


@pytest.mark.parametrize(("monkeys", "parrots"), [((5, 0, 0), (7, 0, 0)), ((7, 0, 0), (0, 0, 0))])
def test_take_momo_home_takes_him_there_whether_or_not_it_was_offered(monkeys, parrots, straight):
    playing = at(monkeys, parrots).say("take Momo home")
    assert playing.state.monkeys[0] == 8 and playing.say("go back").state.monkeys == monkeys


def test_a_win_and_a_threat_are_always_told():
    assert "could win" in at((6, 4, 3), (6, 3, 0), level=1).text
    assert re.search("Polly could win", at((0, 0, 0), (6, 8, 3), level=1).text)


@pytest.mark.parametrize(
    ("monkeys", "flip", "said", "mover"),
    [((6, 3, 2), 1, "front monkey", 0), ((7, 3, 1), 2, "the back one", 2)],
)
def test_front_and_back_are_those_of_the_whole_team(monkeys, flip, said, mover):
    assert at(monkeys, flip=flip).say(said).moves[0]["hop"] == mover


@pytest.mark.parametrize(
    ("start", "wish", "reason"),
    [
        (lambda: at((0, 0, 0)), "move five", "number"),
        (lambda: at((0, 0, 0)), "get the parrot", "no-target"),
        (lambda: at((0, 0, 0)), "get the monkey", "own"),
        (lambda: at((0, 0, 0)), "splash Momo", "own.one"),
        (lambda: at((0, 0, 0)), "Polly", "at.start"),
        (lambda: at((0, 0, 0), (4, 0, 0)), "splash Polly", "at.safe"),
        (lambda: at((0, 0, 0)), "go home", "no-home"),
        (lambda: at((7, 0, 0)), "take Ziggy home", "far"),
        (lambda: at((0, 0, 0), (3, 5, 0)), "a big jump", "jump"),
        (lambda: at((0, 0, 0)), "blue", "half"),
        (lambda: at((0, 0, 0)), "the safe plank", "safe-plank"),
        (lambda: at((0, 1, 4), flip=6), "move five", "too-far"),
        (lambda: at((0, 1, 4), flip=6), "Momo, three", "too-far"),
        (lambda: at((0, 1, 4), flip=6), "one", "which"),
        (lambda: at((0, 1, 4), flip=6), "run home", "nobody"),
        (lambda: at((0, 1, 4), flip=6), "Polly", "rival"),
        (lambda: at((0, 2, 4), flip=7), "both", "one-hop"),
        (lambda: at((0, 2, 8), flip=6), "Banjo", "at.home"),
    ],
)
def test_an_impossible_wish_gets_a_reason_and_the_question_again(start, wish, reason):
    playing = start()
    state, question = playing.state, playing.question
    assert playing.say(wish).lines[0] == f"refused.{reason}"
    assert (playing.state, playing.question) == (state, question)


def test_nothing_is_asked_when_all_choices_end_alike():
    assert at((0, 0, 0), flip=1).question == "aim"
    assert sorted(at((0, 0, 0), flip=1, level=1).state.monkeys) == [1, 2, 3]
    playing = at((0, 0, 0), flip=3)
    assert (playing.state.monkeys, playing.options) == ((1, 0, 0), ["momo", "ziggy"])


@pytest.mark.parametrize(
    ("said", "monkeys", "left"),
    [
        ("Momo", (8, 2, 0), 1),
        ("home", (8, 2, 0), 1),
        ("Ziggy", (6, 4, 0), 1),
        ("the safe plank", (6, 4, 0), 1),
        ("Banjo", (6, 2, 1), 2),
        ("Ziggy, one", (6, 3, 0), 2),
        ("all to Ziggy", (6, 5, 0), 0),
        ("all to Banjo", (6, 2, 4), 0),
        ("both", (8, 3, 0), 0),
        ("Momo and Ziggy", (8, 3, 0), 0),
    ],
)
def test_she_shares_out_the_hops(said, monkeys, left):
    playing = at((6, 2, 0), flip=3)
    assert playing.text.endswith("Momo can get home. Ziggy can be safe. Who hops first: Momo or Ziggy?")
    assert (playing.say(said).state.monkeys, playing.state.left) == (monkeys, left)


def test_you_choose_uses_all_the_hops_counts_as_help_and_is_taken_back_whole():
    playing = at((6, 2, 0), flip=3).say("you choose")
    assert playing.state.turn == "parrots" and not playing.match.counts_of("Mia").unaided
    assert playing.say("go back").state.left == 3


def test_a_win_is_offered_by_name_and_never_made_unasked():
    playing = at((6, 8, 0), flip=2)
    assert (playing.question, playing.options, playing.match.winner) == ("winning", ["momo"], None)
    assert playing.say("Momo").match.winner == "monkeys"
    playing = at((7, 6, 0), flip=3)
    assert playing.options == ["home"] and playing.say("home").match.winner == "monkeys"


def by_rules(state):
    if state.turn == "parrots" or rules.winner(state):
        return {tuple(sorted(state.monkeys))}
    return {end for hop in rules.legal(state) for end in by_rules(rules.apply(state, hop)[0])}


def by_speech(playing, seen):
    if playing.question not in ("split", "winning"):
        return {tuple(sorted(playing.state.monkeys))}
    position = (tuple(sorted(playing.state.monkeys)), playing.state.left)
    if position not in seen:
        seen[position] = set()
        for hop in [option for option in playing.waiting.question.extras if option.key.startswith("hop ")]:
            assert playing.say(hop.label).moves[0] == hop.action
            seen[position] |= by_speech(playing, seen)
            playing.say("go back")
    return seen[position]


@pytest.mark.parametrize(("level", "sample"), [(2, 60), (3, 25)])
@pytest.mark.slow
def test_every_legal_outcome_of_a_split_can_be_spoken(level, sample):
    teams = [
        team
        for team in combinations_with_replacement(range(9), rules.MOVERS[level])
        if not rules.has_won(level, team) and all(team.count(plank) < 2 for plank in range(1, 8))
    ]
    for team in random.Random(level).sample(teams, sample):
        for flip in (1, 2, 3):
            state = rules.apply(rules.State(level, team, (0,) * len(team)), {"flip": [flip]})[0]
            spoken, legal = by_speech(at(team, flip=flip, level=level), {}), by_rules(state)
            # Every win is the same win.
            assert {"win" if rules.has_won(level, end) else end for end in spoken} == {
                "win" if rules.has_won(level, end) else end for end in legal
            }


def answer(playing, said):
    """Her question's answer, as sentences, without the game's own question that follows."""
    told = playing.say(said).last
    keys = ("lead.", "where.", "hint", "why.", "far.")
    return re.findall(
        r"[^.!?]+[.!?]", " ".join(c.text for c in told if getattr(c, "key", "").startswith(keys))
    )


def test_her_questions_get_one_or_two_true_sentences(straight):
    playing = at((6, 8, 0), (4, 1, 0))
    ahead, fronts = answer(playing, "who's winning")
    assert "Mia's monkeys" in ahead
    assert fronts == " Ziggy is home, Momo is nearly home, and Polly is safe in the middle."
    where = "Momo the monkey is nearly home, but in danger on blue two. That's two hops from home."
    assert "".join(answer(playing, "where is Momo")) == where
    assert answer(playing, "what should I do")[1] == " That could win the game!"
    assert "under Captain" in answer(at((0, 0, 0), (0, 1, 0)).say("Captain"), "why")[0]
    assert playing.say("why did they splash me").lines[0] == "why.about.splash"
    assert playing.say("the numbers").text.startswith(
        "Monkeys: Ziggy is home, Momo is on blue two, and Banjo is at the start."
    )


@pytest.mark.parametrize("level", rules.LEVELS)
def test_a_hint_names_an_offered_option_and_okay_takes_it(level):
    playing = gator(level, taught=every_lesson(), chat=False)
    while not playing.match.winner:
        advice, *reason = answer(playing, "what should I do")
        (suggested,) = (o for o in playing.waiting.question.options if o.key == playing.dialogue.suggested)
        assert advice == f"I'd say: {suggested.label}." and len(reason) == 1
        playing.say("okay")
        while playing.question in ("guess", "risk", "risk.wins"):
            playing.say("yes")
        assert playing.moves


def test_the_buttons_carry_the_stakes():
    assert at((0, 0, 0), (6, 0, 0)).dialogue.snapshot().notes == {
        "polly": "Polly falls in; two hops",
        "big jump": "three hops",
    }
    notes = at((6, 2, 0), flip=3).dialogue.snapshot().notes
    assert notes == {"momo": "two hops: blue two to home", "ziggy": "two hops: orange two to the safe plank"}


def test_a_rematch_keeps_the_score_and_the_next_level_is_offered():
    playing, rng = gator(players=("Mia", "computer")), random.Random(1)
    assert playing.play_out(rng).options == ["yes", "next level", "mermaid island", "no"]
    playing.say("make it harder", "yes").play_out(rng).say("next level")
    assert (sum(playing.match.setup["score"]), playing.state.level) == (2, 2)
    assert playing.saved.setup["strength"] == "clever"


def test_a_whole_game_at_a_real_table_with_a_double_flip_and_a_tie():
    playing = gator(table=True)
    assert playing.say("missed").moves == [{"flip": []}]
    assert playing.say("the parrots' three").moves[0] == {"flip": [5]}
    assert "blue three" in playing.text
    assert playing.say("two planks", "the monkeys' three", "the monkeys' two").moves[0] == {"flip": [3, 2]}
    assert playing.say("two planks", "three", "monkeys", "monkeys three").lines[0] == "refused.same-plank"
    assert playing.say("three").question == "tie"
    assert playing.say("the parrots' three").moves[0] == {"flip": [5, 3]}
    assert playing.play_out(random.Random(1)).events("end")


def test_a_drifted_position_is_corrected():
    playing = gator(table=True)
    form = {place.name: place.value for place in playing.driver.guide.corrections()}
    assert (
        playing.give(Correction(form | {"monkeys 0": "2", "monkeys 1": "2"})).lines[0]
        == "correction.shared-plank"
    )
    playing.give(Correction(form | {"parrots 2": "5", "turn": "parrots"}))
    assert (playing.state.parrots, playing.driver.live.player) == ((0, 0, 5), "Leo")


def test_a_game_can_be_asked_for_in_a_childs_words_and_she_can_ask_who_she_is():
    playing = Playing(taught=every_lesson()).say(
        "I want to play the crocodile", "Mia", "by myself", "the easy one"
    )
    assert (playing.state.level, playing.match.players[1]) == (1, "computer")
    assert playing.say("roll").lines[0] == "refused.no-aim"
    assert playing.say("who am I").lines[0] == "sides.yours"
    assert playing.say("what's the score").lines[0] == "score"
