"""At the real board she can say which piece she moves, and is told each move by itself."""

import pytest

from lab.playing import gator, mermaids
from tests.dialogue.test_parent import corrected
from tests.games.gator import test_host as bridge
from tests.games.mermaid.test_host import at
from voicegame.dialogue.types.cues import Say
from voicegame.dialogue.types.inputs import Picked, Press, Silence
from voicegame.engine.steps import LEVELS


@pytest.mark.parametrize("prompts", LEVELS)
@pytest.mark.parametrize("spaces", [(0, 0, 0), (5, 0, 0), (0, 5, 0), (5, 5, 0), (20, 6, 6)], ids=str)
def test_every_mermaid_at_sea_is_offered_and_the_one_that_is_picked_is_moved(spaces, prompts):
    at_sea = [(index, name) for index, name in enumerate(("Bubbles", "Daisy", "Coco")) if spaces[index] < 20]
    for index, name in at_sea:
        playing = at(spaces, 12, 1, table=True, chat=False, prompts=prompts)
        assert sorted(playing.options) == sorted(name.lower() for _, name in at_sea)
        assert playing.give(Picked(name.lower())).moves == [{"swim": index}]
        assert next(cue.text for cue in playing.last if isinstance(cue, Say) and cue.key == "swam").count(
            name
        )


def test_a_switch_reaches_each_of_them_without_a_menu():
    playing = at((0, 0, 0), 4, 1, table=True, input="switch")
    assert playing.give(Silence()).give(Silence()).give(Press(1.0)).moves[0] == {"swim": 2}


def test_a_pick_among_mermaids_on_one_space_is_no_choice_in_her_record():
    playing = mermaids(table=True).say("one", "coco")
    assert playing.state.mermaids == (0, 0, 1) and playing.match.counts_of("Mia").choices == 0


def test_the_warning_names_each_who_would_meet_the_witch():
    playing = at((2, 6, 2), 4, 2, table=True)
    assert "Bubbles or Coco" in playing.text and playing.say("coco").question == "risk"


@pytest.mark.parametrize("wands", [0, 1])
def test_she_says_who_meets_the_witch_where_one_of_them_must(wands):
    playing = at((7, 7, 20), 9, 2, wands=wands, table=True)
    if wands:
        assert playing.events("ask")[-1]["options"][1] == {"say": "no"} and not playing.say("no").moves
    assert playing.say("daisy").state.mermaids == (7, 0, 20)


def test_each_of_three_movers_who_stand_apart_is_offered_and_placed():
    playing = bridge.at((6, 2, 0), flip=1, table=True)
    assert playing.options == ["momo", "ziggy", "banjo"]
    assert "Banjo the monkey from the start to orange one" in playing.say("banjo").text
    assert len(bridge.at((6, 2, 0), flip=1).options) == 2


def test_each_move_is_a_line_of_its_own():
    told = [cue.text for cue in gator(table=True).say("orange one").last if isinstance(cue, Say)]
    assert [text.count("the monkey from") for text in told if "the monkey from" in text] == [1, 1, 1]


@pytest.mark.parametrize("spaces", [(0, 5, 0), (2, 5, 6), (5, 2, 5)], ids=str)
def test_the_mermaids_keep_their_order_with_her_own_first_and_a_risky_one_last(spaces):
    risky = {name for name, space in zip(("bubbles", "daisy", "coco"), spaces, strict=True) if space == 2}
    for own, order in (("coco", ["coco", "bubbles", "daisy"]), ("none", ["bubbles", "daisy", "coco"])):
        playing = at(spaces, 4, 2, table=True, mermaid=own)
        assert playing.options == sorted(order, key=risky.__contains__)
        assert spaces[playing.say("you choose").moves[0]["swim"]] != 2


def put_back(playing):
    """What "go back" tells her to do with the pieces."""
    return list(playing.give(Picked("go back")).dialogue.snapshot().instructions)


def test_going_back_names_only_the_mermaids_and_wands_that_must_be_put_back():
    assert put_back(at((0, 0, 0), 4, table=True, chat=False).say("one")) == []
    playing = at((0, 0, 0), 4, lying=[2, 10], table=True, chat=False).say("two", "daisy")
    assert put_back(playing)[:3] == [
        "Daisy is back on Start.",
        "A wand is back on number 2.",
        "We have no wands.",
    ]
    assert "island" not in playing.text and "Bridges" not in playing.text
    playing = corrected(at((0, 0, 0), 4, table=True), witch="6", wand_10="yes")
    assert put_back(playing) == ["The witch is back on number 4.", "Take the wand off number 10."]


def test_going_back_names_only_the_movers_that_must_be_put_back():
    assert put_back(gator(table=True, vote=False).say("missed")) == []
    assert put_back(bridge.at((1, 0, 0), (6, 0, 0), table=True).say("orange two")) == [
        "Move Polly the parrot from the start back to orange two."
    ]
