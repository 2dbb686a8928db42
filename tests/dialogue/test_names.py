"""Names as families write them, and as children give them."""

import random
import re

import pytest

from lab.moments import at
from lab.playing import Playing, every_lesson, mermaids
from voicegame.cli.opening import players_named
from voicegame.dialogue.types.cues import Say
from voicegame.dialogue.types.inputs import Heard, Press, Silence
from voicegame.engine.profile import Profile
from voicegame.language.choices import REJECTED


@pytest.mark.parametrize(
    ("said", "name", "spoken"),
    [
        ("Jo Jo", "Jo Jo", "Jo Jo"),
        ("Mia Mia", "Mia", "Mia"),
        ("J.J.", "J.J.", "J-J"),
        ("I'm a.j.", "A.J.", "A-J"),
        ("TJ", "TJ", "TJ"),
        ("Sam Jr", "Sam Jr", "Sam junior"),
        ("Sam, Jr.", "Sam Jr", "Sam junior"),
        ("Henry III", "Henry III", "Henry the third"),
        ("my name is Henry the third", "Henry III", "Henry the third"),
        ("Mary Jane Jr", "Mary Jane Jr", "Mary Jane junior"),
        ("Daisy", "Daisy", "Daisy"),
        ("I'm five and a half and everybody calls me Tobiah", "Tobiah", "Tobiah"),
    ],
)
def test_a_name_is_kept_whole_and_spoken_rightly(said, name, spoken):
    playing = at("who").say(said, "yes")
    assert playing.roster.names == (name,)
    assert spoken in next(cue.spoken for cue in playing.last if isinstance(cue, Say))


def test_the_flag_keeps_an_ending_with_its_name():
    names = players_named("Jo Jo, J.J., Sam, Jr. and Henry III", mermaids().driver.teller.lexicon)
    assert names == ("Jo Jo", "J.J.", "Sam Jr.", "Henry III")


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("shiv AWN", "shiv\u2027AWN"),
        ("SEER-sha", "SEER\u2027sha"),
        ("shivAWN", "shiv\u2027AWN"),
        ("NEEV", "neev"),
        ("Shiv awn", "Shiv awn"),
    ],
)
def test_capitals_in_a_pronunciation_mark_its_stress(written, spoken):
    playing = mermaids(players=("Siobhan",), known=[Profile("Siobhan", pronounce=written)])
    assert playing.driver.teller.spoken("Hello, Siobhan!") == f"Hello, {spoken}!"


def test_the_mermaid_is_told_apart_from_a_child_called_daisy():
    playing = mermaids(players=("Daisy", "Leo"), taught=every_lesson())
    assert re.search(r"(?<!Mermaid )Daisy", playing.text)
    playing.play_out(random.Random(1))
    questions = [cue.text for cue in playing.cues if isinstance(cue, Say) and cue.key == "swim.ask"]
    assert any("Mermaid Daisy" in text for text in questions)
    assert not any(re.search(r"(?<!Mermaid )Daisy", text.partition(":")[2]) for text in questions)


@pytest.mark.parametrize("said", ["Daisy", "Mermaid Daisy"])
def test_either_name_makes_that_mermaid_swim(said):
    playing = mermaids(players=("Daisy",), taught=every_lesson())
    while playing.question != "swim":
        playing.say(playing.options[0])
    assert playing.say(said).moves[0] == {"swim": 1}


@pytest.mark.parametrize(
    "text", ["can my cousin Ottilie play too", "Ottilie wants to have a go", "it's Ottilie's turn now"]
)
def test_a_child_joins_by_a_name_that_is_new(text):
    playing = at("spin").say(text)
    assert playing.question == "joining" and not playing.moves
    assert "Ottilie" in playing.say("yes").roster.names


def test_handing_the_turn_to_a_player_tells_whose_it_is():
    playing = at("spin").say("Leo can have my go")
    assert playing.lines[0] == "turn" and "Mia" in playing.text and not playing.moves


def test_a_player_leaves_by_name_in_other_words():
    playing = at("spin").say("Leo doesn't want to play any more")
    assert playing.question == "leaving" and playing.say("yes").roster.names == ("Mia",)


def mixed_home():
    return Playing(known=[Profile("Leo"), Profile("Ana", settings={"input": "sound"})])


@pytest.mark.parametrize("unanswered", [[Silence()], [Heard(REJECTED, short=True)] * 2])
def test_a_child_who_answers_by_any_sound_is_found_without_a_flag(unanswered):
    playing = mixed_home()
    for given in unanswered:
        playing.give(given)
    assert "Ana" in playing.text and playing.waiting.any_sound
    playing.give(Press()).give(Press())
    assert playing.roster.names == ("Ana",) and playing.waiting.any_sound


def test_one_stray_sound_does_not_seat_her():
    playing = mixed_home().give(Silence()).give(Press()).give(Silence())
    assert not playing.roster.names and playing.question == "who" and not playing.waiting.any_sound


@pytest.mark.parametrize("name", ["Ana", "Leo"])
def test_a_name_that_is_typed_while_she_is_called_is_taken(name):
    assert mixed_home().give(Silence()).say(name.lower()).roster.names == (name,)


def test_she_is_not_called_while_a_child_may_be_hurt():
    playing = mixed_home().say("ow it's sore").give(Silence())
    assert "Ana" not in playing.text and not playing.waiting.any_sound


def test_a_known_child_keeps_her_own_spelling_of_an_ending():
    playing = Playing(known=[Profile("Sam Junior")]).give(Heard(REJECTED, transcript="Sam Junior"))
    assert "Jr" not in playing.text and "Sam Junior" in playing.text
