"""Half-way through an answer in several steps, "go back" takes back that answer and no finished turn."""

import pytest

from lab.playing import SETTINGS, every_lesson, gator, mermaids
from tests.games.mermaid.test_host import at
from voicegame.dialogue.types.inputs import Adjust, Picked, Press, Typed

BY_PAGE_AND_WORD = pytest.mark.parametrize("undo", [Picked("go back"), Typed("go back")], ids=["tap", "word"])


def assert_only_cancels(playing, undo, question):
    moves = playing.saved.moves
    assert any(move.chosen for move in moves)
    playing.give(undo)
    assert (playing.lines[0], playing.question, playing.saved.moves) == ("cancelled", question, moves)


@BY_PAGE_AND_WORD
@pytest.mark.parametrize(
    "said",
    [
        ["two"],
        ["two planks"],
        ["two planks", "two"],
        ["two planks", "orange two"],
        ["two planks", "orange two", "pause"],
        ["two planks", "orange two", "blue two"],
    ],
    ids=str,
)
def test_half_a_report_is_asked_for_again(said, undo):
    playing = gator(table=True, vote=False).say("missed", *said)
    assert_only_cancels(playing, undo, "report")
    assert playing.waiting.player == "Leo" and playing.give(undo).waiting.player == "Mia"


@BY_PAGE_AND_WORD
def test_a_description_that_fits_two_mermaids_is_dropped(undo):
    playing = at((1, 1, 6), 8, table=True, chat=False).say("two", "the one that gets to the bridge")
    assert playing.question == "between"
    assert_only_cancels(playing, undo, "swim")


def at_a_switchs_check():
    playing = gator(table=True, vote=False).say("missed")
    playing.roster.change(SETTINGS["check_choice"], True, for_all=True)
    playing.give(Adjust(SETTINGS["input"], "switch")).give(Press(1.0))
    assert playing.question == "picked"
    return playing


def test_a_switchs_pick_is_dropped_at_its_check():
    assert_only_cancels(at_a_switchs_check(), Picked("go back"), "report")


def test_a_switchs_check_can_be_paused():
    assert at_a_switchs_check().give(Picked("pause")).waiting.resting


@BY_PAGE_AND_WORD
def test_her_magic_words_start_again(undo):
    playing = mermaids("lagoon", ("Mia",), taught=every_lesson(), chat=False, practice="cat,cup,key,cow,car")
    while not (playing.match.moves and playing.question == "magic word.next"):
        playing.say(playing.options[0])
    assert_only_cancels(playing, undo, "magic word")


@BY_PAGE_AND_WORD
def test_a_no_to_the_wand_is_taken_back_until_she_has_said_who_swims(undo):
    playing = at((7, 7, 20), 9, wands=1, table=True, chat=False).say("two", "no")
    assert playing.question == "swim"
    assert_only_cancels(playing, undo, "wand")
