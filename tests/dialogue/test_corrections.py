"""A grown-up corrects the position at a real table, at any point of a turn."""

from random import Random

import pytest

from lab.playing import Playing, gator, mermaids, resumed
from tests.dialogue.test_parent import corrected
from tests.games.mermaid.test_host import at
from voicegame.dialogue.types.inputs import Correction, Picked
from voicegame.dialogue.types.play_options import PlayOptions

CHILDREN = ("Mia", "Leo", "Ava", "Sam", "Zoe", "Kit")


def form(playing):
    return {field.name: field for field in playing.dialogue.snapshot().corrections}


def turn_of(playing, name):
    (key,) = (key for key, label in form(playing)["turn"].values.items() if label.startswith(name))
    return key


def rollers(playing, count):
    """Who is asked, while everybody misses."""
    names = []
    for _ in range(count):
        names.append(playing.waiting.player)
        playing.say("missed")
    return names


def taken_up(playing):
    return Playing(PlayOptions(table=True), saved=playing.saved, known=playing.roster.known).say("yes")


def at_the_wand_question(players=("Leo", "Mia"), **more):
    playing = at((5, 0, 0), 4, wands=1, table=True, players=players, **more).say("the witch")
    assert playing.question.startswith("wand")
    return playing


@pytest.mark.parametrize("vote", [False, True])
def test_a_spin_is_not_played_again_for_the_next_child(vote):
    playing = at_the_wand_question(vote=vote)
    corrected(playing, witch="5", bubbles="0", turn=turn_of(playing, "Mia"))
    assert (playing.state.witch, playing.question, playing.waiting.player) == (5, "report", "Mia")


def test_another_childs_turn_drops_the_spin_wherever_the_pieces_are():
    playing = corrected(at_the_wand_question(), turn="1")
    assert (playing.state.spun, playing.state.witch, playing.waiting.player) == (None, 4, "Mia")


@pytest.mark.parametrize(
    "changes",
    [
        {"witch": "5", "bubbles": "0"},
        {"witch": "5", "bubbles": "0", "daisy": "1"},
        {"witch": "5", "bubbles": "6"},
        {"witch": "5", "bubbles": "0", "coco": "1", "spin": "played"},
    ],
)
@pytest.mark.parametrize("players", [("Mia",), ("Leo", "Mia"), ("Leo", "Mia", "Ava")])
def test_a_spin_ends_its_turn_where_the_form_shows_or_says_that_it_was_played(changes, players):
    playing = corrected(at_the_wand_question(players), **changes)
    assert (playing.state.witch, playing.question, playing.waiting.player) == (5, "report", "Mia")


@pytest.mark.parametrize(
    ("changes", "asked"),
    [({"daisy": "1", "witch": "10"}, ("report", "Leo")), ({"daisy": "1", "coco": "7"}, ("swim", "Mia"))],
)
def test_a_number_was_played_if_the_mermaids_show_just_that_swim(changes, asked):
    playing = corrected(at((5, 0, 0), 9, 1, table=True, chat=False), **changes)
    assert (playing.question, playing.waiting.player) == asked and playing.state.mermaids[1] == 1


def test_naming_the_child_who_chooses_for_another_keeps_the_spin():
    playing = at((5, 0, 0), 9, table=True, players=CHILDREN[:3], chat=False)
    playing.say("one", "bubbles", "the witch", "the witch", "one")
    turn = form(playing)["turn"]
    assert (playing.waiting.player, turn.label, turn.values[turn.value]) == ("Leo", "Whose spin", "Mia")
    corrected(playing, turn=turn_of(playing, "Leo"))
    assert (playing.state.spun, playing.question, playing.waiting.player) == (1, "swim", "Leo")
    corrected(playing, turn=turn_of(playing, "Ava"))
    assert (playing.state.spun, playing.waiting.player, form(playing)["turn"].label) == (
        None,
        "Ava",
        "Whose turn",
    )


