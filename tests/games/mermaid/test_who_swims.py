"""At a real table she is asked which of the mermaids on one space swims."""

import pytest

from lab.playing import SETTINGS, mermaids
from tests.dialogue.test_corrections import taken_up
from tests.games.mermaid.test_host import at
from voicegame.dialogue.types.inputs import Adjust, Heard, Picked
from voicegame.language.choices import Judgement


def spoken(playing, text):
    key = next(choice.key for choice in playing.waiting.choices if text in choice.phrases)
    return playing.give(Heard(Judgement("accept", key, text), short=True))


def after_a_no(*, vote):
    playing = at((2, 2, 20), 4, wands=1, table=True, vote=vote, chat=False).say("two")
    while playing.question.startswith("wand"):
        playing.say("no")
    return playing


def test_after_a_no_to_the_wand_the_hint_names_a_mermaid():
    playing = at((1, 1, 20), 3, wands=1, table=True).say("two", "no", "hint")
    assert "wand" not in playing.text and playing.say("okay").moves == [{"swim": 0}]


@pytest.mark.parametrize("vote", [False, True])
def test_the_no_stands_after_a_change_of_setting_and_a_resume(vote):
    playing = after_a_no(vote=vote)
    assert taken_up(playing).question == "swim"
    assert playing.give(Adjust(SETTINGS["chat"], "on")).question == "swim"
    assert playing.say("daisy").moves == [{"swim": 1}]


@pytest.mark.parametrize("then", [[], ["daisy"]])
def test_going_back_offers_the_wand_again(then):
    playing = after_a_no(vote=False).say(*then).give(Picked("go back"))
    assert playing.question == "wand" and taken_up(playing).question.startswith("wand")


@pytest.mark.parametrize(("number", "name", "mermaid"), [("one", "Bubbles", 0), ("two", "Daisy", 1)])
def test_a_spoken_number_that_could_be_a_spin_is_checked_by_the_mermaids_name(number, name, mermaid):
    playing = spoken(mermaids(table=True).say("two"), number)
    assert not playing.moves and name in playing.text
    assert spoken(playing, "yes").moves == [{"swim": mermaid}]
    assert mermaids(table=True).say("two", number).moves == [{"swim": mermaid}]


@pytest.mark.parametrize(("text", "mermaid"), [("three", 2), ("daisy", 1)])
def test_what_can_be_no_spin_moves_at_once(text, mermaid):
    assert spoken(mermaids(table=True).say("two"), text).moves == [{"swim": mermaid}]


def test_at_a_real_choice_only_a_repeat_of_the_report_is_checked():
    assert not spoken(at((5, 6, 7), 2, 2, table=True), "two").moves
    assert spoken(at((5, 6, 7), 2, 2, table=True), "one").moves == [{"swim": 0}]
    assert spoken(at((5, 6, 7), 2, 2), "two").moves == [{"swim": 1}]


def test_her_own_mermaid_is_offered_first_and_is_the_one_that_the_game_picks():
    playing = mermaids(players=("Mia",), table=True, mermaid="coco").say("two")
    assert playing.options[0] == "coco" and playing.say("you choose").moves == [{"swim": 2}]
