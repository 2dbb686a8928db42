"""A save belongs to its game and its players. Also the other game, and bedtime."""

import random

import pytest

from lab.playing import GATOR, MERMAID, Playing, every_lesson, gator, mermaids
from voicegame.dialogue.types.cues import Say
from voicegame.dialogue.types.inputs import Silence
from voicegame.dialogue.types.play_options import PlayOptions
from voicegame.games.mermaid.board import load_board


def started(*saved, **wanted):
    return Playing(PlayOptions(**wanted), saved=saved, known=["Ava", "Zak"], taught=every_lesson())


@pytest.fixture
def avas():
    return mermaids(players=("Ava",)).say("spin").saved, gator(2, ("Ava",)).say("two").saved


def test_another_childs_game_is_neither_offered_nor_replaced(avas):
    for new in (False, True):
        playing = started(*avas, game=MERMAID, players=("Zak",), new=new)
        assert playing.question == "solo" and not playing.last_stored.replaces


def test_with_a_save_in_each_game_each_is_asked_about_before_it_is_replaced(avas):
    playing = started(*avas, players=("ava",))
    assert "Mermaid Island" in playing.text
    assert playing.say("no", "gator").question == "resume" and "Greedy Gator" in playing.text
    assert playing.say("no", "snack time").last_stored.replaces == "stored 1"
    assert playing.say("mermaid island").question == "resume"


def test_new_replaces_only_that_game(avas):
    playing = started(*avas, game=GATOR, players=("Ava",), new=True)
    assert playing.last_stored.replaces == "stored 1" and not playing.saved.moves
    assert playing.say("mermaid island").question == "resume"


@pytest.mark.parametrize("said", ["different players", "new players", "that's not me", "that's not my name"])
def test_different_players_at_her_offer_asks_who_and_keeps_her_game(avas, said):
    playing = started(avas[0], game=MERMAID, players=("Ava",)).say(said)
    assert playing.question == "who" and not playing.events("start")
    assert not playing.say("zak", "no", "lagoon").last_stored.replaces
    assert playing.stored.claim("stored 0").moves == avas[0].moves


def test_new_is_not_about_the_players_who_come_next(avas):
    playing = started(avas[0], game=MERMAID, players=("Zak",), new=True)
    assert playing.say("different players", "yes", "ava", "no").question == "resume"


def test_new_is_not_about_another_game_that_she_names(avas):
    playing = started(*avas, game=MERMAID, new=True)
    assert playing.say("greedy gator", "ava", "no").question == "resume"


def test_a_child_who_joins_does_not_hide_that_groups_own_game():
    theirs = mermaids("storm", ("Ava", "Zak")).say("spin").saved
    joined = started(theirs, game=MERMAID, players=("Ava",)).say("Zak wants to play", "yes")
    playing = started(*joined.stored.games, game=MERMAID, players=("Ava", "Zak")).say("no")
    assert playing.question == "resume.another" and playing.say("yes").match.moves == list(theirs.moves)
    assert len(playing.stored.games) == 2


@pytest.mark.parametrize("when", ["at the end", "in the next game"])
def test_a_child_who_takes_over_from_the_computer_inherits_no_wins(when):
    games = (gator(1, ("Mia",), seed=seed, known=["Leo"]).play_out(random.Random(1)) for seed in range(20))
    playing, joins = (
        next(game for game in games if game.match.winner == "parrots"),
        ("Leo wants to play", "yes"),
    )
    playing.say(*((*joins, "yes") if when == "at the end" else ("yes", *joins)))
    assert playing.match.players == ("Mia", "Leo") and playing.driver.seating.score == [0, 0]
    assert sum(playing.play_out(random.Random(1)).driver.seating.score) == 1


def test_a_no_from_nobody_in_particular_replaces_nothing(avas):
    playing = started(avas[0])
    assert playing.question == "resume.whose" and "Ava" in playing.text
    assert playing.say("no", "ava", "no").question == "resume"
    assert started(avas[0]).say("zak").roster.names == ("Zak",)


@pytest.mark.parametrize(
    ("game", "wanted", "words"),
    [
        (MERMAID, {"table": True}, ["real board"]),
        (MERMAID, {"options": {"board": load_board("storm")}}, ["Classic", "Storm"]),
        (GATOR, {"options": {"level": 3}}, ["Meal Time", "Chomp Time"]),
        (GATOR, {"options": {"strength": "strong"}}, ["gentle", "strong"]),
    ],
)
def test_the_offer_says_where_the_flags_differ(avas, game, wanted, words):
    playing = started(*avas, game=game, players=("Ava",), **wanted)
    assert playing.question == "resume" and all(word in playing.text for word in words)
    assert len(started(*avas, game=game, players=("Ava",)).lines) == len(playing.lines) - 1