@pytest.mark.parametrize(
    ("changes", "player"),
    [
        ({"monkeys_0": "5"}, "Leo"),
        ({"monkeys_0": "5", "parrots_0": "1"}, "Leo"),
        ({"monkeys_0": "6", "hops": "played"}, "Leo"),
        ({"turn": "monkeys 1"}, "Ava"),
    ],
)
def test_hops_are_dropped_where_they_were_played_or_a_teammate_has_the_turn(changes, player):
    place = {"place": {"monkeys": [3, 1, 0], "parrots": [0, 0, 0], "turn": "monkeys"}}
    playing = resumed(gator(2, CHILDREN[:4], table=True), place, {"flip": [6]})
    assert len(corrected(playing, **changes).moves) == 1 and playing.question == "report"
    assert playing.waiting.player == player


def test_the_form_asks_about_luck_only_while_some_is_pending():
    assert "spin" not in form(mermaids(table=True)) and "hops" not in form(gator(2, table=True))
    assert form(at_the_wand_question())["spin"].label == "The witch that was spun"
    assert form(gator(2, table=True).say("orange three"))["hops"].label == "The two hops that were left"


def test_the_read_back_gives_each_pieces_space():
    playing = corrected(mermaids(table=True), daisy="7", coco="7", witch="5", wand_2="no", wands="1")
    read_back = (
        "Bubbles is on Start. Daisy and Coco are on number 7. The witch is on number 5. We have one wand. "
        "Wands lie on numbers 10, 14 and 18."
    )
    assert read_back in playing.text and read_back in playing.say("hint", "again").text
    playing = corrected(gator(table=True), monkeys_1="2", parrots_0="3")
    assert "Ziggy is on orange two" in playing.text and "Polly is on blue three" in playing.text


def test_the_turn_is_passed_round_the_table_to_the_other_team():
    playing = gator(1, CHILDREN[:4], table=True)
    assert rollers(playing, 2) == ["Mia", "Leo"] and playing.waiting.player == "Ava"
    assert rollers(corrected(playing, turn="parrots"), 5) == ["Sam", "Mia", "Leo", "Ava", "Sam"]


@pytest.mark.parametrize("count", range(2, 7))
def test_any_child_can_be_named_and_the_others_follow_her_in_the_usual_order(count):
    usual = " ".join(rollers(gator(1, CHILDREN[:count], table=True), 24))
    playing, rng = gator(1, CHILDREN[:count], table=True), Random(count)
    for name in rng.sample(CHILDREN[:count] * 2, 2 * count):
        order = rollers(corrected(playing, turn=turn_of(playing, name)), rng.randint(6, 9))
        assert order[0] == name and " ".join(order) in usual


def test_a_turn_that_is_given_back_costs_nobody_hers_in_unequal_teams():
    playing = gator(1, CHILDREN[:5], table=True).say("missed")
    assert rollers(corrected(playing, turn=turn_of(playing, "Mia")), 5) == list(CHILDREN[:5])


def test_the_form_names_each_player_with_her_side_from_the_one_who_is_due():
    playing = gator(1, ("Mia", "Leo", "computer"), table=True).say("missed")
    assert [*form(playing)["turn"].values.values()] == [
        *("The computer, for the parrots", "Leo, for the monkeys", "Mia, for the monkeys")
    ]


def test_a_game_that_was_won_by_mistake_goes_on_with_the_next_child():
    place = {"place": {"monkeys": [8, 7, 0], "parrots": [0, 0, 0], "turn": "monkeys"}}
    playing = resumed(gator(1, CHILDREN[:4], table=True), place).say("orange two")
    assert playing.match.winner
    assert rollers(corrected(playing, monkeys_1="6"), 4) == ["Leo", "Ava", "Sam", "Mia"]


