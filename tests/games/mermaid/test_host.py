"""Mermaid Island's questions and narration."""

import random

import pytest

from lab.playing import mermaids, resumed
from voicegame.dialogue.types.inputs import Correction


def at(spaces, witch, spin=None, wands=0, lying=(), table=False, players=("Mia", "Leo"), **more):
    """A position on `classic`. The team's vote has tests of its own, so it is off unless it is asked for."""
    place = {"mermaids": list(spaces), "witch": witch, "wands_on_board": list(lying), "wands": wands}
    spun = [{"spin": spin}] if spin else []
    return resumed(mermaids(players=players, table=table), {"place": place}, *spun, **{"vote": False} | more)


def test_mermaids_on_one_space_are_one_choice_yet_each_answers_to_her_name():
    assert at((0, 0, 0), 4, 1).moves[0] == {"swim": 0}
    assert at((5, 5, 0), 4, 1).options == ["bubbles", "coco"]
    assert at((5, 5, 0), 4, 1).say("daisy").moves[0] == {"swim": 1}


def test_safe_moves_come_first_and_numbers_keep_their_mermaids():
    assert at((2, 5, 6), 4, 2).options == ["daisy", "coco", "bubbles"]
    assert at((2, 5, 6), 4, 2).say("two").moves[0] == {"swim": 1}
    assert at((2, 5, 6), 4, 2).say("the first one").moves[0] == {"swim": 1}


def test_swimming_onto_the_witch_is_warned_of_and_asked_about():
    playing = at((2, 5, 6), 4, 2)
    assert "could.bump" in playing.lines
    assert (playing.say("one").question, playing.moves) == ("risk", [])
    assert playing.say("no").question == "swim"
    assert playing.say("bubbles", "yes").state.mermaids == (0, 5, 6)


def test_the_only_move_onto_the_witch_is_just_told_unless_a_wand_can_help():
    assert "bumped" in at((20, 20, 7), 8, 1).lines
    playing = at((20, 20, 7), 9, 2, wands=1)
    assert playing.question == "wand"
    assert playing.say("yes").moves == [{"wands": 1}, {"swim": 2}]


def test_a_mermaid_at_home_gets_a_reason():
    playing = at((20, 5, 6), 4, 1).say("bubbles")
    assert playing.lines[0] == "refused.already-home" and not playing.moves


def test_a_wand_is_offered_only_when_it_matters():
    assert at((0, 0, 9), 5, "witch", wands=2).moves == [{"witch": True}]
    assert at((0, 0, 6), 5, "witch").moves == [{"witch": True}]
    assert at((0, 0, 6), 5, "witch", wands=1).say("magic").moves == [{"wands": 1}, {"witch": True}]
    assert at((0, 0, 6), 5, "witch", wands=1).say("no").state.mermaids == (0, 0, 0)
    assert at((20, 20, 5), 19, "witch", wands=1).question == "wand"
    assert at((0, 0, 2), 1, "witch", wands=1).moves == [{"witch": True}]


def test_the_offer_names_enough_wands_to_harm_nobody():
    playing = at((0, 7, 9), 8, "witch", wands=3)
    assert playing.events("ask")[-1]["options"][0] == {"say": "yes", "action": {"wands": 3}}
    assert playing.say("yes").state.mermaids == (0, 7, 9)


def test_wands_can_be_used_at_any_question():
    assert at((0, 0, 0), 8, wands=3).say("use two wands").moves == [{"wands": 2}]
    assert at((0, 0, 0), 8, wands=3).say("use all the wands").state.witch == 5
    playing = at((6, 1, 0), 8, 2, wands=1).say("bubbles", "use a wand")
    assert playing.state.witch == 7 and playing.question == "swim"


def test_a_wand_that_would_do_harm_is_asked_about():
    for playing in (at((7, 0, 0), 8, wands=1), at((0, 0, 0), 11, wands=1, lying=[10])):
        assert playing.say("use a wand").question == "anyway"
        assert not playing.say("no").events("move")
        assert playing.say("use a wand", "yes").moves == [{"wands": 1}]