@pytest.mark.parametrize(
    "before", [[], ["spin", "spin"], ["stop"], ["can I play too"], ["wibble"] * 3, ["pause"]], ids=str
)
def test_the_other_games_name_works_at_any_question_and_this_one_is_kept(before):
    playing = mermaids().say("spin", *before)
    state = playing.state
    assert playing.say("Greedy Gator").match.game == GATOR
    assert playing.say("let's play Mermaid Island", "yes").state == state


def test_a_short_name_for_the_other_game_is_checked():
    assert mermaids().say("crocodile").question == "switch"
    assert mermaids().say("crocodile", "yes").match.game == GATOR


def test_play_again_offers_the_other_game_and_the_result_is_recorded_once():
    playing = gator().play_out(random.Random(1))
    assert (
        playing.options == ["yes", "next level", "mermaid island", "no"] and "Mermaid Island" in playing.text
    )
    playing.say("go back").play_out(random.Random(1))
    assert sorted(result.won for result in playing.last_stored.results.values()) == [False, True]
    assert playing.say("mermaid island").match.game == MERMAID


def test_other_children_can_take_over_and_the_game_is_kept():
    playing = mermaids(known=["Zak"], taught=every_lesson()).say("spin")
    slot = playing.saved.id
    assert playing.say("different players", "yes", "zak", "no", "mermaids", "storm").saved.id != slot
    assert playing.say("different players", "yes", "Mia and Leo").question == "resume"


def until_the_end(playing, seconds_an_answer):
    rng = random.Random(1)
    while playing.waiting and not playing.waiting.resting:
        playing.seconds += seconds_an_answer
        playing.say(rng.choice(playing.options))
    return [cue.key for cue in playing.cues if isinstance(cue, Say)]


@pytest.mark.parametrize("seconds", [5, 9, 200])
@pytest.mark.parametrize(
    "start", [lambda **s: mermaids("storm", ("A", "B", "C"), **s), lambda **s: gator(3, ("A", "B", "C"), **s)]
)
def test_the_time_limit_warns_and_then_stops_at_the_end_of_a_round(start, seconds):
    playing = start(minutes=1.5)
    lines = until_the_end(playing, seconds)
    assert lines.count("bedtime.warning") == 1 and lines[-1] == "goodnight.saved" and playing.seconds >= 90
    assert "bedtime.warning" not in playing.lines
    assert (
        playing.state.turns % playing.driver.seating.round_length == 0
        and playing.saved == playing.match.saved()
    )


@pytest.mark.parametrize(
    "start", [lambda **s: mermaids("storm", ("A", "B", "C"), **s), lambda **s: gator(2, **s)]
)
def test_going_back_over_and_over_does_not_put_off_bedtime(start):
    playing = start(minutes=1)
    playing.seconds = 100
    for answer in range(30):
        if playing.waiting:
            playing.say("go back" if answer % 2 else playing.options[0])
    assert not playing.waiting and playing.lines[-1] == "goodnight.saved"


def test_there_is_no_play_again_when_the_time_is_nearly_up():
    playing = gator(minutes=10)
    playing.seconds = 460
    assert until_the_end(playing, 0)[-1] == "goodnight" and playing.events("end")
    assert gator(minutes=10).play_out(random.Random(1)).question == "sequel"


def test_silence_past_the_limit_only_rests():
    playing = mermaids(minutes=1)
    playing.seconds = 600
    assert playing.give(Silence()).give(Silence()).give(Silence()).waiting.resting


def test_a_box_that_is_always_on_sleeps_until_it_has_had_a_long_rest():
    playing = mermaids("storm", minutes=1, forever=True)
    until_the_end(playing, 10)
    assert playing.say("let's play").lines[0] == "rest.bedtime"
    playing.seconds += 8 * 3600
    assert playing.say("let's play").question == "resume"
    assert "bedtime.warning" not in playing.say("yes", "spin", "one", "spin").lines


@pytest.mark.parametrize("said", [("new game", "yes"), ("greedy gator",)])
def test_no_other_game_begins_once_the_time_is_up(said):
    playing = mermaids(minutes=1).say("spin")
    playing.seconds = 70
    assert playing.say(*said).lines[-1] == "goodnight.saved" and len(playing.events("start")) == 1