def test_a_game_that_a_correction_ended_goes_on_with_the_child_who_was_due():
    playing = gator(1, CHILDREN[:4], table=True).say("missed", "missed")
    corrected(playing, monkeys_0="8", monkeys_1="8")
    turn = form(playing)["turn"]
    assert playing.match.winner and turn.values[turn.value].startswith("Ava")
    assert rollers(corrected(playing, monkeys_1="7"), 5) == ["Ava", "Sam", "Mia", "Leo", "Ava"]


def test_a_refused_correction_leaves_half_a_report_and_a_pause_as_they_are():
    playing = gator(table=True).say("two planks", "orange one")
    assert corrected(playing, monkeys_0="2", monkeys_1="2").reply.problems
    assert playing.question == "second plank"
    assert corrected(playing.say("pause"), monkeys_0="2", monkeys_1="2").reply.problems
    assert playing.waiting.resting and playing.say("let's play", "blue two").moves[0] == {"flip": [1, 6]}


def test_corrections_that_earlier_releases_stored_replay_as_they_did():
    place = {"place": {"monkeys": [0, 0, 0], "parrots": [0, 0, 0], "turn": "parrots"}}
    playing = resumed(gator(1, CHILDREN[:4], table=True), {"flip": []}, {"flip": []}, place)
    assert rollers(playing, 4) == ["Sam", "Ava", "Leo", "Mia"]
    place = {
        "mermaids": [0, 0, 0],
        "witch": 5,
        "wands_on_board": [],
        "wands": 1,
        "turns": 1,
        "keeps_spin": True,
    }
    playing = resumed(mermaids(table=True), {"spin": "witch"}, {"place": place}, {"witch": True})
    assert (playing.state.witch, playing.waiting.player) == (6, "Mia")


def any_correction(playing, rng):
    """A piece or two moved, and often the turn."""
    fields = form(playing)
    values = {name: field.value for name, field in fields.items()}
    pieces = [name for name in fields if name not in ("turn", "spin", "hops") and "wand" not in name]
    for name in [*rng.sample(pieces, rng.randint(0, 2)), *["turn"] * rng.randint(0, 1)]:
        values[name] = rng.choice([*fields[name].values][: None if name == "turn" else -1])
    return values, {name: values[name] for name in pieces}


@pytest.mark.parametrize("kind", ["mermaids", 1, 2])
def test_at_any_question_the_position_and_the_player_become_the_forms_and_undo_and_a_save_agree(kind):
    met = set()
    for seed in range(4):
        rng, players = Random(seed), CHILDREN[: 2 + seed % 4]
        playing = (
            mermaids("lagoon", players, True, seed=seed) if kind == "mermaids" else gator(kind, players, True)
        )
        while not playing.match.winner and len(playing.match.moves) < 40:
            if rng.random() < 0.7:
                playing.say(rng.choice(playing.options))
                continue
            asked, before, turn = playing.question, playing.state, form(playing)["turn"]
            (values, pieces), chooser = any_correction(playing, rng), playing.dialogue.snapshot().turn
            if not playing.give(Correction(values)).moves:
                assert playing.state == before
                continue
            met.add(asked.partition(".")[0])
            is_pending = playing.moves[0]["place"].keys() & {"keeps_spin", "keeps_roll"}
            assert not is_pending or values["turn"] == turn.value or turn.values[values["turn"]] == chooser
            has_passed = values["turn"] == turn.value and playing.state.turns == before.turns + 1
            if not (is_pending or has_passed or playing.match.winner):
                assert len(playing.moves) == 1 and turn.values[values["turn"]].startswith(
                    playing.waiting.player
                )
                assert {name: form(playing)[name].value for name in pieces} == pieces
            if not playing.match.winner:
                again = taken_up(playing)
                assert (again.state, again.driver.live.player) == (playing.state, playing.driver.live.player)
            if rng.random() < 0.5:
                assert playing.give(Picked("go back")).state == before
    assert met >= ({"report", "swim", "count", "chat"} if kind == "mermaids" else {"report"})
    assert kind in ("mermaids", 1) or "split" in met
