"""She gives her movers names of her own."""

import pytest

from lab.playing import GAMES, GATOR, gator
from lab.program import TYPED, Program
from tests.games.gator.test_host import at
from voicegame.dialogue.types.inputs import Heard, Press, Silence
from voicegame.engine.profile import Profile
from voicegame.language.choices import REJECTED
from voicegame.storage.home import Home


def monkeys(playing):
    return playing.events("start")[0]["names"]["monkeys"]


def test_the_start_event_has_each_movers_spoken_name():
    assert gator(1).events("start")[0]["names"] == {
        "monkeys": ["Momo", "Ziggy", "Banjo"],
        "parrots": ["Polly", "Captain", "Feather"],
    }
    assert len(monkeys(gator(3))) == 5
    assert monkeys(gator(1, ("Ziggy", "computer")))[1] == "Story Ziggy"


def test_a_new_name_is_asked_spoken_understood_and_drawn():
    playing = at((6, 2, 0), flip=3).say("new name", "Momo")
    playing.give(Heard(REJECTED, transcript="Bob.")).say("yes")
    assert playing.text.endswith("Who hops first: Bob or Ziggy?") and not playing.moves
    assert playing.events("names")[-1]["names"]["monkeys"][0] == "Bob"
    assert ">Bob<" in playing.dialogue.snapshot().picture
    assert playing.say("where is Bob").text.startswith("Bob the monkey")
    for said in ("Bob", "Momo"):
        assert playing.say(said).moves[0] == {"hop": 0, "by": 1}
        playing.say("go back")


@pytest.mark.parametrize("name", ["Molly", "Ziggy", "Leo", "Mummy", "Stomp"])
def test_a_name_that_could_be_taken_for_something_else_is_not_given(name):
    playing = gator().say("rename Momo", name)
    assert playing.question != "name.check" and not playing.roster.find("Mia").names


@pytest.mark.parametrize("said", ["never mind", "go back", "no"])
def test_she_can_change_her_mind(said):
    playing = gator().say("three", "three", "rename Momo")
    state = playing.state
    assert playing.say(said).question == "aim" and playing.state == state and not playing.events("undo")


def test_a_child_who_has_a_movers_new_name_joins_under_her_own():
    playing = gator(2, ("Mia", "computer")).say("rename Momo", "Sam", "yes", "can Sam join in please", "yes")
    assert playing.roster.names == ("Mia", "Sam")


def test_a_switch_can_pick_a_name():
    playing = gator(input="switch").say("rename Ziggy").give(Silence()).give(Press()).give(Press())
    assert playing.roster.find("Mia").names == {"ziggy": "Waffle"}


def test_her_names_hold_while_she_plays_and_never_make_two_alike():
    mia, leo = Profile("Mia", names={"momo": "Bob"}), Profile("Leo", names={"momo": "Rex", "polly": "Bob"})
    assert monkeys(gator(1, ("Leo", "computer"), known=[mia, leo]))[0] == "Rex"
    assert monkeys(gator(1, ("Ava", "computer"), known=[mia, leo]))[0] == "Momo"
    names = gator(known=[mia, leo]).events("start")[0]["names"]
    assert (names["monkeys"][0], names["parrots"][0]) == ("Bob", "Polly")


def test_the_name_is_there_tomorrow(home):
    with Program(GATOR, "--players", "Mia", "--new", *TYPED) as program:
        for said in ("rename Momo", "Bob", "yes"):
            program.wait_for("ask")
            program.type(said)
        program.wait_for("names")
    assert Home(home, GAMES, pytest.fail).children.find("Mia").names == {"momo": "Bob"}
    with Program(GATOR, "--players", "Mia", "--new", *TYPED) as program:
        assert program.wait_for("start")["names"]["monkeys"][0] == "Bob"