def test_a_wand_that_cannot_be_used_gets_its_reason_and_none_is_spent():
    for playing, said, reason in [
        (at((0, 0, 0), 8), "use a wand", "no-wands"),
        (at((0, 0, 0), 8, wands=1), "use two wands", "too-few-wands"),
        (at((0, 0, 0), 2, wands=2), "use two wands", "too-far-back"),
    ]:
        assert playing.say(said).lines[0] == f"refused.{reason}" and not playing.moves


def test_a_bare_wand_is_never_listened_for_beside_one():
    assert not any("wand" in choice.phrases for choice in at((1, 5, 6), 4, 1, wands=1).waiting.choices)


def test_the_board_by_ear():
    playing = at((20, 9, 2), 7, wands=1, lying=[10, 14])
    assert playing.say("where are we").text.startswith(
        "Bubbles is home. Daisy is at Seal Rocks, not halfway yet. Coco is last, at Shell Beach, "
        "not halfway yet. The witch is at Whale Bay, close behind Daisy. We have one wand."
    )
    assert "Daisy has 11 spaces to swim. Coco has 18" in playing.say("the numbers").text
    assert (
        "Daisy is on number 9" in playing.say("where is Daisy?").text and "two spaces behind" in playing.text
    )
    assert "number 7" in playing.say("where is the witch?").text
    assert "one wand" in playing.say("how many wands?").text and "10 and 14" in playing.text
    assert "Mia" in playing.say("whose turn is it?").text
    assert playing.say("what does a wand do?").lines[0] == "rule.wand"
    assert "from 12 to 17" in playing.say("tell me more").text


def test_the_sound_map_sweeps_from_left_and_low_to_right_and_high():
    sounds = at((20, 9, 2), 7, lying=[10]).say("sound map").sounds[:-1]
    marks = [sound.name for sound in sounds if sound.name != "step"]
    assert marks == ["coco", "bridge", "witch", "daisy", "wand-found", "bridge", "bubbles", "home"]
    assert [sound.pan for sound in sounds] == sorted(sound.pan for sound in sounds)
    assert sounds[0].pan < 0 < sounds[-1].pan and sounds[0].pitch < sounds[-1].pitch


def test_a_hint_names_a_move_and_a_reason():
    playing = at((20, 20, 19), 19 - 1, "witch", wands=1).say("what should I do?")
    assert playing.events("hint")[-1]["action"] == {"wands": 1} and playing.lines[0] == "hint.rescue"


def test_after_a_win_a_bigger_sea_is_offered():
    playing = at((20, 20, 19), 5, 1)
    assert playing.events("end") == [{"winner": "mermaids"}] and playing.saved is None
    assert playing.say("bigger sea").driver.host.board.island == 24
    assert playing.match.players == ("Leo", "Mia")


def test_a_whole_game_at_a_real_table():
    playing, rng = mermaids("lagoon", table=True), random.Random(2)
    assert playing.say("I got a five").lines[0] == "refused.not-on-spinner"
    assert playing.say("I got a one").moves == [{"spin": 1}]
    assert playing.say("bubbles").moves == [{"swim": 0}]
    assert "Bubbles" in playing.text and "number 1" in playing.text
    assert playing.say("the witch").moves == [{"spin": "witch"}, {"witch": True}]
    assert playing.play_out(rng).events("end")


def test_a_drifted_position_is_corrected_and_an_impossible_one_refused():
    playing = mermaids(table=True)
    form = {place.name: place.value for place in playing.driver.guide.corrections()}
    assert playing.give(Correction(form | {"daisy": "4"})).lines[0] == "correction.mermaid-on-witch"
    assert playing.give(Correction({"daisy": "x"})).lines[0] == "correction.refused"
    playing.give(Correction(form | {"daisy": "10", "wands": "1", "turn": "1"}))
    assert (playing.state.mermaids, playing.state.wands_on_board) == ((0, 10, 0), (2, 14, 18))
    assert playing.driver.live.player == "Leo"
    assert playing.say("go back").state.mermaids == (0, 0, 0)


@pytest.mark.parametrize(
    ("said", "answer"),
    [
        (["no"], "not ready"),
        (["no magic"], "kept"),
        (["don't use a wand"], "kept"),
        (["where is the bridge"], "bridges"),
        (["spin", "spin", "spin"], "spun already"),
    ],
)
def test_what_children_say_between_answers_is_understood_and_moves_nothing(said, answer):
    playing = mermaids().say(*said)
    assert (playing.lines[0], playing.moves) == (answer, [])
