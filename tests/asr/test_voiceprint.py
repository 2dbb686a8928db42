"""What is learned of a voice, and how it is stored."""

import json

import pytest

from tests.support.speakers import known, voice
from voicegame.asr.learned import Learned
from voicegame.asr.voices.voiceprint import LIKELY, Voiceprint, identify


def taught(*people):
    voiceprint = Voiceprint()
    for take, person in enumerate(people):
        voiceprint = voiceprint.taught(f"word {take}", voice(person, take))
    return voiceprint


def test_a_voice_is_known_once_two_answers_agree_or_a_grown_up_vouches_for_one():
    assert not taught("Mia").is_known and not taught("Mia", "television").is_known
    assert taught("Mia", "Mia").similarity(voice("Mia", 9)) > LIKELY
    assert Voiceprint().taught("spin", voice("Mia"), vouched=True).similarity(voice("Mia", 9)) > LIKELY


@pytest.mark.parametrize("place", range(3))
def test_one_mistake_does_not_teach_the_televisions_voice(place):
    people = ["Mia", "Mia"]
    people.insert(place, "television")
    assert (
        taught(*people).similarity(voice("television", place))
        < LIKELY
        < taught(*people).similarity(voice("Mia", 9))
    )


def test_a_print_follows_a_voice_that_changes_and_stays_small():
    changed = taught(*["Mia"] * 20, *["Mia with a cold"] * 11)
    assert changed.similarity(voice("Mia with a cold", 99)) > LIKELY
    assert len(json.dumps(changed.to_json())) < 5000


def test_the_likeliest_player_is_named_and_a_stranger_is_not():
    prints = {name: known(name).voice for name in ("Mia", "Leo")} | {"Zak": Voiceprint()}
    assert [identify(voice(person), prints) for person in ("Mia", "Leo", "television")] == [
        "Mia",
        "Leo",
        None,
    ]
    assert identify((), prints) is None


def test_it_survives_json_and_another_networks_vectors_are_dropped():
    stored = json.loads(json.dumps(known("Mia").to_json()))
    assert Learned.from_json(stored) == known("Mia")
    stored["voice"]["version"] += 1
    assert Learned.from_json(stored) == Learned()


@pytest.mark.parametrize(
    "examples",
    [
        None,
        3,
        [1],
        [{}],
        [{"phrase": "a", "voice": "!", "vouched": True}],
        [{"phrase": 1, "voice": "AQ==", "vouched": True}],
    ],
)
def test_a_malformed_voice_is_refused(examples):
    stored = Learned().to_json()
    stored["voice"]["examples"] = examples
    with pytest.raises(ValueError, match="learned voice is malformed"):
        Learned.from_json(stored)
